/* The shortest way to solve a system with moves on both pans. It never needs the answer. */
#pragma once

#include "model/equations/operation.h"

#define RK_MOST_PLAN_STEPS 24

typedef struct {
  int moves; /* as they are counted: one fewer than the steps if the first continues a move */
  int n_steps;
  RkOperation steps[RK_MOST_PLAN_STEPS];
} RkSolvingPlan;

/* `last` is the operation just made, or NULL. False if no way was found that fits on the pans. */
bool rk_system_plan(const RkSystem *system, const RkOperation *last, RkSolvingPlan *plan);

/* Whether a system makes a puzzle: it has one answer, and it and its steps fit on the pans. */
RkRefusal rk_system_check(const RkSystem *system, RkSolution *solution, RkSolvingPlan *plan);
