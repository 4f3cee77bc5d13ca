/* Odd Coin's rules: the adversary, the puzzles, Set Up and the review. */
#include <stdlib.h>

#include "model/coins/judge.h"
#include "model/coins/odd-coin.h"
#include "model/coins/refusals.h"
#include "model/coins/solver.h"
#include "model/history/review.h"
#include "support/play.h"
#include "support/refusals.h"

#define CLASSIC "level=7"
#define FOUR_A_SIDE "weigh 105 206 307 408"

static const RkOddCoin *game_of(const RkRecord *record) {
  return record->state;
}

static void play_best(RkRecord *record) {
  while (!rk_record_is_over(record)) {
    const RkMove move = rk_odd_coin_best_move(game_of(record));
    rk_assert_refusal(rk_record_play(record, &move), RK_OK);
  }
}

static void test_ladder(void) {
  static const int sizes[RK_N_COIN_LEVELS][2] = {{3, 1},  {9, 2},  {3, 2},  {4, 2},  {12, 1},
                                                 {12, 2}, {12, 3}, {13, 3}, {39, 2}, {39, 4}};
  for (int level = 0; level < RK_N_COIN_LEVELS; level++) {
    g_autofree char *rules = g_strdup_printf("level=%d", level + 1);
    g_autoptr(RkRecord) record = rk_test_start("odd-coin", rules, 1);
    g_assert_cmpint(game_of(record)->task.n_suspects, ==, sizes[level][0]);
    g_assert_cmpint(rk_odd_coin_weighings_left(game_of(record)), ==, sizes[level][1]);
  }
}

/* Neither can luck shorten a game, nor a puzzle be too hard for the weighings that it leaves. */
static void test_best_play_takes_every_weighing(void) {
  RkRng rng = {1};
  for (int i = 0; i < 400; i++) {
    g_autofree char *rules =
        g_strdup_printf("level=custom coins=%d fake=%s spare=%s given=%d", 3 + i % 38,
                        rk_flaw_word(1 + i % 3), i % 5 == 0 ? "yes" : "no", i / 38 % 4);
    g_autoptr(RkRecord) record = rk_test_start("odd-coin", rules, rk_rng_next(&rng));
    const int left = rk_odd_coin_weighings_left(game_of(record));
    g_assert_cmpint(left, >, 0);
    play_best(record);
    g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_WON);
    g_assert_cmpint(rk_record_summary(record).score, ==, left);
  }
}

static void test_seed_breaks_only_ties(void) {
  unsigned seen = 0;
  for (guint64 seed = 0; seed < 30; seed++) {
    g_autoptr(RkRecord) even = rk_test_start("odd-coin", CLASSIC, seed);
    g_autoptr(RkRecord) uneven = rk_record_copy(even);
    rk_test_play(even, FOUR_A_SIDE);
    seen |= 1U << (game_of(even)->weighings[0].tilt - RK_TILT_LEFT_DOWN);
    rk_test_play(uneven, "weigh 104 205 306");
    g_assert_cmpint(game_of(uneven)->weighings[0].tilt, ==, RK_TILT_LEVEL);
    g_assert_cmpint(rk_record_summary(uneven).foregone, ==, RK_OUTCOME_LOST);
  }
  g_assert_cmpuint(seen, ==, 7);
}

static void expect_puzzle(const char *rules, const char *weighings) {
  g_autoptr(RkRecord) record = rk_test_start("odd-coin", rules, 2026);
  RkText text = {0};
  for (int i = 0; i < game_of(record)->n_weighings; i++) {
    rk_coin_pans_write(&game_of(record)->weighings[i].pans, &text);
    rk_text_add_char(&text, '=');
    rk_text_add(&text, rk_coin_tilt_word(game_of(record)->weighings[i].tilt));
    rk_text_add_char(&text, ' ');
  }
  g_assert_cmpstr(text.chars, ==, weighings);
  free(text.chars);
}

static void test_a_seed_keeps_its_puzzle(void) {
  expect_puzzle("level=5", "1,5,11,12/2,3,9,10=right 2,9,11,12/4,5,7,8=left ");
  expect_puzzle("level=custom coins=20 given=2",
                "11,12,13,14,15,16,17,18/1,2,3,4,5,6,19,20=right 2,3,11,17,18/4,7,12,13,14=left ");
}

static void test_a_guess_loses_to_another_case(void) {
  for (int i = 0; i < 24; i++) {
    g_autoptr(RkRecord) record = rk_test_start("odd-coin", CLASSIC, (guint64)i);
    rk_test_play(record, FOUR_A_SIDE);
    const RkMove move = rk_coin_name_move((RkCoinCase){1 + i / 2, 1 + i % 2});
    rk_assert_refusal(rk_record_play(record, &move), RK_OK);
    g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_LOST);
    g_assert_true(rk_coin_cases_include(&game_of(record)->cases, game_of(record)->fake));
  }
}

