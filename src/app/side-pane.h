/* What stands beside the board, or under it in a narrow window: the coach, or the review. */
#pragma once

#include "app/game-view.h"

#define RK_TYPE_SIDE_PANE (rk_side_pane_get_type())
G_DECLARE_FINAL_TYPE(RkSidePane, rk_side_pane, RK, SIDE_PANE, AdwBin)

RkSidePane *rk_side_pane_new(void);

/* Shows the review if `view` is under review, and otherwise its coach if that is wanted and it
 * has one; or hides. */
void rk_side_pane_follow(RkSidePane *self, RkGameView *view, gboolean coach_wanted);
