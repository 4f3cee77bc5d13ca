#include "support/play.h"

#include "model/registry/games.h"
#include "support/refusals.h"

RkRecord *rk_test_start(const char *game, const char *rules, guint64 seed) {
  const RkGame *found = rk_games_find(rk_span(game));
  g_assert_nonnull(found);
  return rk_test_start_game(found, rules, seed);
}

RkRecord *rk_test_start_game(const RkGame *game, const char *rules, guint64 seed) {
  RkRules values = rk_game_usual_rules(game);
  for (RkSpan rest = rk_span(rules); rest.length > 0;) {
    const int rule = rk_game_find_rule(game, rk_span_cut(&rest, "="));
    g_assert_cmpint(rule, >=, 0);
    g_assert_true(rk_rule_read(&game->rules[rule], rk_span_cut(&rest, " "), &values.values[rule]));
  }
  RkRecord *record = rk_record_new(game, &values, seed, NULL);
  g_assert_nonnull(record);
  return record;
}

RkRefusal rk_test_try(RkRecord *record, const char *move) {
  RkMove read;
  const RkGame *game = record->game;
  const RkRefusal refusal = rk_move_read(rk_span(move), game->verbs, game->n_verbs, &read);
  return refusal != RK_OK ? refusal : rk_record_play(record, &read);
}

void rk_test_play(RkRecord *record, const char *moves) {
  g_auto(GStrv) list = g_strsplit(moves, ";", -1);
  for (char **move = list; *move != NULL; move++) {
    const RkRefusal refusal = rk_test_try(record, *move);
    if (refusal != RK_OK)
      g_error("%s: %s", *move, refusal->text);
  }
}

RkRecord *rk_test_start_random(const RkGame *game, RkRng *rng) {
  RkRecord *record = NULL;
  while (record == NULL) {
    RkRules rules = rk_game_usual_rules(game);
    for (int i = 0; i < game->n_rules; i++)
      if (rk_rng_below(rng, 3) > 0)
        rules.values[i] = rk_rng_between(rng, game->rules[i].min, game->rules[i].max);
    record = rk_record_new(game, &rules, rk_rng_next(rng), NULL);
  }
  return record;
}

void rk_test_play_random(RkRecord *record, RkRng *rng, int most) {
  for (int i = 0; i < most && rk_record_summary(record).outcome == RK_OUTCOME_PLAYING; i++) {
    const RkMove move = record->game->random_move(record->state, rng);
    rk_assert_refusal(rk_record_play(record, &move), RK_OK);
  }
}
