#include "support/run-cli.h"

static void test_prints(void) {
  rk_test_cli_prints("equation '2x + 3 = 11'", "x: 4\nmoves: 2\nstep 1: 2x = 8\nstep 2: x = 4");
  rk_test_cli_prints("equation '4x - 5 = x + 7'", "x: 4\nmoves: 3");
  rk_test_cli_prints("equation 'x = y + 2 and x + 2y = 11'", "x: 5\ny: 3\nmoves: 4");
  rk_test_cli_prints("equation x=y+2 x+2y=11", "x: 5\ny: 3");
  rk_test_cli_prints("equation 18 = 3X", "x: 6\nmoves: 1");
  rk_test_cli_prints("equation -3+2x=5", "x: 4\nmoves: 2");
  rk_test_cli_prints("equation x=5", "x: 5\nmoves: 0");
}

static void test_refuses(void) {
  rk_test_cli_refuses("equation", "too few");
  rk_test_cli_refuses("equation ' '", "need an equation");
#ifndef G_OS_WIN32 /* where g_spawn drops an empty argument before the program sees it */
  rk_test_cli_refuses("equation ''", "need an equation");
#endif
  rk_test_cli_refuses("equation 'x + 1 = x'", "x + 1 = x: That has no answer");
  rk_test_cli_refuses("equation 2x=x+x", "many answers");
  rk_test_cli_refuses("equation 2x=7", "not a whole weight");
  rk_test_cli_refuses("equation 50x=100", "does not fit on the pans");
  rk_test_cli_refuses("equation 2x+3", "equals sign");
  rk_test_cli_refuses("equation x=5 --quickly", "no option");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/equation/prints", test_prints);
  g_test_add_func("/cli/equation/refuses", test_refuses);
  return g_test_run();
}
