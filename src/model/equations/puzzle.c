/* Each puzzle is built round its answer, within bounds that leave room on the pans for every step.
 */
#include "model/equations/puzzle.h"

#include <assert.h>

#include "model/rng.h"

/* Puts on the right pan, beside `boxes`, the weights that make it level with `left`. */
static RkEquation level_with(RkExpression left, int boxes, RkSolution solution) {
  RkEquation equation = {{left, {{boxes}}}};
  equation.sides[1].terms[RK_TERM_UNITS] = rk_equation_surplus(&equation, &solution);
  return equation;
}

static RkEquation draw_equation(RkEquationsLevel level, RkRng *rng) {
  const RkSolution solution = {{rk_rng_between(rng, 2, 9)}};
  int boxes = rk_rng_between(rng, 2, 4);
  int units = rk_rng_between(rng, 1, 9);
  const int shared = level >= RK_EQUATIONS_BOTH_PANS ? rk_rng_between(rng, 1, 2) : 0;
  if (level == RK_EQUATIONS_ONE_STEP && rk_rng_below(rng, 2) == 0)
    boxes = 1;
  else if (level == RK_EQUATIONS_ONE_STEP)
    units = 0;
  else if (level == RK_EQUATIONS_BALLOONS)
    units = -units;
  return level_with((RkExpression){{boxes + shared, 0, units}}, shared, solution);
}

/* The first scale says what x is worth in y, or what the two weigh together. */
static RkSystem draw_pair(RkRng *rng) {
  const int y = rk_rng_between(rng, 2, 7);
  const int times = rk_rng_between(rng, 1, 2);
  const int more = rk_rng_between(rng, times == 1 ? 1 : 0, 4);
  const RkSolution solution = {{times * y + more, y}};
  const int n_x = rk_rng_between(rng, 1, 2);
  const int n_y = rk_rng_between(rng, 1, 3);
  if (rk_rng_below(rng, 3) == 0)
    return (RkSystem){2,
                      {level_with((RkExpression){{1, 1}}, 0, solution),
                       level_with((RkExpression){{1 + n_x, 1}}, 0, solution)}};
  return (RkSystem){
      2, {{{{{1}}, {{0, times, more}}}}, level_with((RkExpression){{n_x, n_y}}, 0, solution)}};
}

RkSystem rk_equations_puzzle(RkEquationsLevel level, uint64_t seed) {
  assert((unsigned)level < RK_N_EQUATIONS_LEVELS);
  RkRng rng = rk_rng_for(seed, level, 0);
  if (level == RK_EQUATIONS_TWO_SCALES)
    return draw_pair(&rng);
  const RkEquation equation = draw_equation(level, &rng);
  const int first = rk_rng_below(&rng, 4) == 0; /* the boxes are not always on the left */
  return (RkSystem){1, {{{equation.sides[first], equation.sides[1 - first]}}}};
}
