/* What clicks, drags and keys do on the Mastermind board, for a subclass of RkCodeView. */
#pragma once

#include "app/common/play/game-view.h"

extern const RkBoardHandlers rk_code_board_handlers;

gboolean rk_code_input_key(RkGameView *view, const RkKey *key);
