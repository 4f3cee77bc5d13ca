/* What the coach knows, and what it advises. It is never told what a box weighs. */
#pragma once

#include "model/equations/plan.h"

typedef struct {
  RkSystem system;

  /* The pans as they last were with every beam level and one answer. A move on one pan alone leaves
   * this behind, until it is made up for. */
  RkSystem steady;

  int moves;
  RkOperation last; /* once there are moves */
} RkEquationsPosition;

bool rk_equations_is_steady(const RkEquationsPosition *position);

/* The change to a term on that pan which makes up for what was done to one pan alone; or 0. */
int rk_equations_owed(const RkEquationsPosition *position, int scale, int side, RkTerm term);

/* The rest of the way: first whatever makes up for moves on one pan, and then the shortest plan.
 * False if none fits on the pans. */
bool rk_equations_advise(const RkEquationsPosition *position, RkSolvingPlan *plan);
