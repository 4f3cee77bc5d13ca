/* The rules of Weigh and High-Low, and High-Low's coach. */
#include "model/balance/high-low-coach.h"
#include "model/balance/high-low.h"
#include "model/balance/refusals.h"
#include "model/balance/weigh.h"
#include "model/formats/game-code.h"
#include "model/formats/record-text.h"
#include "model/history/review.h"
#include "support/play.h"
#include "support/refusals.h"

static void test_angles(void) {
  RkScale scale = rk_scale_of_wholes(10, 99, 100);
  g_assert_cmpfloat_with_epsilon(rk_scale_angle(&scale), 41.669083, 5e-7);
  g_assert_cmpint(rk_scale_read(&scale).mark, ==, 14);
  scale = rk_scale_of_wholes(54, 55, 100);
  g_assert_cmpfloat_with_epsilon(rk_scale_angle(&scale), 0.572939, 5e-7);
  g_assert_cmpint(rk_scale_read(&scale).tilt, ==, RK_TILT_RIGHT_DOWN);
}

static void test_the_limit_is_exact(void) {
  g_autoptr(RkRecord) record = rk_test_start("weigh", "", 1);
  rk_test_play(record, "set 0.4 0.1 0.3");
  g_assert_true(rk_scale_is_drawable(record->state));
  rk_test_play(record, "set 99999999999.000001 0 99999999999");
  g_assert_false(rk_scale_is_drawable(record->state));
  rk_test_play(record, "set 250 10 100");
  g_assert_cmpfloat(rk_scale_beam_angle(record->state), ==, -45);
  g_assert_cmpint(rk_scale_shortest_arm(record->state), ==, 240 * RK_DECIMAL_ONE);

  rk_assert_refusal(rk_test_try(record, "set 1 -1 5"), &rk_refused_negative_weight);
  rk_assert_refusal(rk_test_try(record, "set 1 1 0"), &rk_refused_no_arm);
  g_assert_cmpint(rk_scale_shortest_arm(record->state), ==, 240 * RK_DECIMAL_ONE);
}

static void test_steps_suit_the_values_and_stay_in_range(void) {
  RkScale scale = rk_scale_of_wholes(30, 50, 100);
  g_assert_cmpint(rk_weigh_nudge(&scale, RK_SCALE_LEFT, 2), ==, 32 * RK_DECIMAL_ONE);
  g_assert_cmpint(rk_weigh_nudge(&scale, RK_SCALE_LEFT, -99), ==, 0);
  g_assert_cmpint(rk_weigh_nudge(&scale, RK_SCALE_ARM, -500), ==, RK_DECIMAL_ONE);
  scale = rk_scale_of_wholes(1, 2, 3);
  g_assert_cmpint(rk_weigh_step(&scale), ==, RK_DECIMAL_ONE / 10);
  scale.parts[RK_SCALE_RIGHT] = RK_DECIMAL_MAX;
  g_assert_cmpint(rk_weigh_nudge(&scale, RK_SCALE_RIGHT, 1000000), ==, RK_DECIMAL_MAX);
}

static int secret_of(guint64 seed) {
  g_autoptr(RkRecord) record = rk_test_start("high-low", "", seed);
  return ((const RkHighLow *)record->state)->secret;
}

static void test_seeds_keep_their_meaning(void) {
  g_assert_cmpint(secret_of(1), ==, 55);
  g_assert_cmpint(secret_of(2), ==, 15);
  g_assert_cmpint(secret_of(G_MAXUINT64), ==, 40);
}

static RkRefusal weigh(RkHighLow *game, int64_t guess) {
  const RkMove move = rk_high_low_move(guess);
  return rk_game_play(&rk_high_low_game, game, &move);
}

