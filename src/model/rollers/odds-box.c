#include <math.h>
#include <stdlib.h>

#include "model/alloc.h"
#include "model/rollers/odds.h"
#include "model/rollers/roller.h"

/* Every goal is solved as a cost to keep low. That of shutting the box is minus its chance. */
typedef struct {
  RkAllClears clears;
  RkOneDie rule;
  RkBoxGoal goal;
  double costs[1 << RK_MAX_TILE]; /* by tiles, before the roll */
} Solver;

typedef struct {
  double two_dice;
  double one_die; /* infinite where the rule forbids it */
} RollCosts;

bool rk_one_die_allowed(RkOneDie rule, RkTiles tiles) {
  if (rule == RK_ONE_DIE_LOW_TOTAL)
    return rk_tiles_sum(tiles) <= RK_DIE_FACES;
  return rule == RK_ONE_DIE_NO_HIGH && rk_tiles_include(rk_tiles_up_to(RK_DIE_FACES), tiles);
}

int64_t rk_box_score(RkBoxGoal scoring, RkTiles tiles) {
  if (scoring == RK_BOX_DIGITS)
    return rk_tiles_digits(tiles);
  return scoring == RK_BOX_COUNT ? rk_tiles_count(tiles) : rk_tiles_sum(tiles);
}

static double final_cost(RkBoxGoal goal, RkTiles tiles) {
  if (goal == RK_BOX_SHUT)
    return tiles == 0 ? -1 : 0;
  return (double)rk_box_score(goal, tiles);
}

static RollCosts roll_costs(const Solver *solver, RkTiles tiles) {
  double least[RK_MAX_ROLL + 1];
  for (int total = 0; total <= RK_MAX_ROLL; total++)
    least[total] = HUGE_VAL;
  for (int i = 0; i < solver->clears.count; i++) {
    const RkTiles set = solver->clears.sets[i];
    double *cost = &least[solver->clears.totals[i]];
    if (rk_tiles_include(tiles, set) && solver->costs[tiles & ~set] < *cost)
      *cost = solver->costs[tiles & ~set];
  }

  const double stuck = final_cost(solver->goal, tiles);
  RollCosts sums = {0};
  for (int total = 1; total <= RK_MAX_ROLL; total++) {
    const double cost = least[total] < HUGE_VAL ? least[total] : stuck;
    sums.two_dice += rk_dice_ways(2, total) * cost;
    sums.one_die += rk_dice_ways(1, total) * cost;
  }
  const bool one_die = rk_one_die_allowed(solver->rule, tiles);
  return (RollCosts){sums.two_dice / RK_DICE_WAYS,
                     one_die ? sums.one_die / RK_DICE_WAYS : HUGE_VAL};
}

/* A set of tiles comes after all its parts in numerical order. */
static void solve(Solver *solver, RkTiles tiles) {
  solver->costs[0] = final_cost(solver->goal, 0);
  for (RkTiles part = 1; part <= tiles; part++) {
    if (rk_tiles_include(tiles, part)) {
      const RollCosts costs = roll_costs(solver, part);
      solver->costs[part] = fmin(costs.two_dice, costs.one_die);
    }
  }
}

RkDiceAdvice rk_box_advise_turn(RkTiles tiles, RkOneDie rule, RkBoxGoal goal, int owed) {
  Solver *solver = rk_alloc(1, sizeof *solver);
  solver->rule = rule;
  solver->goal = goal;
  rk_all_clears_list(tiles, &solver->clears);
  solve(solver, tiles);

  RkDiceAdvice advice = {.measure =
                             goal == RK_BOX_SHUT ? RK_MEASURE_WIN_CHANCE : RK_MEASURE_PENALTY};
  if (owed == 0) {
    const RollCosts costs = roll_costs(solver, tiles);
    rk_dice_advice_add(&advice, (RkDiceChoice){RK_DICE_ROLL, 0, fabs(costs.two_dice)});
    if (rk_one_die_allowed(rule, tiles))
      rk_dice_advice_add(&advice, (RkDiceChoice){RK_DICE_ROLL_ONE, 0, fabs(costs.one_die)});
  }
  const RkClears clears = rk_tiles_clears(tiles, owed);
  for (int i = 0; i < clears.count; i++) {
    const double cost = solver->costs[tiles & ~clears.sets[i]];
    rk_dice_advice_add(&advice, (RkDiceChoice){RK_DICE_CLEAR, clears.sets[i], fabs(cost)});
  }
  free(solver);
  return advice;
}
