/* What stands beside a position of practice: where the round is, and then how the move was. */
#pragma once

#include "app/common/play/game-view.h"
#include "app/shell/practice/practice.h"

/* Fills `panel` afresh. Once the decision is made, it also sets the status line of `view`. */
void rk_practice_pane_fill(RkPanel *panel, RkPractice *practice, RkGameView *view);
