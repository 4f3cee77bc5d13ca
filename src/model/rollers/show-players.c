#include "model/rollers/show-players.h"

#include <assert.h>

int rk_show_advised_side(const RkShowPosition *position) {
  return position->turn == RK_NOBODY ? RK_SIDE_PLAYER : position->turn;
}

RkDiceTerms rk_show_terms(const RkShowPosition *position, double skill) {
  assert(skill >= 0 && skill <= 1);
  if (position->phase == RK_SHOW_BONUS)
    return rk_big_round_terms(&position->bonus);
  const int side = rk_show_advised_side(position);
  return (RkDiceTerms){
      .contest = RK_CONTEST_DUEL,
      .insured = rk_era_is_insured(position->board.era),
      .markers = position->contestants[side].markers,
      .their_markers = position->contestants[rk_other_side(side)].markers,
      .skill = side == RK_SIDE_PLAYER ? skill : 1 - skill,
  };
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
  if (position->phase == RK_SHOW_BONUS)
    return rk_big_round_advise(&position->bonus);

  const RkDiceTerms terms = rk_show_terms(position, skill);
  const RkDuel duel = rk_terms_duel(&terms, position->rack.tiles);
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

static const RkChallenger *computer_of(const RkShowPosition *position) {
  static const RkChallenger levels[] = {
      [RK_OPPONENT_EASY] = {.right_in_100 = 60, .least_milliseconds = 6000, .nerve = RK_NERVE_WHIM},
      [RK_OPPONENT_MEDIUM] = {.right_in_100 = 80,
                              .least_milliseconds = 4000,
                              .nerve = 9,
                              .method = RK_METHOD_GREEDY},
  };
  assert(position->opponent != RK_OPPONENT_PERSON);
  if (position->opponent == RK_OPPONENT_SEASON)
    return rk_challenger(position->machine);
  return position->opponent == RK_OPPONENT_PERFECT ? rk_challenger(RK_MACHINE_MAINFRAME)
                                                   : &levels[position->opponent];
}

bool rk_show_computer_to_move(const RkShowPosition *position) {
  return rk_show_is_computer(position, position->turn) && position->phase != RK_SHOW_GAME_WON &&
         !rk_show_is_over(position);
}

static RkMove choose_answer(const RkShowPosition *position, RkRng *whim) {
  const bool is_right = rk_rng_between(whim, 1, 100) <=
                        rk_challenger_right_in_100(computer_of(position), position->question.kind);
  const int miss = is_right ? 0 : rk_rng_between(whim, 1, RK_N_ANSWERS - 1);
  return rk_show_answer_move(RK_SIDE_RIVAL, (position->question.right + miss) % RK_N_ANSWERS);
}

static RkMove greedy_clear(const RkShowPosition *position, const RkRack *rack) {
  const RkClears clears = rk_tiles_clears(rack->tiles, rk_rack_owed(rack));
  RkTiles best = clears.sets[0];
  for (int i = 1; position->phase == RK_SHOW_CLEAR && i < clears.count; i++)
    if (rk_show_board_worth(&position->board, rack->tiles, clears.sets[i]) >
        rk_show_board_worth(&position->board, rack->tiles, best))
      best = clears.sets[i];
  return rk_dice_move(RK_DICE_CLEAR, best);
}

static bool feels_like_passing(const RkShowPosition *position, int nerve, RkRng *whim) {
  if (nerve == RK_NERVE_WHIM)
    return rk_rng_below(whim, 4) == 0;
  return rk_dice_bad_ways(2, position->rack.tiles) > nerve;
}

RkMove rk_show_computer_move(const RkShowPosition *position, RkRng *whim) {
  const RkChallenger *computer = computer_of(position);
  if (position->phase == RK_SHOW_QUESTION)
    return choose_answer(position, whim);
  const RkRack *rack = rk_show_rack(position);
  if (rk_rack_owed(rack) == 0 && position->phase != RK_SHOW_CONTROL)
    return rk_dice_move(RK_DICE_ROLL, 0);

  if (computer->method == RK_METHOD_EXACT) {
    const RkDiceAdvice advice = rk_show_advise(position, RK_EVEN_SKILL);
    return rk_dice_choice_move(&advice.choices[0]);
  }
  if (position->phase == RK_SHOW_CONTROL)
    return rk_dice_move(
        feels_like_passing(position, computer->nerve, whim) ? RK_DICE_PASS : RK_DICE_ROLL, 0);
  return computer->method == RK_METHOD_RANDOM ? rk_rack_random_clear(rack, whim)
                                              : greedy_clear(position, rack);
}

int rk_show_computer_milliseconds(const RkShowPosition *position, RkRng *whim) {
  const int least = rk_challenger_milliseconds(computer_of(position), position->question.kind) *
                    (3 + (int)position->difficulty) / 3;
  return rk_rng_between(whim, least, least * 3 / 2);
}

RkRng rk_show_whim(const RkShow *show) {
  const uint32_t moment = show->cup.n_rolls + (uint32_t)show->position.n_toss_ups;
  return rk_rng_for(show->cup.seed, RK_STREAM_COMPUTER,
                    moment * (RK_SHOW_BONUS + 1) + (uint32_t)show->position.phase);
}
