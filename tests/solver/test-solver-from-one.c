/* A game whose digits count from 1 is the game from 0, with each digit one higher. */
#include "model/solver/coach.h"
#include "model/solver/from-zero.h"
#include "model/solver/strategy.h"
#include "solver-support.h"

enum {
  MOST_GUESSES = 400 /* in a size, so that every search is quick */
};

static RkTestGame raised(RkTestGame game) {
  game.rules.size.first = 1;
  for (size_t i = 0; i < game.count; i++)
    game.clues[i].guess = rk_code_shift(game.clues[i].guess, 1);
  return game;
}

static void assert_one_higher(RkCode high, RkCode low) {
  g_assert_cmpint(high.length, ==, low.length);
  for (int place = 0; place < low.length; place++)
    g_assert_cmpint(high.digits[place], ==, low.digits[place] + 1);
}

static void assert_same_advice(const RkAdvice *high, const RkAdvice *low) {
  assert_one_higher(high->guess, low->guess);
  g_assert_cmpuint(high->codes, ==, low->codes);
  g_assert_cmpuint(high->total, ==, low->total);
  g_assert_cmpuint(high->parts, ==, low->parts);
  g_assert_cmpuint(high->largest_part, ==, low->largest_part);
  g_assert_true(high->proved == low->proved && high->could_win == low->could_win);
}

static void keep_first(const RkAdvice *so_far, void *data) {
  RkAdvice *first = data;
  if (first->codes == 0)
    *first = *so_far;
}

static void compare(const RkTestGame *game, RkRng *rng) {
  const RkTestGame from_one = raised(*game);
  const RkCodePosition positions[] = {rk_test_position(game), rk_test_position(&from_one)};
  const RkCode guess = rk_test_random_code(rng, rk_code_rules_guess_size(game->rules));
  RkAdvice early[2] = {0}, best[2], value[2];
  RkCode played[2][RK_STRATEGY_COUNT];
  for (int first = 0; first < 2; first++) {
    const RkCodePosition *position = &positions[first];
    const RkSolveWatch watch = {.advice = keep_first, .data = &early[first]};
    rk_coach_advise(position, RK_EFFORT_REVIEW, &watch, &best[first]);
    rk_coach_value(position, rk_code_shift(guess, first), RK_EFFORT_REVIEW, NULL, &value[first]);
    for (int strategy = 0; strategy < RK_STRATEGY_COUNT; strategy++)
      rk_strategy_guess((RkStrategy)strategy, position, NULL, &played[first][strategy]);
  }
  assert_same_advice(&early[1], &early[0]);
  assert_same_advice(&best[1], &best[0]);
  assert_same_advice(&value[1], &value[0]);
  for (int strategy = 0; strategy < RK_STRATEGY_COUNT; strategy++)
    assert_one_higher(played[1][strategy], played[0][strategy]);
}

static void test_small_sizes(void) {
  RkRng rng = {1};
  for (RkCodeRules rules = {0}; rk_test_next_rules(&rules);) {
    if (rules.size.symbols == RK_CODE_MAX_SYMBOLS || rk_test_guess_count(rules) > MOST_GUESSES)
      continue;
    for (int guesses = 1; guesses <= 3; guesses++) {
      const RkTestGame game = rk_test_random_game(&rng, rules, guesses);
      compare(&game, &rng);
    }
  }
}

static void test_nine_digits(void) {
  RkRng rng = {2};
  for (int round = 0; round < 10; round++) {
    const RkTestGame game = rk_test_random_game(&rng, (RkCodeRules){{4, 9, round % 2}}, 3);
    compare(&game, &rng);
  }
}

static void test_the_book_serves_both(void) {
  const RkCodePosition start = {.rules.size = {5, 8, true, .first = 1}};
  RkAdvice high, low;
  rk_coach_advise(&start, RK_EFFORT_REVIEW, NULL, &high);
  rk_coach_advise(&(RkCodePosition){.rules.size = {5, 8, true}}, RK_EFFORT_REVIEW, NULL, &low);
  assert_same_advice(&high, &low);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/from-one/small-sizes", test_small_sizes);
  g_test_add_func("/from-one/nine-digits", test_nine_digits);
  g_test_add_func("/from-one/the-book-serves-both", test_the_book_serves_both);
  return g_test_run();
}
