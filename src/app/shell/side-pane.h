/* What stands beside the board: the coach, or the review. In a narrow window it folds into a strip
 * with a one-line summary, which a click unfolds. Signal: "folded", when it folds or unfolds. */
#pragma once

#include "app/common/play/game-view.h"
#include "app/common/widgets/split.h"

#define RK_TYPE_SIDE_PANE (rk_side_pane_get_type())
G_DECLARE_FINAL_TYPE(RkSidePane, rk_side_pane, RK, SIDE_PANE, AdwBin)

RkSidePane *rk_side_pane_new(void);

/* Shows the review if `view` is under review, and otherwise its coach if that is wanted; or hides.
 * An unfolded coach folds, so that the player sees what has changed on the board. */
void rk_side_pane_follow(RkSidePane *self, RkGameView *view, gboolean coach_wanted);

void rk_side_pane_set_narrow(RkSidePane *self, gboolean narrow);
RkPanePlace rk_side_pane_get_place(RkSidePane *self);

/* FALSE if there was nothing to fold. */
gboolean rk_side_pane_fold(RkSidePane *self);
