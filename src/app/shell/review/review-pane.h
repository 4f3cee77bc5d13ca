/* The graph and the verdicts of a finished game, whose positions the view shows. Signal: "chosen",
 * when a decision is picked from the list. */
#pragma once

#include "app/common/play/game-view.h"

#define RK_TYPE_REVIEW_PANE (rk_review_pane_get_type())
G_DECLARE_FINAL_TYPE(RkReviewPane, rk_review_pane, RK, REVIEW_PANE, AdwBin)

/* `view` is under review, and outlives the pane. */
RkReviewPane *rk_review_pane_new(RkGameView *view);

/* The upper panel, with the graph and the coming move. */
RkPanel *rk_review_pane_get_panel(RkReviewPane *self);
