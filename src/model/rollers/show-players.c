#include "model/rollers/show-players.h"

#include <assert.h>

static const struct {
  int right_in_100;       /* answers */
  int least_milliseconds; /* to buzz, on an easy question */
} levels[] = {
    [RK_OPPONENT_EASY] = {60, 6000},
    [RK_OPPONENT_MEDIUM] = {80, 4000},
    [RK_OPPONENT_PERFECT] = {100, 2200},
};

int rk_show_advised_side(const RkShowPosition *position) {
  return position->turn == RK_NOBODY ? RK_SIDE_PLAYER : position->turn;
}

static void rank_clears(const RkShowPosition *position, RkDuel duel, RkDiceAdvice *advice) {
  const RkClears clears = rk_tiles_clears(duel.tiles, rk_rack_owed(&position->rack));
  double chances[RK_MAX_CLEARS];
  rk_duel_rate_clears(duel, &clears, chances);
  for (int i = 0; i < clears.count; i++) {
    const int prizes = rk_show_board_worth(&position->board, duel.tiles, clears.sets[i]);
    rk_dice_advice_add(advice, (RkDiceChoice){RK_DICE_CLEAR, clears.sets[i], chances[i], prizes});
  }
}

RkDiceAdvice rk_show_advise(const RkShowPosition *position, double skill) {
  assert(skill >= 0 && skill <= 1);
  if (position->phase == RK_SHOW_BONUS)
    return rk_big_round_advise(&position->bonus);

  const int side = rk_show_advised_side(position);
  const RkDuel duel = {
      .tiles = position->rack.tiles,
      .my_markers = position->contestants[side].markers,
      .their_markers = position->contestants[rk_other_side(side)].markers,
      .insured = rk_era_is_insured(position->board.era),
      .skill = side == RK_SIDE_PLAYER ? skill : 1 - skill,
  };
  RkDiceAdvice advice = {.measure = RK_MEASURE_WIN_CHANCE};
  if (position->phase == RK_SHOW_GAME_WON) {
    advice.value = 1;
  } else if (position->phase == RK_SHOW_CLEAR) {
    rank_clears(position, duel, &advice);
  } else {
    const RkDuelOdds odds = rk_duel_odds(duel);
    advice.value = odds.before_toss_up;
    if (position->phase == RK_SHOW_CONTROL || position->phase == RK_SHOW_ROLL)
      rk_dice_advice_add(&advice, (RkDiceChoice){RK_DICE_ROLL, 0, odds.if_i_roll});
    if (position->phase == RK_SHOW_CONTROL)
      rk_dice_advice_add(&advice, (RkDiceChoice){RK_DICE_PASS, 0, odds.if_they_roll});
  }
  return advice;
}

bool rk_show_computer_to_move(const RkShowPosition *position) {
  return rk_show_is_computer(position, position->turn) && position->phase != RK_SHOW_GAME_WON &&
         !rk_show_is_over(position);
}

static RkMove choose_answer(const RkShowPosition *position, RkRng *whim) {
  const bool is_right = rk_rng_between(whim, 1, 100) <= levels[position->opponent].right_in_100;
  const int miss = is_right ? 0 : rk_rng_between(whim, 1, RK_N_ANSWERS - 1);
  return rk_show_answer_move(RK_SIDE_RIVAL, (position->question.right + miss) % RK_N_ANSWERS);
}

/* The medium level's rule of thumb: take prizes, or else use as few tiles as it can. */
static RkMove greedy_clear(const RkShowPosition *position, const RkRack *rack) {
  const RkClears clears = rk_tiles_clears(rack->tiles, rk_rack_owed(rack));
  RkTiles best = clears.sets[0];
  for (int i = 1; position->phase == RK_SHOW_CLEAR && i < clears.count; i++)
    if (rk_show_board_worth(&position->board, rack->tiles, clears.sets[i]) >
        rk_show_board_worth(&position->board, rack->tiles, best))
      best = clears.sets[i];
  return rk_dice_move(RK_DICE_CLEAR, best);
}

/* Easy passes on a whim. Medium passes when more than a quarter of the rolls are bad. */
static bool feels_like_passing(const RkShowPosition *position, RkRng *whim) {
  if (position->opponent == RK_OPPONENT_EASY)
    return rk_rng_below(whim, 4) == 0;
  return 4 * rk_dice_bad_ways(2, position->rack.tiles) > RK_DICE_WAYS;
}

RkMove rk_show_computer_move(const RkShowPosition *position, RkRng *whim) {
  assert(position->opponent != RK_OPPONENT_PERSON);
  if (position->phase == RK_SHOW_QUESTION)
    return choose_answer(position, whim);
  const RkRack *rack = rk_show_rack(position);
  if (rk_rack_owed(rack) == 0 && position->phase != RK_SHOW_CONTROL)
    return rk_dice_move(RK_DICE_ROLL, 0);

  if (position->opponent == RK_OPPONENT_PERFECT) {
    const RkDiceAdvice advice = rk_show_advise(position, RK_EVEN_SKILL);
    return rk_dice_choice_move(&advice.choices[0]);
  }
  if (position->phase == RK_SHOW_CONTROL)
    return rk_dice_move(feels_like_passing(position, whim) ? RK_DICE_PASS : RK_DICE_ROLL, 0);
  return position->opponent == RK_OPPONENT_EASY ? rk_rack_random_clear(rack, whim)
                                                : greedy_clear(position, rack);
}

int rk_show_computer_milliseconds(const RkShowPosition *position, RkRng *whim) {
  assert(position->opponent != RK_OPPONENT_PERSON);
  const int least =
      levels[position->opponent].least_milliseconds * (3 + (int)position->difficulty) / 3;
  return rk_rng_between(whim, least, least * 3 / 2);
}

RkRng rk_show_whim(const RkShow *show) {
  const uint32_t moment = show->cup.n_rolls + (uint32_t)show->position.n_toss_ups;
  return rk_rng_for(show->cup.seed, RK_STREAM_COMPUTER,
                    moment * (RK_SHOW_BONUS + 1) + (uint32_t)show->position.phase);
}