static void test_both_endings_on_every_level(void) {
  static const int allowances[] = {25, 15, 10, 4, 7};
  for (RkHighLowLevel level = 0; level < RK_N_HIGH_LOW_LEVELS; level++) {
    RkHighLow lost = {99, {level}};
    for (int i = 1; i < allowances[level]; i++)
      rk_assert_refusal(weigh(&lost, 10 + i), RK_OK);
    RkHighLow won = lost;
    rk_assert_refusal(weigh(&won, 99), RK_OK);
    g_assert_cmpint(rk_game_summary(&rk_high_low_game, &won).outcome, ==, RK_OUTCOME_WON);
    g_assert_cmpint(rk_game_summary(&rk_high_low_game, &won).score, ==, allowances[level]);
    rk_assert_refusal(weigh(&lost, 98), RK_OK);
    g_assert_cmpint(rk_weighings_outcome(&lost.seen), ==, RK_OUTCOME_LOST);
    rk_assert_refusal(weigh(&lost, 99), &rk_refused_game_over);
  }
}

static void test_refusals_cost_nothing(void) {
  RkHighLow game = {40, {RK_HIGH_LOW_HARD}};
  rk_assert_refusal(weigh(&game, 50), RK_OK);
  rk_assert_refusal(weigh(&game, 50), &rk_refused_weight_tried);
  rk_assert_refusal(weigh(&game, 9), &rk_refused_weight_out_of_range);
  rk_assert_refusal(weigh(&game, 100), &rk_refused_weight_out_of_range);
  rk_assert_refusal(weigh(&game, INT64_C(4294967336)), &rk_refused_weight_out_of_range);
  g_assert_cmpint(rk_weighings_left(&game.seen), ==, 9);
}

static void test_coach_halves_the_range(void) {
  RkHighLow game = {38, {RK_HIGH_LOW_COVERED}};
  weigh(&game, 80);
  weigh(&game, 25);
  weigh(&game, 62);
  const RkHighLowAdvice advice = rk_high_low_advise(&game.seen);
  g_assert_cmpint(advice.range.low, ==, 26);
  g_assert_cmpint(advice.range.high, ==, 61);
  g_assert_cmpint(advice.enough, ==, 6);
  g_assert_cmpint(advice.guess, ==, 43);
  g_assert_cmpint(advice.most_left, ==, 18);
}

/* Plays every secret as the coach says, and returns the guesses that took. */
static int follow_coach(RkHighLowLevel level, int enough) {
  const RkHighLowAdvice opening = rk_high_low_advise(&(RkWeighings){level});
  g_assert_cmpint(opening.enough, ==, enough);
  int total = 0;
  for (int secret = RK_LOWEST_WEIGHT; secret <= RK_HIGHEST_WEIGHT; secret++) {
    RkHighLow game = {secret, {level}};
    while (rk_weighings_outcome(&game.seen) != RK_OUTCOME_WON) {
      const RkHighLowAdvice advice = rk_high_low_advise(&game.seen);
      g_assert_true(advice.range.low <= secret && secret <= advice.range.high);
      g_assert_cmpint(game.seen.count + advice.enough, <=, enough);
      rk_assert_refusal(weigh(&game, advice.guess), RK_OK);
    }
    total += game.seen.count;
  }
  g_assert_cmpfloat_with_epsilon(opening.expected * RK_N_WEIGHTS, total, 1e-9);
  return total;
}

static void test_coach_keeps_its_word(void) {
  /* A full binary tree of 90: 1 + 2×2 + 4×3 + 8×4 + 16×5 + 32×6 + 27×7. */
  g_assert_cmpint(follow_coach(RK_HIGH_LOW_COVERED, 7), ==, 510);
  for (RkHighLowLevel level = 0; level <= RK_HIGH_LOW_EXPERT; level++)
    g_assert_cmpint(follow_coach(level, 4), ==, 272);
}

/* What the board, the coach and the manual say of a mark. */
static void test_what_a_mark_is_worth(void) {
  static const int highs[] = {2, 7, 13, 18, 24, 29, 35, 41, 47, 54, 61, 68, 76, 85, 89};
  for (int mark = 0; mark < (int)G_N_ELEMENTS(highs); mark++) {
    g_assert_cmpint(rk_high_low_mark_range(mark).low, ==, mark > 0 ? highs[mark - 1] + 1 : 1);
    g_assert_cmpint(rk_high_low_mark_range(mark).high, ==, highs[mark]);
  }
  g_assert_cmpfloat_with_epsilon(rk_scale_mark_surplus(1), RK_MARK_WORTH, 0.5);
  g_assert_cmpfloat_with_epsilon(rk_scale_mark_surplus(10) - rk_scale_mark_surplus(9), 7, 0.5);
  g_assert_cmpfloat_with_epsilon(rk_scale_mark_surplus(15) - rk_scale_mark_surplus(14), 10, 0.5);
}

