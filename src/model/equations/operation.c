#include "model/equations/operation.h"

#include <stdlib.h>

#include "model/equations/refusals.h"

RkOperation rk_operation_split(int scale, int parts) {
  return (RkOperation){RK_OPERATOR_SPLIT, scale, RK_ON_BOTH, .amount = parts};
}

RkOperation rk_operation_swap(int scale, int side) {
  return (RkOperation){RK_OPERATOR_SWAP, scale, (RkOnPans)side};
}

bool rk_operation_moves_pieces(const RkOperation *operation) {
  return operation->kind == RK_OPERATOR_ADD || operation->kind == RK_OPERATOR_TAKE;
}

bool rk_operation_is_one_sided(const RkOperation *operation) {
  return rk_operation_moves_pieces(operation) && operation->pans != RK_ON_BOTH;
}

bool rk_operation_reaches(const RkOperation *operation, int side) {
  return operation->pans == RK_ON_BOTH || (int)operation->pans == side;
}

int rk_operation_target(const RkOperation *operation) {
  return operation->kind == RK_OPERATOR_SWAP ? 1 - operation->scale : operation->scale;
}

bool rk_operation_continues(const RkOperation *last, const RkOperation *next) {
  return rk_operation_moves_pieces(last) && rk_operation_moves_pieces(next) &&
         last->pans == RK_ON_BOTH && next->pans == RK_ON_BOTH && last->scale == next->scale &&
         last->term == next->term;
}

static bool is_there(const RkOperation *take, const RkEquation *equation) {
  for (int side = 0; side < 2; side++) {
    const int held = equation->sides[side].terms[take->term];
    if (rk_operation_reaches(take, side) &&
        (take->amount > 0 ? held < take->amount : held > take->amount))
      return false;
  }
  return true;
}

RkOperation rk_operation_change(const RkSystem *system, int scale, RkOnPans pans, RkTerm term,
                                int change) {
  const RkOperation take = {RK_OPERATOR_TAKE, scale, pans, term, -change};
  if (is_there(&take, &system->equations[scale]))
    return take;
  return (RkOperation){RK_OPERATOR_ADD, scale, pans, term, change};
}

static RkRefusal move_pieces(const RkOperation *operation, RkSystem *system) {
  RkEquation *equation = &system->equations[operation->scale];
  const bool is_box = operation->term != RK_TERM_UNITS;
  const bool takes = operation->kind == RK_OPERATOR_TAKE;
  if ((unsigned)operation->term >= RK_N_TERMS || operation->amount == 0 ||
      (is_box && (operation->amount < 0 || (int)operation->term >= system->count)))
    return &rk_refused_bad_values;
  if (takes && !is_there(operation, equation))
    return &rk_refused_pan_lacks;
  if (abs(operation->amount) > RK_MOST_UNITS + RK_MOST_BALLOONS)
    return &rk_refused_pan_full;
  for (int side = 0; side < 2; side++)
    if (rk_operation_reaches(operation, side))
      equation->sides[side].terms[operation->term] +=
          takes ? -operation->amount : operation->amount;
  return RK_OK;
}

static RkRefusal split(RkEquation *equation, int parts) {
  const int most = rk_equation_most_parts(equation);
  if (parts < 2 || most == 0 || most % parts != 0)
    return &rk_refused_uneven_split;
  for (int side = 0; side < 2; side++)
    for (RkTerm term = 0; term < RK_N_TERMS; term++)
      equation->sides[side].terms[term] /= parts;
  return RK_OK;
}

/* How many times over `pan` holds those boxes. */
static int count_sets(const RkExpression *pan, const RkExpression *boxes) {
  int sets = RK_MOST_BOXES;
  for (RkTerm term = 0; term < RK_N_UNKNOWNS; term++)
    if (boxes->terms[term] > 0 && pan->terms[term] / boxes->terms[term] < sets)
      sets = pan->terms[term] / boxes->terms[term];
  return sets;
}

static RkRefusal swap(const RkOperation *operation, RkSystem *system) {
  if (system->count < 2 || operation->pans == RK_ON_BOTH)
    return &rk_refused_bad_values;
  const RkExpression *boxes = &system->equations[operation->scale].sides[operation->pans];
  const RkExpression *equal = &system->equations[operation->scale].sides[1 - operation->pans];
  if (!rk_expression_is_only_boxes(boxes))
    return &rk_refused_swap_source;
  int swapped = 0;
  for (int side = 0; side < 2; side++) {
    RkExpression *pan = &system->equations[1 - operation->scale].sides[side];
    const int sets = count_sets(pan, boxes);
    for (RkTerm term = 0; term < RK_N_TERMS; term++)
      pan->terms[term] += sets * (equal->terms[term] - boxes->terms[term]);
    swapped += sets;
  }
  return swapped > 0 ? RK_OK : &rk_refused_swap_target;
}

static RkRefusal operate(const RkOperation *operation, RkSystem *system) {
  if (operation->scale < 0 || operation->scale >= system->count ||
      (unsigned)operation->pans > RK_ON_BOTH)
    return &rk_refused_bad_values;
  if (operation->kind == RK_OPERATOR_SPLIT)
    return split(&system->equations[operation->scale], operation->amount);
  return operation->kind == RK_OPERATOR_SWAP ? swap(operation, system)
                                             : move_pieces(operation, system);
}

RkRefusal rk_operation_apply(const RkOperation *operation, RkSystem *system) {
  RkSystem after = *system;
  const RkRefusal refusal = operate(operation, &after);
  if (refusal != RK_OK)
    return refusal;
  if (rk_system_check_fit(&after) != RK_OK)
    return &rk_refused_pan_full;
  *system = after;
  return RK_OK;
}
