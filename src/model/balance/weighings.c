#include "model/balance/weighings.h"

#include <assert.h>

#define COVERED_SURPLUS 20

static const int allowances[RK_N_HIGH_LOW_LEVELS] = {RK_MAX_WEIGHINGS, 15, 10, 4, 7};

bool rk_is_weight(int64_t number) {
  return number >= RK_LOWEST_WEIGHT && number <= RK_HIGHEST_WEIGHT;
}

int rk_high_low_allowance(RkHighLowLevel level) {
  assert((unsigned)level < RK_N_HIGH_LOW_LEVELS);
  return allowances[level];
}

bool rk_high_low_has_dial(RkHighLowLevel level) {
  return level != RK_HIGH_LOW_COVERED;
}

RkScale rk_high_low_scale(RkHighLowLevel level, int guess, int secret) {
  if (!rk_high_low_has_dial(level))
    return rk_scale_of_wholes((guess > secret) * COVERED_SURPLUS,
                              (guess < secret) * COVERED_SURPLUS, RK_SCALE_USUAL_ARM);
  return rk_scale_of_wholes(guess, secret, RK_SCALE_USUAL_ARM);
}

RkWeightRange rk_high_low_mark_range(int mark) {
  RkWeightRange range = {1, 0};
  for (int off = 1; off < RK_N_WEIGHTS; off++) {
    const RkScale scale = rk_scale_of_wholes(0, off, RK_SCALE_USUAL_ARM);
    const int nearest = rk_scale_read(&scale).mark;
    range.low += nearest < mark;
    range.high += nearest <= mark;
  }
  assert(range.low <= range.high);
  return range;
}

int rk_weighings_left(const RkWeighings *seen) {
  return rk_high_low_allowance(seen->level) - seen->count;
}

bool rk_weighings_include(const RkWeighings *seen, int guess) {
  for (int i = 0; i < seen->count; i++)
    if (seen->weighings[i].guess == guess)
      return true;
  return false;
}

const RkWeighing *rk_weighings_last(const RkWeighings *seen) {
  return seen->count > 0 ? &seen->weighings[seen->count - 1] : NULL;
}

RkOutcome rk_weighings_outcome(const RkWeighings *seen) {
  const RkWeighing *last = rk_weighings_last(seen);
  if (last != NULL && last->reading.tilt == RK_TILT_LEVEL)
    return RK_OUTCOME_WON;
  return rk_weighings_left(seen) > 0 ? RK_OUTCOME_PLAYING : RK_OUTCOME_LOST;
}

RkWeightRange rk_weighings_range(const RkWeighings *seen) {
  RkWeightRange range = {RK_LOWEST_WEIGHT, RK_HIGHEST_WEIGHT};
  for (int i = 0; i < seen->count; i++) {
    const RkWeighing *weighing = &seen->weighings[i];
    const int bound = weighing->guess + weighing->reading.tilt;
    if (weighing->reading.tilt != RK_TILT_LEFT_DOWN && bound > range.low)
      range.low = bound;
    if (weighing->reading.tilt != RK_TILT_RIGHT_DOWN && bound < range.high)
      range.high = bound;
  }
  return range;
}
