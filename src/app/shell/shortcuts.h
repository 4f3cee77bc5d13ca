/* The app's accelerators, and the window that lists them with each game's keys. */
#pragma once

#include "app/common/play/mode.h"

void rk_shortcuts_install(GtkApplication *application);
void rk_shortcuts_show(GtkWindow *parent, const RkMode *current);
