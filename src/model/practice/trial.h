/* A trial is a game that starts at a position, and lasts for one decision. */
#pragma once

#include "model/history/review.h"

/* Whether that step of a game can be tried again. */
bool rk_trial_suits(const RkRecord *game, const RkStep *step);

/* The trial of the decision that is move number `move`; NULL if no game can start there. */
RkRecord *rk_trial_new(const RkRecord *game, int move);

#define RK_MAX_MISTAKES 100 /* that are taken from one game */

typedef struct {
  int count;
  char *codes[RK_MAX_MISTAKES];
} RkMistakes;

/* The game code of the trial of each mistake. It may take a while. */
RkMistakes rk_mistakes_of(const RkRecord *game, const RkReview *review);
void rk_mistakes_clear(RkMistakes *mistakes);

/* A position that the seed gives, from a game with `make_exercise`. NULL if the rules make no game.
 */
RkRecord *rk_trial_new_fresh(const RkGame *game, RkExercise exercise, uint64_t seed);

/* Whether the decision has been made, or given up. */
bool rk_trial_is_over(const RkRecord *trial);

/* The step that it is judged by, or NULL if it was given up. Where just one move is right, that
 * move counts as no decision, and is the step all the same. */
const RkStep *rk_trial_step(const RkReview *review);

/* A trial is solved by a decision that is no mistake, made without help. */
bool rk_trial_is_solved(const RkRecord *trial, const RkReview *review);
