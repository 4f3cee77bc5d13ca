#include "model/registry/daily.h"

#include <assert.h>

#include "model/registry/games.h"

#define DAILY_STREAM 0x6461696c

RkRecord *rk_daily_game(const RkGame *game, RkDate date) {
  assert(date > 0);
  RkRng rng = rk_rng_for((uint64_t)date, DAILY_STREAM, rk_game_number(game));
  RkRules rules = rk_game_usual_rules(game);
  rules.generator = 0; /* so that every release gives the same game on that day */
  RkRecord *record = rk_record_new(game, &rules, rk_rng_below(&rng, RK_SHORT_SEEDS), NULL);
  record->id = rk_rng_next(&rng) | 1;
  record->daily = date;
  return record;
}
