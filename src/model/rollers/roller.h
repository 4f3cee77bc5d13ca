/* What the solvers share: the list of clears, and the chance to win from one roll. */
#pragma once

#include "model/rollers/dice.h"

#define RK_MAX_ALL_CLEARS 69 /* the sets of twelve tiles that add up to 12 or less */

/* Every set of some tiles that one roll could clear. */
typedef struct {
  int count;
  RkTiles sets[RK_MAX_ALL_CLEARS];
  int totals[RK_MAX_ALL_CLEARS];
} RkAllClears;

void rk_all_clears_list(RkTiles tiles, RkAllClears *all);

/* The roller's chance to win after a clear that leaves `tiles`, holding `markers`. */
typedef double (*RkAfterClear)(void *solver, RkTiles tiles, int markers);

typedef struct {
  const RkAllClears *clears;
  bool insured;
  RkAfterClear after_clear;
  void *solver;
} RkRoller;

/* The chance to win for a player about to roll two dice, who then makes the best clear.
 * `after_bad_roll` is their chance after a bad roll: that with one marker fewer, or 0 if they hold
 * none. */
double rk_roller_chance(const RkRoller *roller, RkTiles tiles, int markers, double after_bad_roll);
