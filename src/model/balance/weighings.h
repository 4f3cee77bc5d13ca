/* The guesses of a game of High-Low, and what the scale showed for each. */
#pragma once

#include "model/balance/scale.h"
#include "model/summary.h"

#define RK_LOWEST_WEIGHT 10
#define RK_HIGHEST_WEIGHT 99
#define RK_N_WEIGHTS (RK_HIGHEST_WEIGHT - RK_LOWEST_WEIGHT + 1)
#define RK_MAX_WEIGHINGS 25
#define RK_MARK_WORTH 5

typedef enum {
  RK_HIGH_LOW_EASY,
  RK_HIGH_LOW_MEDIUM,
  RK_HIGH_LOW_HARD,
  RK_HIGH_LOW_EXPERT,
  RK_HIGH_LOW_COVERED, /* the dial is covered, and the beam only tips */
  RK_N_HIGH_LOW_LEVELS,
} RkHighLowLevel;

typedef struct {
  int guess;
  RkReading reading;
} RkWeighing;

/* All that the player has been shown, and all that the coach is given. */
typedef struct {
  RkHighLowLevel level;
  int count;
  RkWeighing weighings[RK_MAX_WEIGHINGS];
} RkWeighings;

typedef struct {
  int low;
  int high;
} RkWeightRange;

/* Whether the hidden weight could be this, and so whether it may be guessed. */
bool rk_is_weight(int64_t number);

/* How many guesses a level allows. */
int rk_high_low_allowance(RkHighLowLevel level);
bool rk_high_low_has_dial(RkHighLowLevel level);

/* The scale as it tilts for a guess. Without a dial, every wrong guess tilts it equally far. */
RkScale rk_high_low_scale(RkHighLowLevel level, int guess, int secret);

/* How far off a wrong guess can be if the needle is nearest to that mark. The marks are equal
 * angles, so they are worth RK_MARK_WORTH near the middle, and more further out. */
RkWeightRange rk_high_low_mark_range(int mark);

int rk_weighings_left(const RkWeighings *seen);
bool rk_weighings_include(const RkWeighings *seen, int guess);
RkOutcome rk_weighings_outcome(const RkWeighings *seen);

/* NULL before the first guess. */
const RkWeighing *rk_weighings_last(const RkWeighings *seen);

/* The weights that are still possible, going only by which side sank each time. */
RkWeightRange rk_weighings_range(const RkWeighings *seen);
