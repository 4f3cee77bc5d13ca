#include "model/balance/high-low.h"

#include "model/alloc.h"
#include "model/balance/cues.h"
#include "model/balance/high-low-coach.h"
#include "model/balance/refusals.h"

enum {
  STREAM_SECRET,
};

static const RkOption levels[RK_N_HIGH_LOW_LEVELS] = {
    {"easy", N_("Easy: 25 guesses"), N_("Easy")},
    {"medium", N_("Medium: 15 guesses"), N_("Medium")},
    {"hard", N_("Hard: 10 guesses"), N_("Hard")},
    {"expert", N_("Expert: 4 guesses"), N_("Expert")},
    {"covered", N_("Covered dial: 7 guesses"), N_("Covered dial")},
};

static const RkRule rules[] = {
    [RK_HIGH_LOW_RULE_LEVEL] = {"level", RK_HIGH_LOW_EASY, RK_HIGH_LOW_COVERED, RK_HIGH_LOW_MEDIUM,
                                levels, .title = N_("Level")},
};

static const RkVerb verbs[] = {
    [RK_HIGH_LOW_GUESS] = {"guess", RK_SYNTAX_NUMBERS, 1, 1, .reveals = true},
    [RK_HIGH_LOW_HIDE] = {"hide", RK_SYNTAX_NUMBERS, 0, 1, .role = RK_ROLE_SET_UP,
                          .is_secret = true},
};

static const RkPitfall pitfalls[] = {
    /* Translators: these two are kinds of mistake in High-Low */
    {"ruled-out", N_("Weighing a number that was ruled out")},
    {"poor-estimate", N_("Weighing far from the best number")},
    {0},
};

static RkMove move_with(RkHighLowVerb verb, int64_t weight) {
  return (RkMove){verb, 1, {weight < 0 || weight > INT32_MAX ? 0 : weight}};
}

RkMove rk_high_low_move(int64_t guess) {
  return move_with(RK_HIGH_LOW_GUESS, guess);
}

RkMove rk_high_low_hide_move(int64_t weight) {
  return move_with(RK_HIGH_LOW_HIDE, weight);
}

RkMove rk_high_low_hide_by_chance_move(void) {
  return (RkMove){RK_HIGH_LOW_HIDE};
}

static RkRefusal start(void *state, const RkRules *chosen, uint64_t seed) {
  RkHighLow *game = state;
  RkRng rng = rk_rng_for(seed, STREAM_SECRET, 0);
  game->secret = game->drawn = rk_rng_between(&rng, RK_LOWEST_WEIGHT, RK_HIGHEST_WEIGHT);
  game->seen.level = (RkHighLowLevel)chosen->values[RK_HIGH_LOW_RULE_LEVEL];
  return RK_OK;
}

static RkRefusal play(void *state, const RkMove *move) {
  RkHighLow *game = state;
  const int guess = (int)move->values[0];
  if (!rk_is_weight(guess))
    return &rk_refused_weight_out_of_range;
  if (rk_weighings_include(&game->seen, guess))
    return &rk_refused_weight_tried;
  const RkScale scale = rk_high_low_scale(game->seen.level, guess, game->secret);
  game->seen.weighings[game->seen.count++] = (RkWeighing){guess, rk_scale_read(&scale)};
  return RK_OK;
}

/* It takes a weight that is only half typed, like the 5 of 55. */
static RkRefusal set_up(void *state, const RkMove *move) {
  RkHighLow *game = state;
  const bool is_chosen = move->n_values > 0;
  if (is_chosen && (move->values[0] < 0 || move->values[0] > RK_MOST_IN_DRAFT))
    return &rk_refused_weight_out_of_range;
  game->is_chosen = is_chosen;
  game->secret = is_chosen ? (int)move->values[0] : game->drawn;
  return RK_OK;
}

static RkRefusal check_position(const void *state) {
  return rk_is_weight(((const RkHighLow *)state)->secret) ? RK_OK : &rk_refused_weight_out_of_range;
}

