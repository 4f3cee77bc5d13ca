/* The best next guess in High-Low, from what the player has seen and nothing else. */
#pragma once

#include "model/balance/weighings.h"

typedef struct {
  bool reads_dial;     /* it uses the dial's marks, as on Expert, and not just which side sank */
  RkWeightRange range; /* the weights that are still possible */
  int guess;           /* the one of them that leads to the fewest guesses on average */
  int most_left;       /* the most weights that can remain after that guess */
  int enough;          /* the guesses still needed at worst, counting that one */
  double expected;     /* the guesses still needed on average */
} RkHighLowAdvice;

RkHighLowAdvice rk_high_low_advise(const RkWeighings *seen);

/* The guesses it takes on average from here, if `guess` comes next and the coach's after it. */
double rk_high_low_expected(const RkWeighings *seen, int guess);
