/* Branch and bound for the least total of a set. docs/solver.md argues that each rule is sound. */
#pragma once

#include "model/solver/search.h"

/* Returns the least total if that is below `limit`. Otherwise it returns a lower bound on it, which
 * is `limit` or more. `above` is the deepest frame in use. */
uint32_t rk_exact_total(RkSearch *search, RkFrame *above, RkSet set, uint32_t limit);

typedef void (*RkBetterFound)(RkRatedGuess choice, void *data);

/* Replaces `best` with each better choice that it finds, and tells `found` unless that is NULL.
 * Returns true if the search ran to its end, so that no better choice is left. */
bool rk_exact_improve(RkSearch *search, RkSet set, RkRatedGuess *best, RkBetterFound found,
                      void *data);
