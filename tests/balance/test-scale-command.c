#include "support/run-cli.h"

static void test_prints(void) {
  rk_test_cli_prints("scale 10 99", "angle: 41.669083\ndrawable: yes");
  rk_test_cli_prints("scale 54 55", "angle: 0.572939");
  rk_test_cli_prints("scale 55 54", "angle: -0.572939");
  rk_test_cli_prints("scale 7 7", "angle: 0.000000");
  rk_test_cli_prints("scale 0,1 0.4 --arm 0,3", "angle: 45.000000\ndrawable: yes");
  rk_test_cli_prints("scale 200 0", "angle: -63.434949\ndrawable: no\nshortest-arm: 200");
}

static void test_refuses(void) {
  rk_test_cli_refuses("scale 1", "too few");
  rk_test_cli_refuses("scale -1 5", "-1: A weight has to be 0 or more");
  rk_test_cli_refuses("scale 1 5 --arm 0", "longer than 0");
  rk_test_cli_refuses("scale 1 nan", "nan: That is not a number");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/scale/prints", test_prints);
  g_test_add_func("/cli/scale/refuses", test_refuses);
  return g_test_run();
}
