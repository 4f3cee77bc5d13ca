/* The coach of Equations, and the review's words. Texts are translated and newly allocated. */
#pragma once

#include "app/common/widgets/panel.h"
#include "model/equations/equations.h"
#include "model/history/review.h"

/* The next move and why. `step` is NULL if the coach has found none. */
char *rk_equations_hint(const RkEquations *game, const RkOperation *step);

/* The row of the next move has the token 1. `plan` is NULL if there is none. */
void rk_equations_fill_coach(RkPanel *panel, const RkRecord *record, const RkSolvingPlan *plan);

char *rk_equations_explain_step(const void *before, const RkMove *move, const RkStep *step);
