/* The generated puzzles. A level and a seed alone decide one. */
#pragma once

#include "model/equations/system.h"

typedef enum {
  RK_EQUATIONS_ONE_STEP,   /* x + 3 = 8, or 3x = 12 */
  RK_EQUATIONS_TWO_STEPS,  /* 2x + 3 = 11 */
  RK_EQUATIONS_BOTH_PANS,  /* 3x + 2 = x + 10 */
  RK_EQUATIONS_BALLOONS,   /* 4x − 5 = x + 7 */
  RK_EQUATIONS_TWO_SCALES, /* x = y + 2 and x + 2y = 11 */
  RK_N_EQUATIONS_LEVELS,
} RkEquationsLevel;

RkSystem rk_equations_puzzle(RkEquationsLevel level, uint64_t seed);
