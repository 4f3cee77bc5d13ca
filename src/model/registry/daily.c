/* Every release has to give the same games on a date, so no number here may change. */
#include "model/registry/daily.h"

#include <assert.h>

#include "model/balance/high-low.h"
#include "model/coins/odd-coin.h"
#include "model/puzzles/puzzles.h"
#include "model/registry/games.h"
#include "model/rollers/big-numbers.h"

#define DAILY_STREAM 0x6461696c

const RkGame *const rk_daily_games[RK_N_DAILY_GAMES] = {
    &rk_big_numbers_game, &rk_high_low_game, &rk_you_guess_game,
    &rk_puzzles_game,     &rk_odd_coin_game,
};

int rk_daily_index(const RkGame *game) {
  int index = RK_N_DAILY_GAMES - 1;
  while (index >= 0 && rk_daily_games[index] != game)
    index--;
  return index;
}

typedef struct {
  uint64_t seed;
  uint64_t id;
  RkRng rest; /* for the rules */
} Draw;

static Draw draw_for(const RkGame *game, RkDate date) {
  assert(date > 0);
  Draw draw = {.rest = rk_rng_for((uint64_t)date, DAILY_STREAM, rk_game_number(game))};
  draw.seed = rk_rng_below(&draw.rest, RK_SHORT_SEEDS);
  draw.id = rk_rng_next(&draw.rest) | 1;
  return draw;
}

static void choose_puzzle(int weekday, RkRng *rng, int32_t *values) {
  static const int levels[RK_DAYS_IN_WEEK] = {1, 2, 3, 3, 4, 4, 5};
  values[RK_PUZZLES_LEVEL] = levels[weekday] - 1;
  values[RK_PUZZLES_SOLVED] = weekday == 0 ? rk_rng_between(rng, 0, RK_N_LESSONS - 1) : 0;
}

static void choose_coins(int weekday, RkRng *rng, int32_t *values) {
  static const struct {
    int fewest, most;
    bool is_either; /* the fake may be heavy or light */
    int n_given;
  } days[RK_DAYS_IN_WEEK] = {
      {5, 9},         {13, 27},          {9, 12, true, 1}, {6, 9, true},
      {10, 12, true}, {25, 39, true, 1}, {25, 39, true},
  };
  values[RK_COIN_RULE_LEVEL] = RK_CUSTOM_COIN_LEVEL;
  values[RK_COIN_RULE_COINS] = rk_rng_between(rng, days[weekday].fewest, days[weekday].most);
  if (!days[weekday].is_either)
    values[RK_COIN_RULE_FAKE] = rk_rng_between(rng, 0, 1);
  values[RK_COIN_RULE_GIVEN] = days[weekday].n_given;
  values[RK_COIN_RULE_MARKS] = !days[weekday].is_either;
}

RkRules rk_daily_rules(const RkGame *game, RkDate date) {
  RkRng rng = draw_for(game, date).rest;
  RkRules rules = rk_game_usual_rules(game);
  rules.generator = 0;
  if (game == &rk_puzzles_game)
    choose_puzzle(rk_date_weekday(date), &rng, rules.values);
  else if (game == &rk_odd_coin_game)
    choose_coins(rk_date_weekday(date), &rng, rules.values);
  return rules;
}

uint64_t rk_daily_id(const RkGame *game, RkDate date) {
  return draw_for(game, date).id;
}

RkRecord *rk_daily_game(const RkGame *game, RkDate date) {
  const Draw draw = draw_for(game, date);
  const RkRules rules = rk_daily_rules(game, date);
  RkRecord *record = rk_record_new(game, &rules, draw.seed, NULL);
  record->id = draw.id;
  record->daily = date;
  return record;
}

bool rk_is_own_daily(const RkRecord *record) {
  return record->daily != 0 && record->id == rk_daily_id(record->game, record->daily);
}

RkSummary rk_daily_coach_result(const RkGame *game, RkDate date, const RkCancel *cancel) {
  assert(game->advise != NULL);
  RkRecord *record = rk_daily_game(game, date);
  RkMove move;
  while (!rk_record_is_over(record) && game->advise(record->state, cancel, &move) &&
         rk_record_play(record, &move) == RK_OK)
    continue;
  const RkSummary summary = rk_record_summary(record);
  rk_record_free(record);
  return summary;
}
