/* How to Play. */
#pragma once

#include "app/mode.h"

void rk_help_show(GtkWindow *parent, const RkMode *mode);
