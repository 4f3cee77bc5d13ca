#include "support/run-cli.h"

static void test_clears(void) {
  g_autofree char *eight = rk_test_cli("clears 8");
  g_assert_cmpstr(eight, ==, "8\n1+7\n2+6\n3+5\n1+2+5\n1+3+4\n");
  g_autofree char *none = rk_test_cli("clears 4 --tiles 1,2,5");
  g_assert_cmpstr(none, ==, "");
  rk_test_cli_prints("clears 12", "1+2+4+5");
  rk_test_cli_prints("clears 12 --tiles 1-12", "12\n2+10");
  rk_test_cli_prints("clears --tiles '5, 1-2' 8", "1+2+5");
}

static void test_odds(void) {
  rk_test_cli_prints("odds big-numbers", "win: 0.160663");
  rk_test_cli_prints("odds big-numbers --markers 1", "win: 0.247961");
  rk_test_cli_prints("odds big-numbers --no-insurance", "win: 0.071432");
  rk_test_cli_prints("odds shut-the-box", "win: 0.097614\nscore: 11.009209");
  rk_test_cli_prints("odds shut-the-box --tiles 1-12 --one-die never",
                     "win: 0.003622\nscore: 35.081421");
  rk_test_cli_prints("odds shut-the-box --tiles 7 --scoring count", "score: 0.833333");
  rk_test_cli_prints("odds show", "win: 0.500000\nroll: 0.521255\npass: 0.478745");
  rk_test_cli_prints("odds show --skill 0.75", "win: 0.733495\nroll: 0.746429\npass: 0.694694");
  rk_test_cli_prints("odds show --skill 75%", "win: 0.733495");
  rk_test_cli_prints("odds show --skill 0,75", "win: 0.733495");
  rk_test_cli_prints("odds show --tiles 2,5,9 --markers 1",
                     "win: 0.599018\nroll: 0.437516\npass: 0.760520");
  rk_test_cli_prints("odds show --tiles 2,5,9 --their-markers 1", "win: 0.400982");
  rk_test_cli_prints("odds show --markers 20 --their-markers 20", "win: 0.500000");
}

static void test_shares(void) {
  rk_test_cli_prints("odds shut-the-box --players 2",
                     "win: 0.097614\nscore: 11.009209\nshare: 0.496756");
  rk_test_cli_prints("odds shut-the-box --one-die never --beat 5", "share: 0.232935");
  rk_test_cli_prints("odds shut-the-box --tiles 7 --beat 7", "share: 0.583333");
  rk_test_cli_prints("odds shut-the-box --tiles 1-12 --scoring digits --beat 123456789101113",
                     "share: 1.000000");
}

static void test_bad_input(void) {
  rk_test_cli_refuses("odds shut-the-box --beat -1", "whole number from 0");
  rk_test_cli_refuses("odds shut-the-box --players 3", "from 1 to 2");
  rk_test_cli_refuses("odds shut-the-box --players 2 --beat 5", "give one of them");
  rk_test_cli_refuses("odds show --beat 5", "no option --beat");
  rk_test_cli_refuses("clears 13", "from 1 to 12");
  rk_test_cli_refuses("clears 7 --tiles 1,1", "different tiles");
  rk_test_cli_refuses("clears 7 --tiles 9-1", "9-1");
  rk_test_cli_refuses("clears 7 --tiles 3-", "3-");
  rk_test_cli_refuses("clears 7 --tiles ''", "--tiles");
  rk_test_cli_refuses("odds craps", "big-numbers, shut-the-box or show");
  rk_test_cli_refuses("odds show --tiles 1-12", "from 1 to 9");
  rk_test_cli_refuses("odds show --skill 1.5", "from 0 to 1");
  rk_test_cli_refuses("odds show --skill nan", "from 0 to 1");
  rk_test_cli_refuses("odds big-numbers --markers 21", "from 0 to 20");
  rk_test_cli_refuses("odds big-numbers --skill 0.5", "no option --skill");
  rk_test_cli_refuses("odds shut-the-box --one-die always", "never, low-total or no-high");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/cli/clears", test_clears);
  g_test_add_func("/dice/cli/odds", test_odds);
  g_test_add_func("/dice/cli/shares", test_shares);
  g_test_add_func("/dice/cli/bad-input", test_bad_input);
  return g_test_run();
}
