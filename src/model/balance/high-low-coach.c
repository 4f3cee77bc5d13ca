/* A reading depends only on how far off the guess is, so what is left is always a run of numbers,
 * and its cost depends only on its length. */
#include "model/balance/high-low-coach.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
  int offset; /* of the guess from the start of the run */
  int total;  /* guesses, over every number of the run */
  int worst;
  int most_left;
} Plan;

typedef struct {
  bool reads_dial;
  int marks[RK_N_WEIGHTS];      /* by how far off a guess is */
  Plan plans[RK_N_WEIGHTS + 1]; /* the best, by length of run */
  RkWeightRange range;
} Coach;

static int larger(int a, int b) {
  return a > b ? a : b;
}

static int length_of(RkWeightRange range) {
  return range.high - range.low + 1;
}

static bool fits_marks(const Coach *coach, const RkWeighings *seen, int secret) {
  for (int i = 0; coach->reads_dial && i < seen->count; i++)
    if (coach->marks[abs(secret - seen->weighings[i].guess)] != seen->weighings[i].reading.mark)
      return false;
  return true;
}

static bool look_alike(const Coach *coach, int guess, int a, int b) {
  return a != guess && b != guess && coach->marks[abs(a - guess)] == coach->marks[abs(b - guess)];
}

/* The guess may lie outside the run. */
static Plan try_guess(const Coach *coach, int length, int offset) {
  Plan plan = {.offset = offset, .total = length, .worst = 1};
  for (int start = 0, end = 1; start < length; start = end++) {
    while (end < length && look_alike(coach, offset, start, end))
      end++;
    if (start == offset)
      continue;
    const Plan *rest = &coach->plans[end - start];
    plan.total += rest->total;
    plan.worst = larger(plan.worst, 1 + rest->worst);
    plan.most_left = larger(plan.most_left, end - start);
  }
  return plan;
}

static bool is_better(const Plan *plan, const Plan *best, int length) {
  if (plan->total != best->total)
    return plan->total < best->total;
  if (plan->worst != best->worst)
    return plan->worst < best->worst;
  return abs(2 * plan->offset + 1 - length) < abs(2 * best->offset + 1 - length);
}

static Coach prepare(const RkWeighings *seen, bool reads_dial) {
  Coach coach = {.reads_dial = reads_dial, .range = rk_weighings_range(seen)};
  for (int off = 0; coach.reads_dial && off < RK_N_WEIGHTS; off++) {
    const RkScale scale = rk_high_low_scale(seen->level, 0, off);
    coach.marks[off] = rk_scale_read(&scale).mark;
  }
  RkWeightRange *range = &coach.range;
  while (range->low < range->high && !fits_marks(&coach, seen, range->low))
    range->low++;
  while (range->low < range->high && !fits_marks(&coach, seen, range->high))
    range->high--;

  for (int length = 1; length <= length_of(*range); length++)
    for (int offset = 0; offset < length; offset++) {
      const Plan plan = try_guess(&coach, length, offset);
      if (offset == 0 || is_better(&plan, &coach.plans[length], length))
        coach.plans[length] = plan;
    }
  return coach;
}

RkHighLowAdvice rk_high_low_advise(const RkWeighings *seen) {
  const Coach coach = prepare(seen, rk_high_low_has_dial(seen->level));
  const Plan *plan = &coach.plans[length_of(coach.range)];
  return (RkHighLowAdvice){
      .reads_dial = coach.reads_dial,
      .range = coach.range,
      .guess = coach.range.low + plan->offset,
      .most_left = plan->most_left,
      .enough = plan->worst,
      .expected = (double)plan->total / length_of(coach.range),
  };
}

static bool holds(RkWeightRange range, int number) {
  return number >= range.low && number <= range.high;
}

static Plan plan_with(const Coach *coach, int guess) {
  return try_guess(coach, length_of(coach->range), guess - coach->range.low);
}

static bool roughly_fits(const RkWeighing *weighing, int guess) {
  RkWeightRange off = rk_high_low_mark_range(weighing->reading.mark);
  if (off.low > RK_MARK_WORTH * weighing->reading.mark)
    off.low = RK_MARK_WORTH * weighing->reading.mark;
  return holds(off, abs(guess - weighing->guess));
}

/* `halver` is a coach who goes by the sides alone. */
static RkGuessKind classify(const Coach *coach, const Coach *halver, const RkWeighings *seen,
                            int guess) {
  const bool has_reading = coach->reads_dial && seen->count > 0;
  if (!holds(halver->range, guess))
    return RK_GUESS_RULED_OUT;
  if (coach->range.low == guess && coach->range.high == guess)
    return RK_GUESS_CERTAIN;
  if (has_reading && holds(coach->range, guess))
    return RK_GUESS_READ;
  if (has_reading && roughly_fits(rk_weighings_last(seen), guess))
    return RK_GUESS_ROUGHLY_READ;
  if (plan_with(halver, guess).total == halver->plans[length_of(halver->range)].total)
    return RK_GUESS_HALVING;
  return has_reading ? RK_GUESS_MISREAD : RK_GUESS_UNEVEN;
}

RkHighLowAppraisal rk_high_low_appraise(const RkWeighings *seen, int guess) {
  assert(rk_is_weight(guess));
  const Coach coach = prepare(seen, rk_high_low_has_dial(seen->level));
  const Coach halver = prepare(seen, false);
  const Plan plan = plan_with(&coach, guess);
  const RkGuessKind kind = classify(&coach, &halver, seen, guess);
  /* A first guess has no reading to ignore. */
  const bool may_halve =
      seen->count == 0 || plan_with(&halver, guess).worst <= rk_weighings_left(seen);
  return (RkHighLowAppraisal){
      .kind = kind,
      .is_sensible = kind == RK_GUESS_CERTAIN || kind == RK_GUESS_READ ||
                     kind == RK_GUESS_ROUGHLY_READ || (kind == RK_GUESS_HALVING && may_halve),
      .most_left = plan.most_left,
      .enough = plan.worst,
      .expected = (double)plan.total / length_of(coach.range),
  };
}
