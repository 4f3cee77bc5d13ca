/* The app's accelerators, and the window that lists them with each game's keys. */
#pragma once

#include "app/common/play/mode.h"

void rk_shortcuts_install(GtkApplication *application);

/* Lets Ctrl+Q work in a dialog or a popover, which knows nothing of the application's keys. Every
 * window gets this by itself. */
void rk_shortcuts_add_common(GtkWidget *top, GtkApplication *application);

void rk_shortcuts_show(GtkWindow *parent, const RkMode *current);
