/* A review that fills in on a worker: first with sketches, if the game has them, and then with
 * verdicts from the last move back, since late moves are the quickest to judge.
 *
 * Signal: "changed", when it has more steps or is done. */
#pragma once

#include <glib-object.h>

#include "model/practice/trial.h"

#define RK_TYPE_JUDGING (rk_judging_get_type())
G_DECLARE_FINAL_TYPE(RkJudging, rk_judging, RK, JUDGING, GObject)

/* It works on a copy of `game`, and stops when its last reference is dropped. */
RkJudging *rk_judging_new(const RkRecord *game);

/* The steps so far. They move whenever the main loop runs. */
const RkReview *rk_judging_get_review(RkJudging *self);

/* From 0 to 1. */
double rk_judging_get_progress(RkJudging *self);

gboolean rk_judging_is_done(RkJudging *self);

/* Empty until it is done. */
const RkMistakes *rk_judging_get_mistakes(RkJudging *self);
