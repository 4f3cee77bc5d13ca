/* Solves each dice game from nothing, and sets the time against one frame at 60 a second. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "model/alloc.h"
#include "model/rollers/odds.h"

#define FRAME_MILLISECONDS 16.0
#define RUNS 101

static double solve_big_numbers(void) {
  return rk_solo_advise((RkSolo){rk_tiles_up_to(RK_BOARD_TILES), 3, true}, 0).value;
}

static double solve_show(void) {
  return rk_duel_odds((RkDuel){rk_tiles_up_to(RK_BOARD_TILES), 0, 0, true, 0.75}).before_toss_up;
}

static double solve_shutting(void) {
  return rk_box_advise_turn(rk_tiles_up_to(RK_MAX_TILE), RK_ONE_DIE_NO_HIGH, RK_BOX_SHUT, 0).value;
}

static double solve_digits(void) {
  return rk_box_advise_turn(rk_tiles_up_to(RK_MAX_TILE), RK_ONE_DIE_NO_HIGH, RK_BOX_DIGITS, 0)
      .value;
}

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(void) {
  static const struct {
    const char *name;
    double (*solve)(void);
  } cases[] = {
      {"Big Numbers, 3 markers", solve_big_numbers},
      {"The Show, full board", solve_show},
      {"Shut the Box, 12 tiles, to shut", solve_shutting},
      {"Shut the Box, 12 tiles, digits", solve_digits},
  };
  int status = EXIT_SUCCESS;
  printf("%-32s %10s %10s %9s\n", "position", "median ms", "worst ms", "of frame");
  for (int i = 0; i < RK_COUNT(cases); i++) {
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
      const clock_t start = clock();
      if (!(cases[i].solve() > 0))
        return EXIT_FAILURE;
      times[run] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    qsort(times, RUNS, sizeof times[0], compare_times);
    const double median = times[RUNS / 2];
    printf("%-32s %10.2f %10.2f %8.0f%%\n", cases[i].name, median, times[RUNS - 1],
           100 * median / FRAME_MILLISECONDS);
    if (median >= FRAME_MILLISECONDS)
      status = EXIT_FAILURE;
  }
  return status;
}
