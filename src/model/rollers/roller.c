#include "model/rollers/roller.h"

void rk_all_clears_list(RkTiles tiles, RkAllClears *all) {
  all->count = 0;
  for (int total = 1; total <= RK_MAX_ROLL; total++) {
    const RkClears clears = rk_tiles_clears(tiles, total);
    for (int i = 0; i < clears.count; i++) {
      all->sets[all->count] = clears.sets[i];
      all->totals[all->count++] = total;
    }
  }
}

static void keep_best(double *best, double chance) {
  if (chance > *best)
    *best = chance;
}

static bool can_earn_marker(const RkRoller *roller, int total) {
  return roller->insured && total % 2 == 0;
}

double rk_roller_chance(const RkRoller *roller, RkTiles tiles, int markers, double after_bad_roll) {
  bool is_good[RK_MAX_ROLL + 1] = {false};
  double plain[RK_MAX_ROLL + 1] = {0};
  double doubled[RK_MAX_ROLL + 1] = {0};
  const RkAllClears *clears = roller->clears;
  for (int i = 0; i < clears->count; i++) {
    const int total = clears->totals[i];
    if (total < 2 || !rk_tiles_include(tiles, clears->sets[i]))
      continue;
    const RkTiles left = tiles & ~clears->sets[i];
    is_good[total] = true;
    keep_best(&plain[total], left == 0 ? 1 : roller->after_clear(roller->solver, left, markers));
    if (can_earn_marker(roller, total))
      keep_best(&doubled[total],
                left == 0 ? 1 : roller->after_clear(roller->solver, left, markers + 1));
  }

  /* A bad double pays for itself and changes nothing, so it counts as never having been rolled. */
  double sum = 0;
  int cases = RK_DICE_WAYS;
  for (int total = 2; total <= RK_MAX_ROLL; total++) {
    const int doubles = can_earn_marker(roller, total) ? 1 : 0;
    const int others = rk_dice_ways(2, total) - doubles;
    if (is_good[total]) {
      sum += others * plain[total] + doubles * doubled[total];
    } else {
      sum += others * after_bad_roll;
      cases -= doubles;
    }
  }
  return sum / cases;
}
