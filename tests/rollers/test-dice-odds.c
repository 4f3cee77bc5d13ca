/* The solvers, against known values and against play-outs through the real move function. */
#include <math.h>

#include "model/rollers/box-players.h"
#include "model/rollers/show-players.h"
#include "support/play.h"
#include "support/refusals.h"

#define SIX_PLACES 5e-7

static RkTiles tiles_of(const char *list) {
  RkTiles tiles = 0;
  g_assert_true(rk_tiles_read(rk_span(list), &tiles));
  return tiles;
}

static void test_clears_by_total(void) {
  static const int counts[] = {1, 2, 2, 3, 4, 5, 6, 8, 9, 10, 12};
  int all = 0;
  for (int total = 2; total <= RK_MAX_ROLL; total++) {
    g_assert_cmpint(rk_tiles_clears(tiles_of("1-9"), total).count, ==, counts[total - 2]);
    all += counts[total - 2];
  }
  g_assert_cmpint(all, ==, 62);
  g_assert_cmpuint(rk_tiles_clears(tiles_of("1-9"), 12).sets[11], ==, tiles_of("1,2,4,5"));
  g_assert_cmpint(rk_tiles_clears(tiles_of("1-12"), 12).count, ==, RK_MAX_CLEARS);
}

static void test_clears_match_plain_search(void) {
  for (RkTiles tiles = 0; tiles <= tiles_of("1-12"); tiles += 7) {
    int counts[RK_MAX_ROLL + 1] = {0};
    RkTiles used[RK_MAX_ROLL + 1] = {0};
    for (RkTiles part = tiles; part != 0; part = (part - 1) & tiles) {
      const int sum = rk_tiles_sum(part);
      if (sum <= RK_MAX_ROLL) {
        counts[sum]++;
        used[sum] |= part;
      }
    }
    for (int total = 1; total <= RK_MAX_ROLL; total++) {
      g_assert_cmpint(rk_tiles_clears(tiles, total).count, ==, counts[total]);
      g_assert_cmpint(rk_tiles_can_make(tiles, total), ==, counts[total] > 0);
      g_assert_cmpuint(rk_tiles_completing(tiles, 0, total), ==, used[total]);
    }
  }
  g_assert_cmpuint(rk_tiles_completing(tiles_of("1-3,5-8"), rk_tile(6), 8), ==, rk_tile(2));
}

static void test_big_numbers_values(void) {
  const RkTiles full = tiles_of("1-9");
  g_assert_cmpfloat_with_epsilon(rk_solo_advise((RkSolo){full, 0, true}, 0).value, 0.160663,
                                 SIX_PLACES);
  g_assert_cmpfloat_with_epsilon(rk_solo_advise((RkSolo){full, 1, true}, 0).value, 0.247961,
                                 SIX_PLACES);
  g_assert_cmpfloat_with_epsilon(rk_solo_advise((RkSolo){full, 0, false}, 0).value, 0.071432,
                                 SIX_PLACES);
  g_assert_cmpfloat(rk_solo_advise((RkSolo){rk_tile(1), RK_MAX_MARKERS, true}, 0).value, ==, 0);
}

static void test_box_values(void) {
  static const struct {
    int n_tiles;
    RkOneDie rule;
    double shut;
    double sum;
  } rows[] = {
      {9, RK_ONE_DIE_NEVER, 0.071432, 11.157508},
      {9, RK_ONE_DIE_LOW_TOTAL, 0.097614, 11.021121},
      {9, RK_ONE_DIE_NO_HIGH, 0.097614, 11.009209},
      {12, RK_ONE_DIE_NEVER, 0.003622, 35.081421},
      {12, RK_ONE_DIE_LOW_TOTAL, 0.004750, 35.075886},
      {12, RK_ONE_DIE_NO_HIGH, 0.004750, 35.075480},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    const RkTiles tiles = rk_tiles_up_to(rows[i].n_tiles);
    g_assert_cmpfloat_with_epsilon(rk_box_advise_turn(tiles, rows[i].rule, RK_BOX_SHUT, 0).value,
                                   rows[i].shut, SIX_PLACES);
    g_assert_cmpfloat_with_epsilon(rk_box_advise_turn(tiles, rows[i].rule, RK_BOX_SUM, 0).value,
                                   rows[i].sum, SIX_PLACES);
  }
  g_assert_cmpint(rk_box_score(RK_BOX_SUM, tiles_of("1,2,5")), ==, 8);
  g_assert_cmpint(rk_box_score(RK_BOX_COUNT, tiles_of("1,2,5")), ==, 3);
  g_assert_cmpint(rk_box_score(RK_BOX_DIGITS, tiles_of("1,2,5")), ==, 125);
  g_assert_cmpint(rk_box_score(RK_BOX_DIGITS, tiles_of("1-12")), ==, INT64_C(123456789101112));
}