static void cues(const void *before, const RkMove *move, const void *after, RkCues *list) {
  const RkHighLow *game = after;
  const RkWeighing *last = rk_weighings_last(&game->seen);
  const RkOutcome outcome = rk_weighings_outcome(&game->seen);
  rk_cues_add(list, (RkCue){&rk_cue_weighed, .amount = last->guess});
  rk_cues_add(list, rk_reading_cue(last->reading));
  if (outcome != RK_OUTCOME_PLAYING)
    rk_cues_add(list, (RkCue){outcome == RK_OUTCOME_WON ? &rk_cue_won : &rk_cue_lost});
}

static void summarize(const void *state, RkSummary *summary) {
  const RkHighLow *game = state;
  summary->outcome = rk_weighings_outcome(&game->seen);
  summary->score = game->seen.count;
}

static RkMove random_move(const void *state, RkRng *rng) {
  const RkHighLow *game = state;
  for (;;) {
    const int guess = rk_rng_between(rng, RK_LOWEST_WEIGHT, RK_HIGHEST_WEIGHT);
    if (!rk_weighings_include(&game->seen, guess))
      return rk_high_low_move(guess);
  }
}

static void note(const void *after, const RkMove *move, RkText *text) {
  static const char *const words[] = {"too heavy", "balanced", "too light"};
  if (move->verb != RK_HIGH_LOW_GUESS)
    return;
  const RkWeighing *last = rk_weighings_last(&((const RkHighLow *)after)->seen);
  rk_text_add(text, words[last->reading.tilt - RK_TILT_LEFT_DOWN]);
}

static bool judge(const void *before, const RkMove *move, const void *after, const RkCancel *cancel,
                  RkVerdict *verdict) {
  const RkWeighings *earlier = &((const RkHighLow *)before)->seen;
  const RkWeighings *later = &((const RkHighLow *)after)->seen;
  const RkHighLowAdvice advice = rk_high_low_advise(earlier);
  const int guess = (int)move->values[0];
  const RkHighLowAppraisal appraisal = rk_high_low_appraise(earlier, guess);
  const double played = appraisal.expected;
  const bool won = rk_weighings_outcome(later) == RK_OUTCOME_WON;
  const bool advice_is_better = advice.expected < played;
  *verdict = (RkVerdict){
      .measure = RK_MEASURE_GUESSES,
      .is_decision = advice.range.low < advice.range.high || guess != advice.guess,
      /* A sharp eye gets more from the tilt than the coach gets from the nearest mark. */
      .proved = !advice.reads_dial,
      .is_sensible = appraisal.is_sensible,
      .best = earlier->count + (advice_is_better ? advice.expected : played),
      .played = earlier->count + played,
      .after = later->count + (won ? 0 : rk_high_low_advise(later).expected),
      .best_move = advice_is_better ? rk_high_low_move(advice.guess) : *move,
      .recurrence = earlier->count == 0 ? RK_DECISION_COMMON : RK_DECISION_OWN,
  };
  rk_verdict_set_pitfalls(verdict, pitfalls, appraisal.kind == RK_GUESS_RULED_OUT);
  return true;
}

static bool advise(const void *state, const RkCancel *cancel, RkMove *move) {
  *move = rk_high_low_move(rk_high_low_advise(&((const RkHighLow *)state)->seen).guess);
  return true;
}

const RkGame rk_high_low_game = {
    .id = "high-low",
    .state_size = sizeof(RkHighLow),
    .rules = rules,
    .n_rules = RK_COUNT(rules),
    .verbs = verbs,
    .n_verbs = RK_COUNT(verbs),
    .score_kind = {.counts_tries = true},
    .start = start,
    .play = play,
    .summarize = summarize,
    .random_move = random_move,
    .set_up = set_up,
    .check_position = check_position,
    .cues = cues,
    .note = note,
    .judge = judge,
    .pitfalls = pitfalls,
    .advise = advise,
};