static void test_a_covered_dial_tells_only_the_side(void) {
  for (int secret = RK_LOWEST_WEIGHT; secret <= RK_HIGHEST_WEIGHT; secret++) {
    RkHighLow game = {secret, {RK_HIGH_LOW_COVERED}};
    RkHighLow one_off = {50 + (secret > 50) - (secret < 50), {RK_HIGH_LOW_COVERED}};
    weigh(&game, 50);
    weigh(&one_off, 50);
    g_assert_cmpmem(&game.seen, sizeof game.seen, &one_off.seen, sizeof game.seen);
    g_assert_cmpint(game.seen.weighings[0].reading.tilt, ==, one_off.secret - 50);
  }
}

/* With seed 1, 25 tilts the beam by 6 marks, and 99 by 8. */
static void test_guesses_are_graded_by_what_they_go_by(void) {
  static const struct {
    const char *rules, *earlier;
    int guess;
    RkGuessKind kind;
    bool is_mistake;
  } cases[] = {
      {"level=easy", "", 50, RK_GUESS_HALVING, false},
      {"level=expert", "", 50, RK_GUESS_HALVING, false},
      {"level=easy", "", 10, RK_GUESS_UNEVEN, true},
      {"level=easy", "guess 25", 55, RK_GUESS_READ, false},
      {"level=expert", "guess 25", 60, RK_GUESS_READ, false},
      {"level=hard", "guess 99", 59, RK_GUESS_ROUGHLY_READ, false},
      {"level=hard", "guess 25", 63, RK_GUESS_HALVING, false},
      {"level=expert", "guess 25", 63, RK_GUESS_HALVING, true},
      {"level=hard", "guess 25", 90, RK_GUESS_MISREAD, true},
      {"level=hard", "guess 25", 20, RK_GUESS_RULED_OUT, true},
      {"level=hard", "guess 25; guess 56", 55, RK_GUESS_CERTAIN, false},
      {"level=covered", "guess 25", 62, RK_GUESS_HALVING, false},
      {"level=covered", "guess 25", 30, RK_GUESS_UNEVEN, true},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RkRecord) record = rk_test_start("high-low", cases[i].rules, 1);
    if (cases[i].earlier[0] != '\0')
      rk_test_play(record, cases[i].earlier);
    const RkWeighings *seen = &((const RkHighLow *)record->state)->seen;
    g_assert_cmpint(rk_high_low_appraise(seen, cases[i].guess).kind, ==, cases[i].kind);
    const RkMove move = rk_high_low_move(cases[i].guess);
    rk_assert_refusal(rk_record_play(record, &move), RK_OK);
    RkReview *review = rk_review_new(record, NULL);
    g_assert_cmpint(review->steps[review->n_steps - 1].grade == RK_GRADE_MISTAKE, ==,
                    cases[i].is_mistake);
    rk_review_free(review);
  }
}

/* Neither for a sharp eye, which sees the secret itself, nor for one who counts 5 to a mark. */
static void test_a_good_reading_is_never_a_gamble(void) {
  for (int secret = RK_LOWEST_WEIGHT + 1; secret <= RK_HIGHEST_WEIGHT; secret++) {
    RkHighLow game = {secret, {(RkHighLowLevel)(secret % RK_HIGH_LOW_COVERED)}};
    weigh(&game, RK_LOWEST_WEIGHT);
    const int counted = MAX(RK_MARK_WORTH * game.seen.weighings[0].reading.mark, 1);
    g_assert_true(rk_high_low_appraise(&game.seen, secret).is_sensible);
    g_assert_true(rk_high_low_appraise(&game.seen, RK_LOWEST_WEIGHT + counted).is_sensible);
  }
}

