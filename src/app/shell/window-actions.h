/* The window's actions, and its main menu. */
#pragma once

#include "app/shell/window.h"

void rk_window_actions_install(RkWindow *window, GtkMenuButton *menu_button);

/* The one place that says which actions are enabled. */
void rk_window_actions_update(RkWindow *window);
