#include "draw/equations/scene.h"

#include "draw/balance/bare-scale.h"

#define N_INDICES RK_N_PIECE_KINDS

int rk_equations_spot(RkEquationsPlace place) {
  return (((int)place.part * RK_MOST_EQUATIONS + place.scale) * 2 + place.side) * N_INDICES +
         place.index;
}

RkEquationsPlace rk_equations_place(int spot) {
  if (spot == RK_NO_SPOT)
    return (RkEquationsPlace){RK_PART_NONE};
  const int pan = spot / N_INDICES;
  return (RkEquationsPlace){(RkBoardPart)(pan / 2 / RK_MOST_EQUATIONS), pan / 2 % RK_MOST_EQUATIONS,
                            pan % 2, spot % N_INDICES};
}

/* Steeper for a greater difference, but never too slight to see. */
double rk_equations_rest_angle(const RkEquations *game, int scale) {
  const RkScale weighed = rk_equations_scale(game, scale);
  const RkReading reading = rk_scale_read(&weighed);
  return rk_bare_scale_angle(reading.tilt) * (RK_DIAL_MARKS + 2 * reading.mark) /
         (3 * RK_DIAL_MARKS);
}

RkEquationsScene rk_equations_scene(const RkEquations *game) {
  RkEquationsScene scene = {*game, .before = game->seen.system, .change = 1, .opening = 1};
  for (int scale = 0; scale < game->seen.system.count; scale++)
    scene.poses[scale].angle = rk_equations_rest_angle(game, scale);
  return scene;
}

int rk_equations_offered_parts(const RkEquation *equation) {
  const int parts = rk_equation_most_parts(equation);
  if (parts > 1)
    return parts;
  int most = 2;
  for (int side = 0; side < 2; side++)
    for (RkTerm term = 0; term < RK_N_UNKNOWNS; term++)
      most = MAX(most, equation->sides[side].terms[term]);
  return most;
}

RkOperation rk_equations_offered_swap(const RkSystem *system, int scale) {
  const RkExpression *sides = system->equations[scale].sides;
  const int first = !rk_expression_is_only_boxes(&sides[0]) ||
                    (rk_expression_is_only_boxes(&sides[1]) &&
                     rk_expression_boxes(&sides[1]) < rk_expression_boxes(&sides[0]));
  const RkOperation swap = rk_operation_swap(scale, first);
  RkSystem tried = *system;
  if (rk_operation_apply(&swap, &tried) != RK_OK && rk_expression_is_only_boxes(&sides[1 - first]))
    return rk_operation_swap(scale, 1 - first);
  return swap;
}
