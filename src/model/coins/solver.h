/* The exact solver: how many weighings are sure to leave one case, and which to make. */
#pragma once

#include "model/coins/cases.h"
#include "model/rng.h"

/* More than any number of weighings: one or two coins, with no true one, cannot be told apart. */
#define RK_NEVER_ENOUGH 99

/* Each weighing has three results, so this is 3 to that power. */
int rk_cases_told_apart(int weighings);

/* The fewest weighings that are sure. */
int rk_weighings_needed(const RkCoinCases *cases);

/* Both give a weighing with which no more than that are needed. There have to be several cases, and
 * a way to tell them apart. The first splits the cases most evenly, with the fewest coins. */
RkCoinPans rk_best_weighing(const RkCoinCases *cases);
RkCoinPans rk_random_sure_weighing(const RkCoinCases *cases, RkRng *rng);
