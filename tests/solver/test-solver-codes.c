#include "solver/solver-support.h"

static void test_sizes(void) {
  g_assert_cmpint(rk_code_size_check(RK_CODE_SIZE_DEFAULT), ==, RK_SIZE_OK);
  g_assert_cmpint(rk_code_size_check((RkCodeSize){6, 2, true}), ==, RK_SIZE_OK);
  g_assert_cmpint(rk_code_size_check((RkCodeSize){2, 6, true}), ==, RK_SIZE_BAD_LENGTH);
  g_assert_cmpint(rk_code_size_check((RkCodeSize){7, 9, true}), ==, RK_SIZE_BAD_LENGTH);
  g_assert_cmpint(rk_code_size_check((RkCodeSize){4, 1, true}), ==, RK_SIZE_BAD_SYMBOLS);
  g_assert_cmpint(rk_code_size_check((RkCodeSize){4, 11, true}), ==, RK_SIZE_BAD_SYMBOLS);
  g_assert_cmpint(rk_code_size_check((RkCodeSize){5, 4, false}), ==, RK_SIZE_TOO_FEW_SYMBOLS);
  g_assert_cmpuint(rk_code_count(RK_CODE_SIZE_DEFAULT), ==, 5040);
  g_assert_cmpuint(rk_code_count((RkCodeSize){6, 10, true}), ==, 1000000);
}

static void test_text(void) {
  char text[RK_CODE_TEXT_SIZE];
  g_assert_cmpstr(rk_code_format(rk_test_code("0012"), text), ==, "0012");
  const char *const bad[] = {"", "1234567", "12a4", "-123", "12 3"};
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    RkCode code;
    g_assert_false(rk_code_parse(bad[i], &code));
  }
}

static void test_faults(void) {
  const RkCodeSize size = {4, 6, false};
  int digit = -1;
  g_assert_cmpint(rk_code_check(size, rk_test_code("012"), NULL), ==, RK_CODE_WRONG_LENGTH);
  g_assert_cmpint(rk_code_check(size, rk_test_code("0162"), &digit), ==, RK_CODE_DIGIT_TOO_HIGH);
  g_assert_cmpint(digit, ==, 6);
  g_assert_cmpint(rk_code_check(size, rk_test_code("3103"), &digit), ==, RK_CODE_REPEATED_DIGIT);
  g_assert_cmpint(digit, ==, 3);
}

static void test_numbering(void) {
  for (RkCodeRules rules = {0}; rk_test_next_rules(&rules);) {
    if (rk_test_guess_count(rules) > 50000 && !g_test_slow())
      continue;
    uint32_t index = 0;
    RkCode code = rk_code_at(rules.size, 0);
    do {
      g_assert_cmpint(rk_code_check(rules.size, code, NULL), ==, RK_CODE_OK);
      g_assert_true(rk_code_equal(code, rk_code_at(rules.size, index)));
      g_assert_cmpuint(rk_code_index(rules.size, code), ==, index);
      index++;
    } while (rk_code_next(rules.size, &code));
    g_assert_cmpuint(index, ==, rk_code_count(rules.size));
  }
}

static void test_scores(void) {
  static const struct {
    const char *secret;
    const char *guess;
    int standard;
    int calculator;
  } cases[] = {
      {"4271", "1234", 12, 12}, {"0123", "0132", 22, 22}, {"1234", "1111", 10, 13},
      {"1234", "1122", 11, 13}, {"1234", "1233", 30, 31}, {"0312", "3333", 10, 13},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    const RkCode secret = rk_test_code(cases[i].secret);
    const RkCode guess = rk_test_code(cases[i].guess);
    g_assert_cmpint(rk_score_number(rk_score(secret, guess, RK_SCORING_STANDARD)), ==,
                    cases[i].standard);
    g_assert_cmpint(rk_score_number(rk_score(secret, guess, RK_SCORING_CALCULATOR)), ==,
                    cases[i].calculator);
  }
}

static void test_possible_scores(void) {
  enum {
    NUMBERS = 80
  };
  for (RkCodeRules rules = {0}; rk_test_next_rules(&rules);) {
    /* Without repeats all secrets are alike, so one of them will do. */
    const uint32_t secrets = rules.size.repeats ? rk_code_count(rules.size) : 1;
    if ((uint64_t)secrets * rk_test_guess_count(rules) > 1100000)
      continue;
    bool seen[NUMBERS] = {false};
    const RkCodeSize guess_size = rk_code_rules_guess_size(rules);
    for (uint32_t i = 0; i < secrets; i++) {
      const RkCode secret = rk_code_at(rules.size, i);
      RkCode guess = rk_code_at(guess_size, 0);
      do
        seen[rk_score_number(rk_score(secret, guess, rules.scoring))] = true;
      while (rk_code_next(guess_size, &guess));
    }
    for (int number = 0; number < NUMBERS; number++)
      g_assert_cmpint(rk_score_possible(rules, rk_score_from_number(number)), ==, seen[number]);
  }
}

static void test_filter(void) {
  const RkClue clues[] = {{rk_test_code("0123"), {0, 2}}, {rk_test_code("4567"), {1, 1}}};
  const RkCodePosition position = {{RK_CODE_SIZE_DEFAULT}, clues, 2};
  RkCode first;
  g_assert_cmpuint(rk_code_filter(&position, &first, 1), ==, 168);
  g_assert_true(rk_code_equal(first, rk_test_code("1047")));
  g_assert_cmpuint(rk_code_first_broken_clue(&position, rk_test_code("1089")), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/codes/sizes", test_sizes);
  g_test_add_func("/codes/text", test_text);
  g_test_add_func("/codes/faults", test_faults);
  g_test_add_func("/codes/numbering", test_numbering);
  g_test_add_func("/codes/scores", test_scores);
  g_test_add_func("/codes/possible-scores", test_possible_scores);
  g_test_add_func("/codes/filter", test_filter);
  return g_test_run();
}
