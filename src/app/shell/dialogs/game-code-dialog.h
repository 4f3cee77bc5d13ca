/* A dialog with the current game's code, and an entry for another. */
#pragma once

#include "app/shell/window.h"

void rk_game_code_dialog_show(RkWindow *window);