static void test_show_values(void) {
  static const struct {
    const char *tiles;
    int markers;
    double skill;
    RkDuelOdds odds;
  } rows[] = {
      {"1-9", 0, 0.5, {0.5, 0.521255, 0.478745}},
      {"1-9", 0, 0.75, {0.733495, 0.746429, 0.694694}},
      {"7", 0, 0.5, {0.5, 0.2, 0.8}},
      {"2,5,9", 1, 0.5, {0.599018, 0.437516, 0.760520}},
      {"1", 3, 0.7, {0.7, 0, 1}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    const RkDuelOdds odds =
        rk_duel_odds((RkDuel){tiles_of(rows[i].tiles), rows[i].markers, 0, true, rows[i].skill});
    g_assert_cmpfloat_with_epsilon(odds.before_toss_up, rows[i].odds.before_toss_up, SIX_PLACES);
    g_assert_cmpfloat_with_epsilon(odds.if_i_roll, rows[i].odds.if_i_roll, SIX_PLACES);
    g_assert_cmpfloat_with_epsilon(odds.if_they_roll, rows[i].odds.if_they_roll, SIX_PLACES);
  }
}

static void test_level_clears_tie_and_rank_by_prizes(void) {
  int n_with_prizes = 0;
  for (guint64 seed = 0; seed < 40; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("show", "era=1987 toss-ups=coin", seed);
    rk_test_play(record, "toss-up; roll");
    const RkShowPosition *position = &((const RkShow *)record->state)->position;
    if (position->rack.earned_marker)
      continue;
    const RkDiceAdvice advice = rk_show_advise(position, RK_EVEN_SKILL);
    for (int i = 0; i < advice.n_choices; i++) {
      g_assert_true(rk_values_tie(advice.choices[i].value, 0.5));
      g_assert_cmpint(advice.choices[i].prizes, <=, advice.choices[MAX(i - 1, 0)].prizes);
    }
    n_with_prizes += advice.choices[0].prizes > 0;
  }
  g_assert_cmpint(n_with_prizes, >, 0);
}

/* Play-outs meet the same few thousand positions again and again, so each is solved once. */
typedef struct {
  GHashTable *best_moves;
  double sum;
  double sum_of_squares;
  int count;
} Trial;

static Trial trial_new(void) {
  return (Trial){g_hash_table_new_full(NULL, NULL, NULL, g_free)};
}

static gpointer position_key(const RkRack *rack, int markers, int other_markers, int phase) {
  const int rest = ((rk_rack_owed(rack) * 10 + markers) * 10 + other_markers) * 16 + phase;
  return GUINT_TO_POINTER((guint)rest << RK_MAX_TILE | rack->tiles);
}

static void remember(Trial *trial, gpointer key, RkDiceAdvice advice) {
  const RkMove move = rk_dice_choice_move(&advice.choices[0]);
  g_hash_table_insert(trial->best_moves, key, g_memdup2(&move, sizeof move));
}

static void play_best(Trial *trial, gpointer key, RkRecord *record) {
  rk_assert_refusal(rk_record_play(record, g_hash_table_lookup(trial->best_moves, key)), RK_OK);
}

static void count_result(Trial *trial, double result) {
  trial->sum += result;
  trial->sum_of_squares += result * result;
  trial->count++;
}

static void assert_mean_is(Trial *trial, double expected) {
  const double mean = trial->sum / trial->count;
  const double error = sqrt((trial->sum_of_squares / trial->count - mean * mean) / trial->count);
  g_assert_cmpfloat_with_epsilon(mean, expected, 3.5 * error);
  g_hash_table_unref(trial->best_moves);
}

static void test_big_numbers_play_outs(void) {
  Trial trial = trial_new();
  for (guint64 seed = 0; seed < 40000; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("big-numbers", "", seed);
    const RkBigRound *round = &((const RkBigNumbers *)record->state)->round;
    while (!rk_record_is_over(record)) {
      gpointer key = position_key(&round->rack, round->markers, 0, 0);
      if (!g_hash_table_contains(trial.best_moves, key))
        remember(&trial, key, rk_big_round_advise(round));
      play_best(&trial, key, record);
    }
    count_result(&trial, rk_record_summary(record).outcome == RK_OUTCOME_WON);
  }
  assert_mean_is(&trial, 0.160663);
}

static void play_out_box(RkBoxGoal goal, double expected) {
  Trial trial = trial_new();
  for (guint64 seed = 0; seed < 40000; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("shut-the-box", "", seed);
    const RkBoxPosition *position = &((const RkBox *)record->state)->position;
    while (!rk_record_is_over(record)) {
      gpointer key = position_key(&position->rack, 0, 0, 0);
      const RkDiceTerms terms = rk_box_terms(position, goal);
      if (!g_hash_table_contains(trial.best_moves, key))
        remember(&trial, key, rk_box_advise_on(position, &terms));
      play_best(&trial, key, record);
    }
    const RkSummary summary = rk_record_summary(record);
    count_result(&trial,
                 goal == RK_BOX_SHUT ? summary.outcome == RK_OUTCOME_WON : (double)summary.score);
  }
  assert_mean_is(&trial, expected);
}

static void test_box_play_outs(void) {
  play_out_box(RK_BOX_SHUT, 0.097614);
  play_out_box(RK_BOX_SUM, 11.009209);
}

static void play_show_turn(Trial *trial, RkRecord *record, double skill, RkRng *rng) {
  const RkShowPosition *position = &((const RkShow *)record->state)->position;
  if (position->phase == RK_SHOW_READY) {
    rk_test_play(record, "toss-up");
    const gboolean knows = rk_rng_below(rng, 100) < skill * 100;
    const RkMove move = rk_show_answer_move(0, knows ? position->question.right : RK_NO_ANSWER);
    rk_assert_refusal(rk_record_play(record, &move), RK_OK);
    return;
  }
  gpointer key =
      position_key(&position->rack, position->contestants[0].markers,
                   position->contestants[1].markers, (int)position->phase * 2 + position->turn);
  if (!g_hash_table_contains(trial->best_moves, key))
    remember(trial, key, rk_show_advise(position, skill));
  play_best(trial, key, record);
}

static void test_show_play_outs(void) {
  Trial trial = trial_new();
  RkRng rng = {1};
  for (guint64 seed = 0; seed < 10000; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("show", "opponent=person", seed);
    const RkShowPosition *position = &((const RkShow *)record->state)->position;
    while (position->phase != RK_SHOW_GAME_WON)
      play_show_turn(&trial, record, 0.75, &rng);
    count_result(&trial, position->turn == RK_SIDE_PLAYER);
  }
  assert_mean_is(&trial, 0.733495);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/clears/by-total", test_clears_by_total);
  g_test_add_func("/dice/clears/match-plain-search", test_clears_match_plain_search);
  g_test_add_func("/dice/values/big-numbers", test_big_numbers_values);
  g_test_add_func("/dice/values/box", test_box_values);
  g_test_add_func("/dice/values/show", test_show_values);
  g_test_add_func("/dice/values/level-clears-tie", test_level_clears_tie_and_rank_by_prizes);
  g_test_add_func("/dice/play-outs/big-numbers", test_big_numbers_play_outs);
  g_test_add_func("/dice/play-outs/box", test_box_play_outs);
  g_test_add_func("/dice/play-outs/show", test_show_play_outs);
  return g_test_run();
}
