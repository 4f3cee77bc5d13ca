#include "model/coins/play.h"

#include <assert.h>

#include "model/coins/refusals.h"
#include "model/coins/solver.h"

enum {
  STREAM_RESULT,
  STREAM_GIVEN,
  STREAM_FAKE,
};

static bool fits(const RkOddCoin *game, const RkCoinPans *pans, RkTilt tilt) {
  const RkCoinCases after = rk_coin_cases_after(&game->cases, pans, tilt);
  return rk_coin_cases_count(&after) > 0;
}

static RkTilt hardest_result(const RkOddCoin *game, const RkCoinPans *pans) {
  RkTilt tied[3] = {RK_TILT_LEVEL};
  uint32_t n_tied = 0;
  int most = 0;
  for (RkTilt tilt = RK_TILT_LEFT_DOWN; tilt <= RK_TILT_RIGHT_DOWN; tilt++) {
    const RkCoinCases after = rk_coin_cases_after(&game->cases, pans, tilt);
    const int needed = rk_weighings_needed(&after);
    if (!fits(game, pans, tilt) || needed < most)
      continue;
    n_tied = needed > most ? 0 : n_tied;
    most = needed;
    tied[n_tied++] = tilt;
  }
  RkRng rng = rk_rng_for(game->seed, STREAM_RESULT, (uint32_t)game->n_weighings);
  return tied[rk_rng_below(&rng, n_tied)];
}

/* A result that is set up gives way if no case fits it, so that an earlier one can be changed. */
static RkTilt result_of(const RkOddCoin *game, const RkCoinPans *pans) {
  const int index = game->n_weighings - game->task.n_given;
  if (index >= 0 && index < game->n_results && fits(game, pans, game->results[index]))
    return game->results[index];
  return hardest_result(game, pans);
}

static void add_weighing(RkOddCoin *game, const RkCoinPans *pans) {
  const RkTilt tilt = result_of(game, pans);
  game->weighings[game->n_weighings++] = (RkCoinWeighing){*pans, tilt};
  game->cases = rk_coin_cases_after(&game->cases, pans, tilt);
}

void rk_odd_coin_start(RkOddCoin *game, RkCoinTask task, uint64_t seed) {
  assert(task.n_suspects >= RK_FEWEST_SUSPECTS && task.n_suspects <= RK_MOST_SUSPECTS);
  game->seed = seed;
  game->task = task;
  game->cases = rk_odd_coin_cases_at(game, 0);
  game->allowed = rk_weighings_needed(&game->cases);
  if (task.n_given >= game->allowed)
    game->task.n_given = game->allowed - 1;
  while (game->n_weighings < game->task.n_given) {
    RkRng rng = rk_rng_for(seed, STREAM_GIVEN, (uint32_t)game->n_weighings);
    const RkCoinPans pans = rk_random_sure_weighing(&game->cases, &rng);
    add_weighing(game, &pans);
  }
}

static RkRefusal use_pans(RkOddCoin *game, const RkMove *move) {
  const bool releases = move->verb == RK_COIN_WEIGH;
  if (rk_odd_coin_weighings_left(game) == 0 && (releases || move->n_values > 0))
    return &rk_refused_no_weighings_left;
  RkCoinPans pans;
  RkRefusal refusal = rk_coin_move_pans(move, game->cases.n_coins, &pans);
  if (refusal == RK_OK && releases)
    refusal = rk_coin_pans_check(&pans);
  if (refusal != RK_OK)
    return refusal;
  game->pans = pans;
  game->is_released = releases;
  if (releases)
    add_weighing(game, &pans);
  return RK_OK;
}

static RkRefusal check_suspect(const RkOddCoin *game, int64_t coin) {
  if (coin < 1 || coin > game->cases.n_coins)
    return &rk_refused_no_such_coin;
  return coin > game->task.n_suspects ? &rk_refused_spare_is_true : RK_OK;
}

