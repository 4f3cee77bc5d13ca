/* The last turn of Shut the Box, solved against many scores at once. The first of two players needs
 * it for every score that they could set, and by digits there are thousands. */
#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"
#include "model/rollers/odds.h"
#include "model/rollers/roller.h"

/* Targets share the walk over the clears, in batches of a fixed size that compilers vectorise. */
#define BATCH 32

typedef struct {
  double of[BATCH];
} Shares;

typedef struct {
  RkAllClears clears;
  RkOneDie rule;
  RkBoxGoal scoring;
  int64_t targets[BATCH];
  Shares *shares; /* by tiles, before the roll */
} Solver;

static void keep_higher(Shares *restrict kept, const Shares *restrict other) {
  for (int i = 0; i < BATCH; i++)
    kept->of[i] = other->of[i] > kept->of[i] ? other->of[i] : kept->of[i];
}

static Shares roll(const Shares by_total[RK_MAX_ROLL + 1], int n_dice) {
  Shares sum = {0};
  for (int total = n_dice; total <= n_dice * RK_DIE_FACES; total++) {
    const double chance = (double)rk_dice_ways(n_dice, total) / RK_DICE_WAYS;
    for (int i = 0; i < BATCH; i++)
      sum.of[i] += chance * by_total[total].of[i];
  }
  return sum;
}

static Shares work_out(const Solver *solver, RkTiles tiles) {
  const int64_t score = rk_box_score(solver->scoring, tiles);
  Shares stuck;
  for (int i = 0; i < BATCH; i++)
    stuck.of[i] = score < solver->targets[i] ? 1 : score == solver->targets[i] ? 0.5 : 0;
  if (tiles == 0)
    return stuck;

  /* Any clear lowers the score, so none is worth less than being stuck. */
  Shares by_total[RK_MAX_ROLL + 1];
  for (int total = 1; total <= RK_MAX_ROLL; total++)
    by_total[total] = stuck;
  const RkAllClears *clears = &solver->clears;
  for (int i = 0; i < clears->count; i++)
    if (rk_tiles_include(tiles, clears->sets[i]))
      keep_higher(&by_total[clears->totals[i]], &solver->shares[tiles & ~clears->sets[i]]);

  Shares best = roll(by_total, 2);
  if (rk_one_die_allowed(solver->rule, tiles)) {
    const Shares one_die = roll(by_total, 1);
    keep_higher(&best, &one_die);
  }
  return best;
}

void rk_box_chase(RkTiles tiles, RkOneDie rule, RkBoxGoal scoring, const int64_t *targets,
                  int count, double *shares) {
  Solver solver = {.rule = rule, .scoring = scoring, .shares = rk_alloc(tiles + 1, sizeof(Shares))};
  rk_all_clears_list(tiles, &solver.clears);
  for (int first = 0; first < count; first += BATCH) {
    const size_t size = (size_t)(count - first < BATCH ? count - first : BATCH);
    memcpy(solver.targets, targets + first, size * sizeof *targets);
    for (RkTiles part = 0; part <= tiles; part++)
      if (rk_tiles_include(tiles, part))
        solver.shares[part] = work_out(&solver, part);
    memcpy(shares + first, solver.shares[tiles].of, size * sizeof *shares);
  }
  free(solver.shares);
}
