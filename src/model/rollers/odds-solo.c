#include <stdlib.h>

#include "model/alloc.h"
#include "model/rollers/odds.h"
#include "model/rollers/roller.h"

typedef struct {
  bool known;
  double chance;
} Entry;

typedef struct {
  RkAllClears clears;
  bool insured;
  Entry (*entries)[1 << RK_BOARD_TILES]; /* by markers, then tiles */
} Solver;

static double solve(void *data, RkTiles tiles, int markers) {
  Solver *solver = data;
  if (tiles == 0)
    return 1;
  Entry *entry = &solver->entries[markers][tiles];
  if (!entry->known) {
    const RkRoller roller = {&solver->clears, solver->insured, solve, solver};
    const double after_bad_roll = markers > 0 ? solve(solver, tiles, markers - 1) : 0;
    *entry = (Entry){true, rk_roller_chance(&roller, tiles, markers, after_bad_roll)};
  }
  return entry->chance;
}

RkDiceAdvice rk_solo_advise(RkSolo solo, int owed) {
  /* Each marker still to be earned takes a tile with it. */
  const int most_markers = solo.markers + rk_tiles_count(solo.tiles);
  Solver solver = {.insured = solo.insured};
  solver.entries = rk_alloc((size_t)most_markers + 1, sizeof *solver.entries);
  rk_all_clears_list(solo.tiles, &solver.clears);

  RkDiceAdvice advice = {.measure = RK_MEASURE_WIN_CHANCE};
  if (owed == 0)
    rk_dice_advice_add(&advice,
                       (RkDiceChoice){RK_DICE_ROLL, 0, solve(&solver, solo.tiles, solo.markers)});
  const RkClears clears = rk_tiles_clears(solo.tiles, owed);
  for (int i = 0; i < clears.count; i++) {
    const double chance = solve(&solver, solo.tiles & ~clears.sets[i], solo.markers);
    rk_dice_advice_add(&advice, (RkDiceChoice){RK_DICE_CLEAR, clears.sets[i], chance});
  }
  free(solver.entries);
  return advice;
}
