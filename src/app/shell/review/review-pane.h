/* The verdicts on a finished game, whose positions the view shows. A review that begins at the
 * first move is led on to the decision that mattered most, unless the player steps elsewhere first.
 *
 * Signals: "chosen", when a decision is picked from the list; "judged", when more moves are. */
#pragma once

#include "app/common/play/game-view.h"

#define RK_TYPE_REVIEW_PANE (rk_review_pane_get_type())
G_DECLARE_FINAL_TYPE(RkReviewPane, rk_review_pane, RK, REVIEW_PANE, AdwBin)

/* `view` is under review, and outlives the pane. */
RkReviewPane *rk_review_pane_new(RkGameView *view);

/* The upper panel, with the verdict, the graph and the coming move. */
RkPanel *rk_review_pane_get_panel(RkReviewPane *self);

/* Whether the coming move is a decision that can be tried again. */
gboolean rk_review_pane_can_try_again(RkReviewPane *self);
