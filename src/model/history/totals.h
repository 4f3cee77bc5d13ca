/* What a set of results adds up to. */
#pragma once

#include "model/history/results.h"

#define RK_MAX_SPREAD 25
#define RK_MAX_TREND 40
#define RK_MAX_RULE_SETS 50

typedef struct {
  const RkGame *game;
  const int32_t *rules; /* NULL for the daily games, whatever their rules */
  RkStanding standing;
} RkFilter;

typedef struct {
  int games;
  int wins;
  int losses;
  int dropped;      /* of all the games, those that were left unfinished */
  bool has_streaks; /* practice has none */
  int streak;       /* wins in a row, up to the last game */
  int best_streak;

  int scored; /* the games whose score counts */
  int64_t best_score;
  double mean_score;
  int spread[RK_MAX_SPREAD + 1]; /* wins by their tries; the last is that many or more */

  int64_t counters[RK_N_SIDES][RK_MAX_COUNTERS];

  /* The share of good decisions, overall and for equal runs of judged games, oldest first. */
  int judged;
  double accuracy;
  int n_trend;
  double trend[RK_MAX_TREND];
} RkTotals;

RkTotals rk_totals(const RkResults *results, const RkFilter *filter);

/* Finds one result for each set of rules that a game was played under, the latest first, and
 * returns how many. Rules that only the daily games chose are left out. */
int rk_results_rule_sets(const RkResults *results, const RkGame *game,
                         const RkResult *sets[RK_MAX_RULE_SETS]);
