/* Steps through a finished game, whose positions the view shows. */
#pragma once

#include "app/game-view.h"

#define RK_TYPE_REVIEW_PANE (rk_review_pane_get_type())
G_DECLARE_FINAL_TYPE(RkReviewPane, rk_review_pane, RK, REVIEW_PANE, AdwBin)

/* `view` is under review, and outlives the pane. */
GtkWidget *rk_review_pane_new(RkGameView *view);

/* Left, Right, Home, End and Escape. TRUE if the key was used. */
gboolean rk_review_handle_key(RkSession *session, const RkKey *key);
