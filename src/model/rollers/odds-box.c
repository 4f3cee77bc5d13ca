#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"
#include "model/rollers/odds.h"
#include "model/rollers/roller.h"

/* Every goal is solved as a cost to keep low. That of a chance is minus the chance. */
typedef struct {
  RkAllClears clears;
  RkOneDie rule;
  RkBoxGoal goal;
  const double *shares;         /* in place of the goal, or NULL */
  double costs[RK_N_TILE_SETS]; /* by tiles, before the roll */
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

static double final_cost(const Solver *solver, RkTiles tiles) {
  if (solver->shares != NULL)
    return -solver->shares[tiles];
  if (solver->goal == RK_BOX_SHUT)
    return tiles == 0 ? -1 : 0;
  return (double)rk_box_score(solver->goal, tiles);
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

  const double stuck = final_cost(solver, tiles);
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
static Solver *solve(RkTiles tiles, RkOneDie rule, RkBoxGoal goal, const double *shares) {
  Solver *solver = rk_alloc(1, sizeof *solver);
  solver->rule = rule;
  solver->goal = goal;
  solver->shares = shares;
  rk_all_clears_list(tiles, &solver->clears);
  solver->costs[0] = final_cost(solver, 0);
  for (RkTiles part = 1; part <= tiles; part++) {
    if (rk_tiles_include(tiles, part)) {
      const RollCosts costs = roll_costs(solver, part);
      solver->costs[part] = fmin(costs.two_dice, costs.one_die);
    }
  }
  return solver;
}

static double cost_of(const Solver *solver, RkTiles tiles, const RkDiceChoice *choice) {
  if (choice->verb == RK_DICE_CLEAR)
    return solver->costs[tiles & ~choice->tiles];
  const RollCosts costs = roll_costs(solver, tiles);
  return choice->verb == RK_DICE_ROLL ? costs.two_dice : costs.one_die;
}

/* Choices of equal worth keep their order. */
static RkDiceAdvice rank(const Solver *solver, RkTiles tiles, const RkDiceAdvice *choices) {
  const bool is_chance = solver->shares != NULL || solver->goal == RK_BOX_SHUT;
  RkDiceAdvice advice = {.measure = is_chance ? RK_MEASURE_WIN_CHANCE : RK_MEASURE_PENALTY};
  for (int i = 0; i < choices->n_choices; i++) {
    RkDiceChoice choice = choices->choices[i];
    choice.value = fabs(cost_of(solver, tiles, &choice));
    rk_dice_advice_add(&advice, choice);
  }
  return advice;
}

RkDiceAdvice rk_box_advise_turn(RkTiles tiles, RkOneDie rule, RkBoxGoal goal, int owed) {
  RkDiceAdvice all = {0};
  if (owed == 0)
    all.choices[all.n_choices++] = (RkDiceChoice){RK_DICE_ROLL};
  if (owed == 0 && rk_one_die_allowed(rule, tiles))
    all.choices[all.n_choices++] = (RkDiceChoice){RK_DICE_ROLL_ONE};
  const RkClears clears = rk_tiles_clears(tiles, owed);
  for (int i = 0; i < clears.count && owed > 0; i++)
    all.choices[all.n_choices++] = (RkDiceChoice){RK_DICE_CLEAR, clears.sets[i]};

  Solver *solver = solve(tiles, rule, goal, NULL);
  const RkDiceAdvice advice = rank(solver, tiles, &all);
  free(solver);
  return advice;
}

RkDiceAdvice rk_box_advise_to_win(RkTiles tiles, RkOneDie rule, RkBoxGoal scoring,
                                  const double *shares, int owed) {
  const RkDiceAdvice by_score = rk_box_advise_turn(tiles, rule, scoring, owed);
  Solver *solver = solve(tiles, rule, scoring, shares);
  const RkDiceAdvice advice = rank(solver, tiles, &by_score);
  free(solver);
  return advice;
}

/* What the best clear of that total leaves; `tiles` itself if there is none. */
static RkTiles best_left(const Solver *solver, RkTiles tiles, int total) {
  const RkClears clears = rk_tiles_clears(tiles, total);
  RkTiles best = tiles;
  for (int i = 0; i < clears.count; i++)
    if (i == 0 || solver->costs[tiles & ~clears.sets[i]] < solver->costs[best])
      best = tiles & ~clears.sets[i];
  return best;
}

void rk_box_foresee_endings(RkTiles tiles, RkOneDie rule, RkBoxGoal scoring,
                            double chances[RK_N_TILE_SETS]) {
  Solver *solver = solve(tiles, rule, scoring, NULL);
  memset(chances, 0, RK_N_TILE_SETS * sizeof *chances);
  chances[tiles] = 1;
  /* Each set hands the chance of reaching it on to its parts, and keeps that of ending there. */
  for (RkTiles part = tiles; part > 0; part--) {
    const double reached = chances[part];
    if (reached == 0)
      continue;
    const RollCosts costs = roll_costs(solver, part);
    const int n_dice = costs.one_die < costs.two_dice ? 1 : 2;
    chances[part] = 0;
    for (int total = 1; total <= RK_MAX_ROLL; total++)
      chances[best_left(solver, part, total)] +=
          reached * rk_dice_ways(n_dice, total) / RK_DICE_WAYS;
  }
  free(solver);
}
