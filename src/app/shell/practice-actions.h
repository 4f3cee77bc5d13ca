/* The window's actions for practice. */
#pragma once

#include "app/shell/window.h"

void rk_practice_actions_install(RkWindow *window);
