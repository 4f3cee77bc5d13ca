/* The named ways to break a code. */
#pragma once

#include "model/rule.h"
#include "model/solver/solver.h"

typedef enum {
  RK_STRATEGY_COACH,
  RK_STRATEGY_1976,
  RK_STRATEGY_KNUTH,
  RK_STRATEGY_PARTS,
  RK_STRATEGY_ENTROPY,
} RkStrategy;

enum {
  RK_STRATEGY_COUNT = RK_STRATEGY_ENTROPY + 1,
  RK_STRATEGY_MAX_GUESSES = 24, /* more than any strategy needs on any size */
};

typedef struct {
  uint32_t secrets;
  uint32_t total;
  int worst;
  uint32_t spread[RK_STRATEGY_MAX_GUESSES + 1]; /* [n]: secrets found with the nth guess */
} RkStrategyResult;

extern const RkOption rk_strategies[RK_STRATEGY_COUNT];
bool rk_strategy_parse(const char *name, RkStrategy *strategy);

/* The strategy's next guess, whoever chose the earlier ones. Every strategy plays every size. */
RkSolveStatus rk_strategy_guess(RkStrategy strategy, const RkCodePosition *position,
                                const RkSolveWatch *watch, RkCode *guess);

/* Plays every secret that fits `start`, with the watch's `progress`. The guesses in `start` are not
 * counted. */
RkSolveStatus rk_strategy_run(RkStrategy strategy, const RkCodePosition *start,
                              const RkSolveWatch *watch, RkStrategyResult *result);
