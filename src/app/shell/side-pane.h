/* What stands beside the board: the coach, the review or practice. In a narrow window it folds into
 * a strip with a one-line summary, which a click unfolds.
 *
 * Signals: "folded", when it folds or unfolds; "judged", when its review has judged more moves. */
#pragma once

#include "app/common/play/game-view.h"
#include "app/common/widgets/split.h"
#include "app/shell/practice/practice.h"

#define RK_TYPE_SIDE_PANE (rk_side_pane_get_type())
G_DECLARE_FINAL_TYPE(RkSidePane, rk_side_pane, RK, SIDE_PANE, AdwBin)

RkSidePane *rk_side_pane_new(void);

/* Shows `practice` unless that is NULL, or the review if `view` is under review, or its coach if
 * that is wanted; or hides. An unfolded coach folds, so that the player sees what has changed on
 * the board. */
void rk_side_pane_follow(RkSidePane *self, RkGameView *view, gboolean coach_wanted,
                         RkPractice *practice);

/* Whether it shows the review of a decision that can be tried again. */
gboolean rk_side_pane_offers_retry(RkSidePane *self);

void rk_side_pane_set_narrow(RkSidePane *self, gboolean narrow);
RkPanePlace rk_side_pane_get_place(RkSidePane *self);

/* FALSE if there was nothing to fold. */
gboolean rk_side_pane_fold(RkSidePane *self);
