/* How to Play. */
#pragma once

#include "app/common/play/mode.h"

void rk_help_show(GtkWindow *parent, const RkMode *mode);
