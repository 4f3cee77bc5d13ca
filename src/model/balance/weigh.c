#include "model/balance/weigh.h"

#include <assert.h>
#include <string.h>

#include "model/alloc.h"
#include "model/balance/cues.h"

/* From 0 to the largest value. */
#define FEWEST_STEPS 5
#define MOST_STEPS 10000

static const RkVerb verbs[] = {{"set", RK_SYNTAX_DECIMALS, RK_N_SCALE_PARTS, RK_N_SCALE_PARTS}};

RkMove rk_weigh_move(const RkScale *scale) {
  RkMove move = {.n_values = RK_N_SCALE_PARTS};
  memcpy(move.values, scale->parts, sizeof scale->parts);
  return move;
}

RkDecimal rk_weigh_step(const RkScale *scale) {
  RkDecimal largest = 0;
  for (RkScalePart part = 0; part < RK_N_SCALE_PARTS; part++)
    if (scale->parts[part] > largest)
      largest = scale->parts[part];
  RkDecimal step = RK_DECIMAL_ONE;
  while (step > 1 && largest / step < FEWEST_STEPS)
    step /= 10;
  while (largest / step > MOST_STEPS)
    step *= 10;
  return step;
}

RkDecimal rk_weigh_nudge(const RkScale *scale, RkScalePart part, int steps) {
  assert((unsigned)part < RK_N_SCALE_PARTS);
  const RkDecimal step = rk_weigh_step(scale);
  const RkDecimal from = scale->parts[part];
  const RkDecimal room_above = (RK_DECIMAL_MAX - from) / step;
  const RkDecimal room_below = (part == RK_SCALE_ARM ? from - 1 : from) / step;
  if (steps < -room_below)
    return part == RK_SCALE_ARM ? from - room_below * step : 0;
  return from + (steps > room_above ? room_above : steps) * step;
}

static RkRefusal start(void *state, const RkRules *rules, uint64_t seed) {
  *(RkScale *)state = rk_scale_of_wholes(30, 50, RK_SCALE_USUAL_ARM);
  return RK_OK;
}

static RkRefusal play(void *state, const RkMove *move) {
  RkScale scale;
  for (RkScalePart part = 0; part < RK_N_SCALE_PARTS; part++) {
    const RkRefusal refusal = rk_scale_check_part(part, move->values[part]);
    if (refusal != RK_OK)
      return refusal;
    scale.parts[part] = move->values[part];
  }
  *(RkScale *)state = scale;
  return RK_OK;
}

static void cues(const void *before, const RkMove *move, const void *after, RkCues *list) {
  const RkScale *from = before;
  const RkScale *to = after;
  for (RkScalePart part = 0; part < RK_N_SCALE_PARTS; part++)
    if (from->parts[part] != to->parts[part])
      rk_cues_add(list, (RkCue){&rk_cue_adjusted, .amount = (int)part});
  const bool swings = rk_scale_beam_angle(from) != rk_scale_beam_angle(to);
  if (swings)
    rk_cues_add(list, rk_reading_cue(rk_scale_read(to)));
  if (!rk_scale_is_drawable(to) && (swings || rk_scale_is_drawable(from)))
    rk_cues_add(list, (RkCue){&rk_cue_overloaded});
}

static RkMove random_move(const void *state, RkRng *rng) {
  RkScale scale;
  for (RkScalePart part = 0; part < RK_N_SCALE_PARTS; part++)
    scale.parts[part] = rk_rng_between(rng, part == RK_SCALE_ARM, 800) * RK_DECIMAL_ONE / 4;
  return rk_weigh_move(&scale);
}

static void note(const void *after, const RkMove *move, RkText *text) {
  static const char *const words[] = {"left down", "level", "right down"};
  rk_text_add(text, words[rk_scale_read(after).tilt - RK_TILT_LEFT_DOWN]);
  if (!rk_scale_is_drawable(after))
    rk_text_add(text, ", past the limit");
}

const RkGame rk_weigh_game = {
    .id = "weigh",
    .state_size = sizeof(RkScale),
    .verbs = verbs,
    .n_verbs = RK_COUNT(verbs),
    .start = start,
    .play = play,
    .random_move = random_move,
    .cues = cues,
    .note = note,
};
