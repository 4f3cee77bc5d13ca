/* Plays out each rung of a season, under each style of toss-up, to see that the ladder rises. */
#include <stdio.h>
#include <stdlib.h>

#include "model/alloc.h"
#include "rollers/season-play-out.h"

#define MATCHES 10000
#define SLOW_MATCHES 1000 /* against a machine that solves the game for each move */

int main(void) {
  static const char *const styles[] = {"toss-ups=race", "toss-ups=turns", "toss-ups=coin"};
  double last[RK_COUNT(styles)] = {1, 1, 1};
  int status = EXIT_SUCCESS;
  printf("%-20s %8s %8s %8s\n", "matches won against", "race", "turns", "coin");
  for (RkMachine machine = 0; machine < RK_N_MACHINES; machine++) {
    const RkChallenger *challenger = rk_challenger(machine);
    const int matches = challenger->method == RK_METHOD_EXACT ? SLOW_MATCHES : MATCHES;
    printf("%-20s", challenger->name);
    for (int i = 0; i < RK_COUNT(styles); i++) {
      const double share = rk_test_play_out_rung(machine, styles[i], matches);
      printf(" %7.1f%%", 100 * share);
      status = share < last[i] ? status : EXIT_FAILURE;
      last[i] = share;
    }
    putchar('\n');
    fflush(stdout);
  }
  return status;
}