/* Any case that is left but the one that was named, if there is such. */
static RkCoinCase reveal_fake(const RkOddCoin *game) {
  RkCoinCases others = game->cases;
  others.flaws[game->named.coin] &= (uint8_t)~game->named.flaw;
  const uint32_t count = (uint32_t)rk_coin_cases_count(&others);
  RkRng rng = rk_rng_for(game->seed, STREAM_FAKE, 0);
  return count == 0 ? game->named : rk_coin_cases_get(&others, (int)rk_rng_below(&rng, count));
}

static RkRefusal name_fake(RkOddCoin *game, RkCoinCase named) {
  const RkRefusal refusal = check_suspect(game, named.coin);
  if (refusal != RK_OK)
    return refusal;
  if ((named.flaw & game->task.fake) == 0)
    return named.flaw == RK_FLAW_LIGHT ? &rk_refused_fake_is_heavy : &rk_refused_fake_is_light;
  game->named = named;
  game->fake = reveal_fake(game);
  return RK_OK;
}

static RkRefusal mark(RkOddCoin *game, const RkMove *move) {
  if (game->task.marks_itself)
    return &rk_refused_board_marks_coins;
  if (move->values[0] < 0 || move->values[0] >= RK_N_COIN_MARKS)
    return &rk_refused_bad_values;
  for (int i = 1; i < move->n_values; i++)
    if (check_suspect(game, move->values[i]) != RK_OK)
      return check_suspect(game, move->values[i]);
  for (int i = 1; i < move->n_values; i++)
    game->marks[move->values[i]] = (uint8_t)move->values[0];
  return RK_OK;
}

RkRefusal rk_odd_coin_play(RkOddCoin *game, const RkMove *move) {
  assert(move->verb != RK_COIN_RESULTS);
  if (rk_coin_move_names(move))
    return name_fake(game, rk_coin_move_case(move));
  return move->verb == RK_COIN_MARK ? mark(game, move) : use_pans(game, move);
}

int rk_odd_coin_weighings_left(const RkOddCoin *game) {
  return game->allowed - game->n_weighings;
}

bool rk_odd_coin_is_over(const RkOddCoin *game) {
  return game->named.coin != 0;
}

bool rk_odd_coin_is_won(const RkOddCoin *game) {
  return rk_odd_coin_is_over(game) && game->named.coin == game->fake.coin &&
         game->named.flaw == game->fake.flaw;
}

bool rk_odd_coin_can_be_won(const RkOddCoin *game) {
  return rk_weighings_needed(&game->cases) <= rk_odd_coin_weighings_left(game);
}

int rk_odd_coin_losing_weighing(const RkOddCoin *game) {
  if (rk_odd_coin_can_be_won(game))
    return 0;
  for (int made = 1;; made++) {
    const RkCoinCases cases = rk_odd_coin_cases_at(game, made);
    if (made + rk_weighings_needed(&cases) > game->allowed)
      return made;
  }
}

RkCoinCases rk_odd_coin_cases_at(const RkOddCoin *game, int n_weighings) {
  assert(n_weighings >= 0 && n_weighings <= game->n_weighings);
  RkCoinCases cases = rk_coin_cases(game->task.n_suspects, game->task.fake, game->task.has_spare);
  for (int i = 0; i < n_weighings; i++)
    cases = rk_coin_cases_after(&cases, &game->weighings[i].pans, game->weighings[i].tilt);
  return cases;
}

RkCoinMark rk_odd_coin_true_mark(const RkOddCoin *game, int coin) {
  static const RkCoinMark marks[RK_N_FLAWS] = {RK_COIN_MARKED_TRUE, RK_COIN_MARKED_HEAVY,
                                               RK_COIN_MARKED_LIGHT, RK_COIN_UNMARKED};
  assert(coin >= 1 && coin <= game->cases.n_coins);
  const bool is_news = game->n_weighings > 0 || coin > game->task.n_suspects;
  return is_news ? marks[game->cases.flaws[coin]] : RK_COIN_UNMARKED;
}

RkCoinMark rk_odd_coin_mark(const RkOddCoin *game, int coin) {
  assert(coin >= 1 && coin <= game->cases.n_coins);
  if (game->task.marks_itself || coin > game->task.n_suspects)
    return rk_odd_coin_true_mark(game, coin);
  return game->marks[coin];
}
