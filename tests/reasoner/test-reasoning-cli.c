#include "support/run-cli.h"

static void test_explain(void) {
  rk_test_cli_prints("explain --length 3 682=10 614=1 206=2 738=0 780=1",
                     "step 1: 4 => 378<=0\n"
                     "why 1: Row 4 has no right digit. So 3, 7 and 8 are out.\n"
                     "step 2: 2 => 1!2 4!3 6!1\n"
                     "step 3: 1 => 2@3\n"
                     "codes: 1");
  rk_test_cli_prints("explain 1234=0A2B 5678 = 1 hit", "step 3: 1,2 => 09=1\ncodes: 504");
  rk_test_cli_prints("explain --symbols 6 --first 1 --repeats 6666=20", "step 1: 1 => 6>=2");
  g_autofree char *nothing = rk_test_cli("explain");
  g_assert_cmpstr(nothing, ==, "codes: 5040\n");
}

static void test_puzzle_is_explained(void) {
  for (int level = 1; level <= 5; level++) {
    g_autofree char *command = g_strdup_printf("puzzle --length 3 --level %d --seed 7", level);
    g_autofree char *puzzle = rk_test_cli(command);
    g_autofree char *again = rk_test_cli(command);
    g_assert_cmpstr(puzzle, ==, again);
    g_assert_true(
        g_regex_match_simple("^(clue \\d: \\d{3}=\\d+\n)+answer: \\d{3}\n", puzzle, 0, 0));

    g_autoptr(GRegex) names = g_regex_new("clue \\d:|answer:.*", G_REGEX_DOTALL, 0, NULL);
    g_autofree char *clues = g_regex_replace(names, puzzle, -1, 0, "", 0, NULL);
    g_autofree char *explain = g_strconcat("explain --length 3 ", clues, NULL);
    rk_test_cli_prints(explain, "codes: 1");
  }
}

static void test_refusals(void) {
  rk_test_cli_refuses("explain 0123=0 0124=20", "0124=20: no code fits");
  rk_test_cli_refuses("explain 0123", "GUESS=SCORE");
  rk_test_cli_refuses("explain 682=10", "--length is 4");
  rk_test_cli_refuses("puzzle --level 6", "--level");
  rk_test_cli_refuses("puzzle --level 2 --lesson 2", "--lesson is for --level 1");
  rk_test_cli_refuses("puzzle --seed -1", "--seed");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/explain", test_explain);
  g_test_add_func("/puzzle-is-explained", test_puzzle_is_explained);
  g_test_add_func("/refusals", test_refusals);
  return g_test_run();
}
