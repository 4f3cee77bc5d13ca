/* Ways to choose a guess that look only at the parts that it leaves. */
#pragma once

#include "model/solver/secrets.h"

typedef enum {
  RK_ONE_STEP_KNUTH,   /* the guess whose largest part is smallest */
  RK_ONE_STEP_PARTS,   /* the guess with the most parts */
  RK_ONE_STEP_ENTROPY, /* the guess whose score carries the most information */
} RkOneStepRule;

/* Ties go to a guess that could win, and then to the lowest. Returns false if cancelled. */
bool rk_one_step_guess(RkOneStepRule rule, RkPool *pool, RkSecrets secrets,
                       const RkSolveWatch *watch, RkCode *guess);
