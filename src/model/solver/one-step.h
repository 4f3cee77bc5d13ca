/* The rules that look one guess ahead: Knuth's, most parts and entropy. */
#pragma once

#include "model/solver/secrets.h"
#include "model/solver/strategy.h"

/* Ties go to a guess that could win, and then to the lowest. Returns false if cancelled. */
bool rk_one_step_guess(RkStrategy rule, RkPool *pool, RkSecrets secrets, const RkSolveWatch *watch,
                       RkCode *guess);
