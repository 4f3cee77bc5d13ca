#include "support/run-cli.h"

static void test_prints(void) {
  rk_test_cli_prints("coins 12", "cases: 24\nweighings: 3\nweigh: 1,2,3,4/5,6,7,8");
  rk_test_cli_prints("coins 13", "cases: 26\nweighings: 4");
  rk_test_cli_prints("coins 13 --true 1", "weighings: 3\nweigh: 1,2,3,4,5/6,7,8,9,14");
  rk_test_cli_prints("coins 1 --true 1", "cases: 2\nweighings: 1\nweigh: 1/2");
  rk_test_cli_prints("coins 81 --fake light", "cases: 81\nweighings: 4");
  rk_test_cli_prints("coins 12 1,2,3/4,5,6=level", "cases: 12\nweighings: 3");
  rk_test_cli_prints("coins 12 1,2,3,4/5,6,7,8=level 9,10/11,12=left", "cases: 4\nweighings: 2");
  rk_test_cli_prints("coins 3 --fake heavy 1/2=right", "cases: 1\nweighings: 0\nfake: 2 heavy");
  rk_test_cli_prints("coins 3 '1 / 2 = LEFT' 1/3=level", "fake: 2 light");
}

static void test_refuses(void) {
  rk_test_cli_refuses("coins", "too few");
  rk_test_cli_refuses("coins 0", "from 1 to 150");
  rk_test_cli_refuses("coins twelve", "whole number");
  rk_test_cli_refuses("coins 12 --true -1", "--true must be");
  rk_test_cli_refuses("coins 12 --fake odd", "heavy, light or either");
  rk_test_cli_refuses("coins 1", "without a true coin");
  rk_test_cli_refuses("coins 2", "without a true coin");
  rk_test_cli_refuses("coins 2 1/2=left", "without a true coin");
  rk_test_cli_refuses("coins 12 1,2/3=left", "equally many");
  rk_test_cli_refuses("coins 12 /=level", "some coins");
  rk_test_cli_refuses("coins 12 1/1=left", "once");
  rk_test_cli_refuses("coins 12 1/13=left", "no coin with that number");
  rk_test_cli_refuses("coins 12 0/1=left", "no coin with that number");
  rk_test_cli_refuses("coins 12 1/2", "1/2: A weighing is like");
  rk_test_cli_refuses("coins 12 1/2=up", "left, right or level");
  rk_test_cli_refuses("coins 12 1/2/3=left", "is like");
  rk_test_cli_refuses("coins 12 1/99999999999999999999=left", "is like");
  rk_test_cli_refuses("coins 12 1/2=left 1/2=level", "1/2=level: No case fits");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cli/coins/prints", test_prints);
  g_test_add_func("/cli/coins/refuses", test_refuses);
  return g_test_run();
}
