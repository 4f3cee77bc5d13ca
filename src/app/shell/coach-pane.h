/* The coach's cards for one view, which it keeps up to date. The view's game counts as assisted
 * from the moment that they are first filled. */
#pragma once

#include "app/common/play/game-view.h"

#define RK_TYPE_COACH_PANE (rk_coach_pane_get_type())
G_DECLARE_FINAL_TYPE(RkCoachPane, rk_coach_pane, RK, COACH_PANE, AdwBin)

/* `view` has a coach. The pane lets go of it for good once it is taken out of the window. */
RkCoachPane *rk_coach_pane_new(RkGameView *view);

RkPanel *rk_coach_pane_get_panel(RkCoachPane *self);
