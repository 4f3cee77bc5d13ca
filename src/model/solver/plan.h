/* Good play where a proof is out of reach: try the likeliest guesses by playing them out. */
#pragma once

#include "model/solver/search.h"

enum {
  RK_PLAN_LEVELS = 5
};

/* The guess whose parts look best, with an estimate of its total. It is not charged as work. */
RkRatedGuess rk_plan_first_look(RkSearch *search, RkSet set);

/* Roughly the least work that rk_plan() takes on this many secrets. */
uint64_t rk_plan_least_work(const RkPool *pool, uint32_t count);

/* A guess, with a total that was reached by playing on from it, and so is no estimate. Level 0
 * plays the likeliest guess at every turn; each level above tries four times as many, and is never
 * worse. */
RkRatedGuess rk_plan(RkSearch *search, RkSet set, int level);
