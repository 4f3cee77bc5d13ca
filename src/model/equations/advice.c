#include "model/equations/advice.h"

#include <assert.h>
#include <string.h>

bool rk_equations_is_steady(const RkEquationsPosition *position) {
  return memcmp(&position->system, &position->steady, sizeof position->system) == 0;
}

int rk_equations_owed(const RkEquationsPosition *position, int scale, int side, RkTerm term) {
  assert(scale >= 0 && scale < position->system.count && (side == 0 || side == 1));
  const int drift = rk_equation_excess(&position->system.equations[scale], term) -
                    rk_equation_excess(&position->steady.equations[scale], term);
  return side == 0 ? -drift : drift;
}

static void add_step(RkEquationsPosition *position, RkSolvingPlan *plan, RkOperation step) {
  rk_operation_apply(&step, &position->system);
  plan->steps[plan->n_steps++] = step;
  plan->moves++;
}

static bool can_settle(const RkEquationsPosition *position, int scale, int side, RkTerm term) {
  return rk_term_fits(term, position->system.equations[scale].sides[side].terms[term] +
                                rk_equations_owed(position, scale, side, term));
}

/* Settles a term on the pan that is preferred, if that has the room. Should neither have, the other
 * pan first goes back to how it was. */
static void settle(RkEquationsPosition *position, RkSolvingPlan *plan, int scale, int preferred,
                   RkTerm term) {
  const RkSystem *system = &position->system;
  const int side = can_settle(position, scale, preferred, term) ? preferred : 1 - preferred;
  if (!can_settle(position, scale, side, term)) {
    const int back = position->steady.equations[scale].sides[preferred].terms[term] -
                     system->equations[scale].sides[preferred].terms[term];
    add_step(position, plan, rk_operation_change(system, scale, (RkOnPans)preferred, term, back));
  }
  const int owed = rk_equations_owed(position, scale, side, term);
  if (owed != 0)
    add_step(position, plan, rk_operation_change(system, scale, (RkOnPans)side, term, owed));
}

static bool plan_by_settling(RkEquationsPosition position, int side, RkSolvingPlan *plan) {
  RkSolvingPlan rest;
  *plan = (RkSolvingPlan){0};
  for (int scale = 0; scale < position.system.count; scale++)
    for (RkTerm term = 0; term < RK_N_TERMS; term++)
      settle(&position, plan, scale, side, term);
  if (!rk_system_plan(&position.system, NULL, &rest) ||
      plan->n_steps + rest.n_steps > RK_MOST_PLAN_STEPS)
    return false;
  for (int i = 0; i < rest.n_steps; i++)
    add_step(&position, plan, rest.steps[i]);
  return true;
}

bool rk_equations_advise(const RkEquationsPosition *position, RkSolvingPlan *plan) {
  if (rk_equations_is_steady(position))
    return rk_system_plan(&position->system, position->moves > 0 ? &position->last : NULL, plan);

  /* To do the same to the other pan is the lesson, so that wins a tie with putting things back. */
  const int other = position->last.pans == RK_ON_LEFT ? 1 : 0;
  RkSolvingPlan back;
  const bool found = plan_by_settling(*position, other, plan);
  if (!plan_by_settling(*position, 1 - other, &back) || (found && plan->moves <= back.moves))
    return found;
  *plan = back;
  return true;
}