/* Over all secrets, luck has to cancel out. */
static void test_verdicts_are_fair(void) {
  for (RkHighLowLevel level = RK_HIGH_LOW_HARD; level <= RK_HIGH_LOW_COVERED; level++) {
    const RkMove move = rk_high_low_move(12);
    double luck = 0;
    for (int secret = RK_LOWEST_WEIGHT; secret <= RK_HIGHEST_WEIGHT; secret++) {
      const RkHighLow before = {secret, {level}};
      RkHighLow after = before;
      weigh(&after, 12);
      RkVerdict verdict;
      g_assert_true(rk_high_low_game.judge(&before, &move, &after, NULL, &verdict));
      g_assert_cmpfloat(verdict.best, <, verdict.played);
      g_assert_cmpint(verdict.best_move.values[0], ==, rk_high_low_advise(&before.seen).guess);
      luck += verdict.after - verdict.played;
    }
    g_assert_cmpfloat_with_epsilon(luck, 0, 1e-9);
  }
}

static RkRecord *draft_of(const char *moves) {
  RkRules rules = rk_game_usual_rules(&rk_high_low_game);
  rules.values[RK_HIGH_LOW_RULE_LEVEL] = RK_HIGH_LOW_EXPERT;
  RkRecord *draft = rk_record_new_draft(&rk_high_low_game, &rules, 1, NULL);
  rk_test_play(draft, moves);
  return draft;
}

static void test_set_up_hides_a_weight(void) {
  g_autoptr(RkRecord) draft = draft_of("hide 4; hide 42; guess 50");
  const RkHighLow *state = draft->state;
  g_assert_cmpint(rk_weighings_last(&state->seen)->reading.tilt, ==, RK_TILT_LEFT_DOWN);
  rk_test_play(draft, "hide");
  g_assert_cmpint(state->secret, ==, secret_of(1));
  g_assert_cmpint(rk_weighings_last(&state->seen)->reading.tilt, ==, RK_TILT_RIGHT_DOWN);
  rk_record_undo(draft);

  g_autoptr(RkRecord) game = rk_record_from_here(draft, NULL);
  rk_assert_refusal(rk_test_try(game, "hide 43"), &rk_refused_set_up_too_late);
  rk_assert_refusal(rk_test_try(game, "guess 50"), &rk_refused_weight_tried);
  rk_test_play(game, "guess 42");
  g_assert_cmpint(rk_record_summary(game).outcome, ==, RK_OUTCOME_WON);
  g_assert_cmpint(rk_record_summary(game).score, ==, 2);
}

static void test_bad_positions_are_refused(void) {
  static const struct {
    const char *moves;
    RkRefusal refusal;
  } cases[] = {
      {"hide 10", RK_OK},
      {"hide 99; guess 10; guess 11; guess 12", RK_OK},
      {"hide 9", &rk_refused_weight_out_of_range},
      {"hide 100", &rk_refused_weight_out_of_range},
      {"hide 42; guess 42", &rk_refused_position_over},
      {"guess 42; hide 42", &rk_refused_position_over},
      {"hide 99; guess 10; guess 11; guess 12; guess 13", &rk_refused_position_over},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RkRecord) draft = draft_of(cases[i].moves);
    RkRefusal refusal = RK_OK;
    g_autoptr(RkRecord) game = rk_record_from_here(draft, &refusal);
    rk_assert_refusal(refusal, cases[i].refusal);
    g_assert_true((game != NULL) == (refusal == RK_OK));
  }
  g_autoptr(RkRecord) draft = draft_of("guess 42; guess 50");
  rk_assert_refusal(rk_test_try(draft, "hide 42"), &rk_refused_position_over);
  rk_assert_refusal(rk_test_try(draft, "hide 1000"), &rk_refused_weight_out_of_range);
}

static void test_a_position_travels_in_a_code(void) {
  static const char *const positions[] = {"hide 10", "hide 99; guess 50; guess 75",
                                          "hide; guess 20"};
  for (size_t i = 0; i < G_N_ELEMENTS(positions); i++) {
    g_autoptr(RkRecord) draft = draft_of(positions[i]);
    g_autoptr(RkRecord) sent = rk_record_from_here(draft, NULL);
    g_autofree char *code = rk_game_code_write(sent).chars;
    RkRefusal refusal = RK_OK;
    g_autoptr(RkRecord) received = rk_game_code_read(rk_span(code), &refusal);
    rk_assert_refusal(refusal, RK_OK);
    g_assert_cmpmem(received->state, sizeof(RkHighLow), draft->state, sizeof(RkHighLow));
  }
}

