#include "support/race.h"

enum {
  STEP,
  GOAL
};

static const RkReason too_far = {"That step is too long."};
static const RkReason no_goal = {"The goal has to lie ahead."};

static const RkRule rules[] = {
    {"start", 0, 5, 0, .title = "Start", .brief = RK_PLURAL("%d step ahead", "%d steps ahead")},
};

static const RkVerb verbs[] = {
    [STEP] = {"step", RK_SYNTAX_NUMBERS, 1, 1},
    [GOAL] = {"goal", RK_SYNTAX_NUMBERS, 1, 1, .role = RK_ROLE_SET_UP, .is_secret = true},
};

static RkRefusal start(void *state, const RkRules *chosen, uint64_t seed) {
  *(RkRace *)state = (RkRace){10 + (int)(seed % 10) + 20 * chosen->generator, chosen->values[0]};
  return RK_OK;
}

static RkRefusal play(void *state, const RkMove *move) {
  if (move->values[0] < 1 || move->values[0] > 3)
    return &too_far;
  ((RkRace *)state)->total += (int)move->values[0];
  return RK_OK;
}

static RkRefusal set_up(void *state, const RkMove *move) {
  ((RkRace *)state)->goal = (int)move->values[0];
  return RK_OK;
}

static RkRefusal check_position(const void *state) {
  return ((const RkRace *)state)->goal < 1 ? &no_goal : RK_OK;
}

static void summarize(const void *state, RkSummary *summary) {
  const RkRace *race = state;
  if (race->total >= race->goal)
    summary->outcome = race->total == race->goal ? RK_OUTCOME_WON : RK_OUTCOME_LOST;
}

const RkGame rk_race_game = {
    .id = "race",
    .state_size = sizeof(RkRace),
    .rules = rules,
    .n_rules = 1,
    .verbs = verbs,
    .n_verbs = 2,
    .generator = 1,
    .start = start,
    .play = play,
    .summarize = summarize,
    .set_up = set_up,
    .check_position = check_position,
};