static void test_refusals(void) {
  g_autoptr(RkRecord) record = rk_test_start("odd-coin", "level=custom fake=heavy spare=yes", 1);
  rk_assert_refusal(rk_test_try(record, "weigh 102 300"), &rk_refused_unequal_coins);
  rk_assert_refusal(rk_test_try(record, "weigh"), &rk_refused_no_coins_on_pans);
  rk_assert_refusal(rk_test_try(record, "weigh 101"), &rk_refused_coin_twice);
  rk_assert_refusal(rk_test_try(record, "load 114"), &rk_refused_no_such_coin);
  rk_assert_refusal(rk_test_try(record, "load -102"), &rk_refused_no_such_coin);
  rk_assert_refusal(rk_test_try(record, "light 1"), &rk_refused_fake_is_heavy);
  rk_assert_refusal(rk_test_try(record, "heavy 13"), &rk_refused_spare_is_true);
  rk_assert_refusal(rk_test_try(record, "mark 4 1"), &rk_refused_bad_values);
  g_assert_cmpint(rk_odd_coin_weighings_left(game_of(record)), ==, 3);
  rk_test_play(record, "weigh 102; weigh 102; weigh 102; load");
  rk_assert_refusal(rk_test_try(record, "weigh 102"), &rk_refused_no_weighings_left);
}

static void test_marks(void) {
  g_autoptr(RkRecord) first = rk_test_start("odd-coin", "", 1);
  rk_assert_refusal(rk_test_try(first, "mark 3 1"), &rk_refused_board_marks_coins);
  play_best(first);
  for (int coin = 1; coin <= 3; coin++)
    g_assert_cmpint(rk_odd_coin_mark(game_of(first), coin), ==,
                    coin == game_of(first)->fake.coin ? RK_COIN_MARKED_HEAVY : RK_COIN_MARKED_TRUE);

  g_autoptr(RkRecord) classic = rk_test_start("odd-coin", CLASSIC, 1);
  rk_test_play(classic, FOUR_A_SIDE "; mark 2 1 12");
  g_assert_cmpint(rk_odd_coin_mark(game_of(classic), 12), ==, RK_COIN_MARKED_LIGHT);
  g_assert_cmpint(rk_odd_coin_mark(game_of(classic), 2), ==, RK_COIN_UNMARKED);
}

static void test_review_finds_the_losing_weighing(void) {
  g_autoptr(RkRecord) record = rk_test_start("odd-coin", CLASSIC, 1);
  rk_test_play(record, FOUR_A_SIDE "; load 102; weigh 102; weigh 304; heavy 1");
  g_assert_cmpint(rk_odd_coin_losing_weighing(game_of(record)), ==, 2);
  RkReview *review = rk_review_new(record, NULL);
  g_assert_cmpint(review->n_steps, ==, 4);
  g_assert_cmpint(review->steps[0].grade, ==, RK_GRADE_BEST);
  g_assert_cmpint(review->steps[1].grade, ==, RK_GRADE_MISTAKE);
  g_assert_cmpint(review->steps[2].grade, ==, RK_GRADE_FORCED);
  rk_record_seek(record, review->steps[1].move);
  rk_assert_refusal(rk_record_play(record, &review->steps[1].verdict.best_move), RK_OK);
  g_assert_true(rk_odd_coin_can_be_won(game_of(record)));
  rk_review_free(review);
}

static void test_set_up_chooses_results(void) {
  g_autoptr(RkRecord) plain = rk_test_start("odd-coin", CLASSIC, 1);
  g_autoptr(RkRecord) draft = rk_record_new_draft(plain->game, &plain->rules, 1, NULL);
  rk_test_play(draft, "weigh 104 205 306");
  const RkMove move = rk_odd_coin_next_result_move(game_of(draft), 0);
  rk_assert_refusal(rk_record_play(draft, &move), RK_OK);
  g_autoptr(RkRecord) record = rk_record_from_here(draft, NULL);
  g_assert_cmpint(game_of(record)->weighings[0].tilt, ==, RK_TILT_RIGHT_DOWN);
  play_best(record);
  g_assert_true(rk_odd_coin_is_won(game_of(record)));

  RkRefusal refusal = RK_OK;
  rk_test_play(draft, "results 0 0");
  g_assert_null(rk_record_from_here(draft, &refusal));
  rk_assert_refusal(refusal, &rk_refused_result_without_weighing);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/odd-coin/ladder", test_ladder);
  g_test_add_func("/odd-coin/best-play-takes-every-weighing", test_best_play_takes_every_weighing);
  g_test_add_func("/odd-coin/seed-breaks-only-ties", test_seed_breaks_only_ties);
  g_test_add_func("/odd-coin/a-guess-loses-to-another-case", test_a_guess_loses_to_another_case);
  g_test_add_func("/odd-coin/refusals", test_refusals);
  g_test_add_func("/odd-coin/marks", test_marks);
  g_test_add_func("/odd-coin/review", test_review_finds_the_losing_weighing);
  g_test_add_func("/odd-coin/set-up-chooses-results", test_set_up_chooses_results);
  g_test_add_func("/odd-coin/a-seed-keeps-its-puzzle", test_a_seed_keeps_its_puzzle);
  return g_test_run();
}
