/* What the solvers share: the list of clears, and the worth of a roll with insurance. */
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

/* The chance to win for a player about to roll two dice, who clears as well as can be.
 * `after_bad_roll` is their chance when a bad roll has cost a marker, or with none, the game. */
double rk_roller_chance(const RkRoller *roller, RkTiles tiles, int markers, double after_bad_roll);
