/* The coach panel: RkGameViewClass methods for a subclass of RkCodeView. */
#pragma once

#include "app/common/play/game-view.h"

void rk_code_coach_fill(RkGameView *view, RkPanel *panel);
void rk_code_coach_chosen(RkGameView *view, int token);
