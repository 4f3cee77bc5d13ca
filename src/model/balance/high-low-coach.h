/* The best next guess in High-Low, from what the player has seen and nothing else. */
#pragma once

#include "model/balance/high-low.h"

typedef struct {
  int low;
  int high;
} RkWeightRange;

typedef struct {
  bool reads_dial; /* on Expert it goes by the nearest mark, elsewhere by the heavy side alone */
  RkWeightRange range;
  int guess;       /* of those in range, it takes the fewest guesses on average */
  int most_left;   /* the most numbers that can remain after it */
  int enough;      /* so many guesses, this one included, find any number in range */
  double expected; /* and so many do on average */
} RkHighLowAdvice;

/* The numbers that fit which side went down each time. */
RkWeightRange rk_weighings_range(const RkWeighings *seen);

RkHighLowAdvice rk_high_low_advise(const RkWeighings *seen);

/* The guesses it takes on average from here, if `guess` comes next and the coach's after it. */
double rk_high_low_expected(const RkWeighings *seen, int guess);