static void test_the_set_up_sample_replays(void) {
  g_autofree char *path =
      g_test_build_filename(G_TEST_DIST, "samples", "v2", "high-low.reckoner", NULL);
  g_autofree char *text = NULL;
  gsize length = 0;
  g_assert_true(g_file_get_contents(path, &text, &length, NULL));
  RkReadError error;
  g_autoptr(RkRecord) record = rk_record_read(text, length, &error);
  g_assert_nonnull(record);
  const RkHighLow *game = record->state;
  g_assert_cmpint(game->secret, ==, 42);
  g_assert_cmpint(game->seen.count, ==, 4);
  g_assert_cmpint(record->n_played, ==, 2);
  g_assert_null(strstr(text, "hide 42"));
}

/* Plays a move, and checks its cues, which are written like "weighed 50, tipped 1". */
static void assert_cues(RkRecord *record, const char *move, const char *expected) {
  g_autofree void *before = g_memdup2(record->state, record->game->state_size);
  rk_test_play(record, move);
  const RkCues cues =
      rk_game_cues(record->game, before, rk_record_last_move(record), record->state);
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < cues.count; i++)
    g_string_append_printf(text, "%s%s %d", i > 0 ? ", " : "", cues.items[i].kind->name,
                           cues.items[i].amount);
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_cues(void) {
  g_autoptr(RkRecord) game = rk_test_start("high-low", "level=expert", 1);
  assert_cues(game, "guess 25", "weighed 25, tipped 6");
  assert_cues(game, "guess 85", "weighed 85, tipped -6");
  assert_cues(game, "guess 56", "weighed 56, tipped 0");
  assert_cues(game, "guess 55", "weighed 55, levelled 0, won 0");
  rk_record_undo(game);
  assert_cues(game, "guess 50", "weighed 50, tipped 1, lost 0");

  g_autoptr(RkRecord) bench = rk_test_start("weigh", "", 1);
  assert_cues(bench, "set 50 50 100", "adjusted 0, levelled 0");
  assert_cues(bench, "set 50 50 20", "adjusted 2");
  assert_cues(bench, "set 50 70 20", "adjusted 1, tipped 15");
  assert_cues(bench, "set 50 71 20", "adjusted 1, overloaded 0");
  assert_cues(bench, "set 50 72 20", "adjusted 1");
  assert_cues(bench, "set 90 0 9", "adjusted 0, adjusted 1, adjusted 2, tipped -15, overloaded 0");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/weigh/angles", test_angles);
  g_test_add_func("/weigh/the-limit-is-exact", test_the_limit_is_exact);
  g_test_add_func("/weigh/steps", test_steps_suit_the_values_and_stay_in_range);
  g_test_add_func("/high-low/seeds", test_seeds_keep_their_meaning);
  g_test_add_func("/high-low/both-endings", test_both_endings_on_every_level);
  g_test_add_func("/high-low/refusals-cost-nothing", test_refusals_cost_nothing);
  g_test_add_func("/high-low/coach/halves-the-range", test_coach_halves_the_range);
  g_test_add_func("/high-low/coach/keeps-its-word", test_coach_keeps_its_word);
  g_test_add_func("/high-low/marks", test_what_a_mark_is_worth);
  g_test_add_func("/high-low/covered", test_a_covered_dial_tells_only_the_side);
  g_test_add_func("/high-low/review/grades", test_guesses_are_graded_by_what_they_go_by);
  g_test_add_func("/high-low/review/good-reading", test_a_good_reading_is_never_a_gamble);
  g_test_add_func("/high-low/verdicts-are-fair", test_verdicts_are_fair);
  g_test_add_func("/high-low/set-up/hides-a-weight", test_set_up_hides_a_weight);
  g_test_add_func("/high-low/set-up/bad-positions", test_bad_positions_are_refused);
  g_test_add_func("/high-low/set-up/code", test_a_position_travels_in_a_code);
  g_test_add_func("/high-low/set-up/sample", test_the_set_up_sample_replays);
  g_test_add_func("/balance/cues", test_cues);
  return g_test_run();
}
