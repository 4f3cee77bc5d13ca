/* What a weighing is worth, given the cases and the weighings that are left. */
#pragma once

#include "model/coins/solver.h"

typedef struct {
  RkTilt worst;   /* a result that leaves the most cases */
  int most_cases; /* which that leaves */
  int told_apart; /* by the weighings that would remain */
  bool is_enough;
} RkCoinOutlook;

/* `left` counts this weighing. */
RkCoinOutlook rk_coin_outlook(const RkCoinCases *cases, const RkCoinPans *pans, int left);

/* A weighing that comes to mind, as half against half does, and is not enough. It is never one
 * whose result is known. False if all such weighings would do. */
bool rk_tempting_weighing(const RkCoinCases *cases, int left, RkCoinPans *pans);
