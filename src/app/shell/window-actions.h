/* The window's actions: the "win." names that buttons, menus, shortcuts and D-Bus use. */
#pragma once

#include "app/shell/window.h"

/* Call it before the window is given its first mode. From then on each action is enabled or not as
 * suits the game on show. */
void rk_window_actions_install(RkWindow *window);
