#include "model/history/totals.h"

static bool passes(const RkResult *result, const RkFilter *filter) {
  return result->game == filter->game && result->standing == filter->standing &&
         (filter->rules != NULL ? rk_game_same_rules(filter->game, result->rules, filter->rules)
                                : result->is_daily);
}

/* It ends the streak without help too, or a hint just before a loss would save that. */
static bool is_loss_with_help(const RkResult *result, const RkFilter *filter) {
  return result->outcome == RK_OUTCOME_LOST &&
         passes(result, &(RkFilter){filter->game, filter->rules, RK_STANDING_ASSISTED});
}

static void add_outcome(RkTotals *totals, const RkResult *result) {
  totals->games++;
  totals->dropped += result->dropped;
  if (result->outcome == RK_OUTCOME_WON) {
    totals->wins++;
    totals->streak += totals->has_streaks;
  } else if (result->outcome == RK_OUTCOME_LOST) {
    totals->losses++;
    totals->streak = 0;
  }
  if (totals->streak > totals->best_streak)
    totals->best_streak = totals->streak;
}

static void add_score(RkTotals *totals, const RkResult *result) {
  const RkScoreKind kind = result->game->score_kind;
  if (result->dropped ||
      (kind.counts_tries && (result->outcome == RK_OUTCOME_LOST || result->score < 1)))
    return;
  const bool better =
      kind.more_is_better ? result->score > totals->best_score : result->score < totals->best_score;
  if (totals->scored++ == 0 || better)
    totals->best_score = result->score;
  totals->mean_score += ((double)result->score - totals->mean_score) / totals->scored;
  if (kind.counts_tries)
    totals->spread[result->score < RK_MAX_SPREAD ? result->score : RK_MAX_SPREAD]++;
}

static void add_accuracy(RkTotals *totals, const RkResults *results, const RkFilter *filter) {
  double decisions[RK_MAX_TREND] = {0};
  double all_decisions = 0;
  int64_t seen = 0;
  totals->n_trend = totals->judged < RK_MAX_TREND ? totals->judged : RK_MAX_TREND;
  for (int i = 0; i < results->count; i++) {
    const RkResult *result = &results->items[i];
    if (result->accuracy.decisions == 0 || !passes(result, filter))
      continue;
    const int64_t run = seen++ * totals->n_trend / totals->judged;
    totals->trend[run] += result->accuracy.good;
    decisions[run] += result->accuracy.decisions;
    totals->accuracy += result->accuracy.good;
    all_decisions += result->accuracy.decisions;
  }
  totals->accuracy /= all_decisions;
  for (int run = 0; run < totals->n_trend; run++)
    totals->trend[run] /= decisions[run];
}

RkTotals rk_totals(const RkResults *results, const RkFilter *filter) {
  RkTotals totals = {.has_streaks = filter->standing != RK_STANDING_PRACTICE};
  for (int i = 0; i < results->count; i++) {
    const RkResult *result = &results->items[i];
    if (is_loss_with_help(result, filter))
      totals.streak = 0;
    if (!passes(result, filter))
      continue;
    add_outcome(&totals, result);
    add_score(&totals, result);
    totals.judged += result->accuracy.decisions > 0;
    for (int side = 0; side < RK_N_SIDES; side++)
      for (int k = 0; k < RK_MAX_COUNTERS; k++)
        totals.counters[side][k] += result->counters[side][k];
  }
  if (totals.judged > 0)
    add_accuracy(&totals, results, filter);
  return totals;
}

int rk_results_rule_sets(const RkResults *results, const RkGame *game,
                         const RkResult *sets[RK_MAX_RULE_SETS]) {
  const RkRules usual = rk_game_usual_rules(game);
  int count = 0;
  for (int i = results->count - 1; i >= 0 && count < RK_MAX_RULE_SETS; i--) {
    const RkResult *result = &results->items[i];
    if (result->game != game ||
        (result->is_daily && !rk_game_same_rules(game, result->rules, usual.values)))
      continue;
    int set = 0;
    while (set < count && !rk_game_same_rules(game, sets[set]->rules, result->rules))
      set++;
    if (set == count)
      sets[count++] = result;
  }
  return count;
}
