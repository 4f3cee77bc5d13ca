#include "model/equations/system.h"

#include <assert.h>
#include <stdlib.h>

#include "model/equations/refusals.h"

bool rk_term_fits(RkTerm term, int amount) {
  if (term == RK_TERM_UNITS)
    return amount >= -RK_MOST_BALLOONS && amount <= RK_MOST_UNITS;
  return amount >= 0 && amount <= RK_MOST_BOXES;
}

int rk_expression_boxes(const RkExpression *expression) {
  return expression->terms[RK_TERM_X] + expression->terms[RK_TERM_Y];
}

bool rk_expression_is_only_boxes(const RkExpression *expression) {
  return rk_expression_boxes(expression) > 0 && expression->terms[RK_TERM_UNITS] == 0;
}

int rk_equation_excess(const RkEquation *equation, RkTerm term) {
  assert((unsigned)term < RK_N_TERMS);
  return equation->sides[0].terms[term] - equation->sides[1].terms[term];
}

int rk_equation_surplus(const RkEquation *equation, const RkSolution *solution) {
  return rk_equation_excess(equation, RK_TERM_X) * solution->boxes[RK_TERM_X] +
         rk_equation_excess(equation, RK_TERM_Y) * solution->boxes[RK_TERM_Y] +
         rk_equation_excess(equation, RK_TERM_UNITS);
}

static int common_divisor(int a, int b) {
  while (b != 0) {
    const int rest = a % b;
    a = b;
    b = rest;
  }
  return abs(a);
}

int rk_equation_most_parts(const RkEquation *equation) {
  int parts = 0;
  for (int side = 0; side < 2; side++)
    for (RkTerm term = 0; term < RK_N_TERMS; term++)
      parts = common_divisor(parts, equation->sides[side].terms[term]);
  return parts;
}

RkTerm rk_equation_lone_box(const RkEquation *equation) {
  for (int side = 0; side < 2; side++) {
    const RkExpression *own = &equation->sides[side];
    if (rk_expression_is_only_boxes(own) && rk_expression_boxes(own) == 1 &&
        rk_expression_boxes(&equation->sides[1 - side]) == 0)
      return own->terms[RK_TERM_X] == 1 ? RK_TERM_X : RK_TERM_Y;
  }
  return RK_TERM_UNITS;
}

bool rk_system_has_lone_boxes(const RkSystem *system) {
  const RkTerm first = rk_equation_lone_box(&system->equations[0]);
  if (first == RK_TERM_UNITS || system->count == 1)
    return first == RK_TERM_X;
  const RkTerm second = rk_equation_lone_box(&system->equations[1]);
  return second != RK_TERM_UNITS && second != first;
}

RkRefusal rk_system_check_fit(const RkSystem *system) {
  for (int i = 0; i < 2 * system->count; i++) {
    const int *terms = system->equations[i / 2].sides[i % 2].terms;
    for (RkTerm term = 0; term < RK_N_TERMS; term++)
      if (!rk_term_fits(term, terms[term]))
        return term != RK_TERM_UNITS && terms[term] < 0 ? &rk_refused_negative_boxes
                                                        : &rk_refused_too_much_for_pans;
  }
  return RK_OK;
}

/* An equation as: so many x and so many y make `total`. */
typedef struct {
  int64_t x, y, total;
} Row;

static Row row_of(const RkEquation *equation) {
  return (Row){rk_equation_excess(equation, RK_TERM_X), rk_equation_excess(equation, RK_TERM_Y),
               -rk_equation_excess(equation, RK_TERM_UNITS)};
}

static bool is_absurd(Row row) {
  return row.x == 0 && row.y == 0 && row.total != 0;
}

/* By Cramer's rule. A single equation is given "y = 1" for company. */
RkRefusal rk_system_solve(const RkSystem *system, RkSolution *solution) {
  assert(system->count >= 1 && system->count <= RK_MOST_EQUATIONS);
  const Row a = row_of(&system->equations[0]);
  const Row b = system->count > 1 ? row_of(&system->equations[1]) : (Row){0, 1, 1};
  if (system->count == 1 && a.y != 0)
    return &rk_refused_many_answers;
  const int64_t divisor = a.x * b.y - a.y * b.x;
  const int64_t x = a.total * b.y - a.y * b.total;
  const int64_t y = a.x * b.total - a.total * b.x;
  if (divisor == 0)
    return x != 0 || y != 0 || is_absurd(a) || is_absurd(b) ? &rk_refused_no_answer
                                                            : &rk_refused_many_answers;
  if (x % divisor != 0 || y % divisor != 0)
    return &rk_refused_answer_not_whole;
  if (x / divisor < 1 || y / divisor < 1)
    return &rk_refused_answer_not_positive;
  if (x / divisor > RK_MOST_UNITS || y / divisor > RK_MOST_UNITS)
    return &rk_refused_too_much_for_pans;
  *solution = (RkSolution){{(int)(x / divisor), (int)(y / divisor)}};
  return RK_OK;
}

void rk_expression_write(const RkExpression *expression, RkText *text) {
  static const char *const letters[RK_N_TERMS] = {"x", "y", ""};
  bool is_first = true;
  for (RkTerm term = 0; term < RK_N_TERMS; term++) {
    const int amount = expression->terms[term];
    if (amount == 0)
      continue;
    if (amount < 0)
      rk_text_add(text, is_first ? "−" : " − ");
    else if (!is_first)
      rk_text_add(text, " + ");
    if (abs(amount) != 1 || term == RK_TERM_UNITS)
      rk_text_add_int(text, abs(amount));
    rk_text_add(text, letters[term]);
    is_first = false;
  }
  if (is_first)
    rk_text_add(text, "0");
}

void rk_equation_write(const RkEquation *equation, int surplus, RkText *text) {
  static const char *const signs[] = {" < ", " = ", " > "};
  rk_expression_write(&equation->sides[0], text);
  rk_text_add(text, signs[1 + (surplus > 0) - (surplus < 0)]);
  rk_expression_write(&equation->sides[1], text);
}

void rk_system_write(const RkSystem *system, RkText *text) {
  for (int i = 0; i < system->count; i++) {
    rk_text_add(text, i > 0 ? "; " : "");
    rk_equation_write(&system->equations[i], 0, text);
  }
}
