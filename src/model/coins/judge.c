#include "model/coins/judge.h"

#include <assert.h>

#include "model/coins/solver.h"

const RkPitfall rk_odd_coin_pitfalls[] = {
    /* Translators: these two are kinds of mistake in Odd Coin */
    {"unsure-naming", N_("Naming a coin without being sure")},
    {"weak-weighing", N_("A weighing that leaves too many coins")},
    {0},
};

RkMove rk_odd_coin_best_move(const RkOddCoin *game) {
  assert(rk_odd_coin_can_be_won(game));
  if (rk_coin_cases_count(&game->cases) == 1)
    return rk_coin_name_move(rk_coin_cases_get(&game->cases, 0));
  const RkCoinPans pans = rk_best_weighing(&game->cases);
  return rk_coin_pans_move(RK_COIN_WEIGH, &pans);
}

static bool is_winning(const RkOddCoin *game) {
  return rk_odd_coin_is_over(game) ? rk_odd_coin_is_won(game) : rk_odd_coin_can_be_won(game);
}

bool rk_odd_coin_judge(const void *before, const RkMove *move, const void *after,
                       const RkCancel *cancel, RkVerdict *verdict) {
  if (rk_coin_verbs[move->verb].role != RK_ROLE_PLAY)
    return false;
  const bool was_winning = is_winning(before);
  const bool still_wins = is_winning(after);
  *verdict = (RkVerdict){
      .measure = RK_MEASURE_WIN_CHANCE,
      .is_decision = was_winning,
      .proved = true,
      .best = was_winning,
      .played = still_wins,
      .after = still_wins,
      .best_move = was_winning && !still_wins ? rk_odd_coin_best_move(before) : *move,
      .recurrence =
          ((const RkOddCoin *)before)->n_weighings == 0 ? RK_DECISION_COMMON : RK_DECISION_OWN,
  };
  rk_verdict_set_pitfalls(verdict, rk_odd_coin_pitfalls, rk_coin_move_names(move));
  return true;
}
