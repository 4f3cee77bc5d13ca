/* Solves each dice game from nothing, and sets the time against one frame at 60 a second. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "model/alloc.h"
#include "model/rollers/box-players.h"
#include "model/rollers/reasons.h"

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

/* The stakes of the turn, and then the advice. */
static double solve_to_win(int n_tiles, RkBoxGoal scoring, int n_players, int player) {
  const RkBoxPosition position = {n_tiles,
                                  RK_ONE_DIE_NO_HIGH,
                                  scoring,
                                  n_players,
                                  .n_rounds = 1,
                                  .first_tiles = rk_tiles_up_to(n_tiles),
                                  .rack = rk_rack_new(n_tiles),
                                  .player = player,
                                  .scores = {player > 0 ? 10 : 0}};
  RkBoxStakes *stakes = rk_box_stakes_new(&position, position.first_tiles);
  const RkDiceTerms terms = rk_box_terms_to_win(&position, stakes);
  const double share = rk_box_advise_on(&position, &terms).value;
  free(stakes);
  return share;
}

static double solve_last(void) {
  return solve_to_win(RK_BOARD_TILES, RK_BOX_SUM, 2, 1);
}

static double solve_first(void) {
  return solve_to_win(RK_BOARD_TILES, RK_BOX_SUM, 2, 0);
}

static double solve_first_by_digits(void) {
  return solve_to_win(RK_BOARD_TILES, RK_BOX_DIGITS, 2, 0);
}

static double solve_first_of_four(void) {
  return solve_to_win(RK_BOARD_TILES, RK_BOX_DIGITS, 4, 0);
}

static double solve_first_of_twelve(void) {
  return solve_to_win(RK_MAX_TILE, RK_BOX_DIGITS, 2, 0);
}

/* No roll fails after either clear, so the reason has to look ahead. */
static double find_reason(void) {
  const RkDiceTerms terms = {RK_CONTEST_DUEL, true, .markers = 1, .skill = 0.5};
  const RkTiles tiles = rk_tiles_up_to(RK_BOARD_TILES);
  const RkDiceAdvice advice = rk_terms_advise(&terms, tiles, 9);
  return rk_reason_compare(&terms, tiles, &advice, rk_tile(9)).why;
}

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(void) {
  static const struct {
    const char *name;
    double (*solve)(void);
    bool is_on_worker; /* so no frame waits for it */
  } cases[] = {
      {"Big Numbers, 3 markers", solve_big_numbers},
      {"The Show, full board", solve_show},
      {"Shut the Box, 12 tiles, to shut", solve_shutting},
      {"Shut the Box, 12 tiles, digits", solve_digits},
      {"To win, 9 tiles, last player", solve_last},
      {"To win, 9 tiles, first of two", solve_first},
      {"  the same, by digits", solve_first_by_digits},
      {"  first of four, by digits", solve_first_of_four},
      {"To win, 12 tiles, first, digits", solve_first_of_twelve, true},
      {"A clear and its reason, The Show", find_reason},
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
    if (median >= FRAME_MILLISECONDS && !cases[i].is_on_worker)
      status = EXIT_FAILURE;
  }
  return status;
}
