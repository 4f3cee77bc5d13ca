#include "model/rollers/box.h"

#include <assert.h>

#include "model/alloc.h"
#include "model/rollers/cues.h"
#include "model/rollers/refusals.h"

static const int sizes[] = {9, 10, 12};
static const RkOption size_options[RK_COUNT(sizes)] = {
    {"9", .brief = N_("9 tiles")},
    {"10", .brief = N_("10 tiles")},
    {"12", .brief = N_("12 tiles")},
};

static const RkOption one_die_options[RK_N_ONE_DIE_RULES] = {
    {"never", N_("Never"), N_("always two dice")},
    {"low-total", N_("Total of 6 or less"), N_("one die at 6 or less")},
    {"no-high", N_("No tile above 6")},
};

static const RkOption scorings[RK_N_BOX_SCORINGS] = {
    {"sum", NC_("scoring", "Sum")},
    {"count", NC_("scoring", "Count"), N_("scored by count")},
    {"digits", NC_("scoring", "Digits"), N_("scored by digits")},
};

static const RkRule rules[RK_N_BOX_RULES] = {
    [RK_BOX_RULE_TILES] = {"tiles", 0, RK_COUNT(sizes) - 1, 0, size_options, .title = N_("Tiles")},
    [RK_BOX_RULE_ONE_DIE] = {"one-die", 0, RK_N_ONE_DIE_RULES - 1, RK_ONE_DIE_NO_HIGH,
                             one_die_options, .title = N_("One Die"),
                             .detail = N_("When you may choose to roll a single die")},
    [RK_BOX_RULE_SCORING] = {"scoring", 0, RK_N_BOX_SCORINGS - 1, RK_BOX_SUM, scorings,
                             .title = N_("Scoring"), .context = "scoring",
                             .detail = N_("Tiles 1, 2 and 5 left score 8, 3 or 125")},
    [RK_BOX_RULE_PLAYERS] = {"players", 1, RK_MAX_PLAYERS, 1, .title = N_("Players"),
                             .brief = RK_PLURAL("%d player", "%d players")},
};

RkDiceSetUpLimits rk_box_set_up_limits(const RkBoxPosition *position) {
  return (RkDiceSetUpLimits){position->n_tiles,
                             .least_dice = position->one_die == RK_ONE_DIE_NEVER ? 2 : 1};
}

bool rk_box_turn_is_over(const RkBoxPosition *position) {
  const RkRack *rack = &position->rack;
  return rack->tiles == 0 || rack->event == RK_RACK_BUST ||
         (rack->tiles == rk_tile(1) && position->one_die == RK_ONE_DIE_NEVER);
}

bool rk_box_is_over(const RkBoxPosition *position) {
  return rk_box_turn_is_over(position) && position->player == position->n_players - 1;
}

static bool roll_is_due(const RkBoxPosition *position) {
  return !rk_box_turn_is_over(position) && rk_rack_owed(&position->rack) == 0;
}

bool rk_box_may_roll_one(const RkBoxPosition *position) {
  return roll_is_due(position) && position->n_stated_dice != 2 &&
         rk_one_die_allowed(position->one_die, position->rack.tiles);
}

bool rk_box_needs_one_die(const RkBoxPosition *position) {
  return rk_box_may_roll_one(position) &&
         (position->n_stated_dice == 1 ||
          rk_dice_bad_ways(2, position->rack.tiles) == RK_DICE_WAYS);
}

int rk_box_risk(const RkBoxPosition *position) {
  const bool is_exposed = roll_is_due(position) && !rk_box_may_roll_one(position);
  return is_exposed ? rk_dice_bad_ways(2, position->rack.tiles) : 0;
}

static int64_t lowest_score(const RkBoxPosition *position) {
  int64_t lowest = position->scores[0];
  for (int i = 1; i < position->n_players; i++)
    if (position->scores[i] < lowest)
      lowest = position->scores[i];
  return lowest;
}

bool rk_box_is_winner(const RkBoxPosition *position, int player) {
  assert(player >= 0 && player < position->n_players);
  return rk_box_is_over(position) && position->scores[player] == lowest_score(position);
}

/* A roll that Set Up stated leaves no choice of dice. */
static RkDiceAdvice advise_turn(const RkBoxPosition *position, RkBoxGoal goal) {
  const RkRack *rack = &position->rack;
  const RkDiceAdvice all =
      rk_box_advise_turn(rack->tiles, position->one_die, goal, rk_rack_owed(rack));
  if (position->n_stated_dice == 0)
    return all;
  RkDiceAdvice stated = {.measure = all.measure};
  for (int i = 0; i < all.n_choices; i++)
    if (all.choices[i].verb == (position->n_stated_dice == 1 ? RK_DICE_ROLL_ONE : RK_DICE_ROLL))
      rk_dice_advice_add(&stated, all.choices[i]);
  return stated;
}

RkDiceAdvice rk_box_advise(const RkBoxPosition *position, RkBoxGoal goal) {
  const RkRack *rack = &position->rack;
  if (!rk_box_turn_is_over(position))
    return advise_turn(position, goal);
  if (goal == RK_BOX_SHUT)
    return (RkDiceAdvice){.measure = RK_MEASURE_WIN_CHANCE, .value = rack->tiles == 0};
  return (RkDiceAdvice){.measure = RK_MEASURE_PENALTY,
                        .value = (double)rk_box_score(goal, rack->tiles)};
}

static const RkBoxPosition *position_of(const void *state) {
  return &((const RkBox *)state)->position;
}

static RkRefusal start(void *state, const RkRules *chosen, uint64_t seed) {
  RkBox *box = state;
  RkBoxPosition *position = &box->position;
  box->cup.seed = seed;
  position->n_tiles = sizes[chosen->values[RK_BOX_RULE_TILES]];
  position->one_die = (RkOneDie)chosen->values[RK_BOX_RULE_ONE_DIE];
  position->scoring = (RkBoxGoal)chosen->values[RK_BOX_RULE_SCORING];
  position->n_players = chosen->values[RK_BOX_RULE_PLAYERS];
  position->rack = rk_rack_new(position->n_tiles);
  box->set_up = rk_dice_set_up_new(position->n_tiles);
  return RK_OK;
}

static bool stated_roll_is_allowed(const RkBox *box) {
  return rk_roll_n_dice(box->set_up.roll) != 1 ||
         rk_one_die_allowed(box->position.one_die, box->set_up.tiles);
}

static RkRefusal set_up(void *state, const RkMove *move) {
  RkBox *box = state;
  const RkRefusal refusal =
      rk_dice_set_up_take(&box->set_up, rk_box_set_up_limits(&box->position), move);
  box->position.rack.tiles = box->set_up.tiles;
  box->position.n_stated_dice = stated_roll_is_allowed(box) ? rk_roll_n_dice(box->set_up.roll) : 0;
  box->cup.stated = box->set_up.roll;
  return refusal;
}

static RkRefusal check_position(const void *state) {
  const RkBox *box = state;
  const RkTiles tiles = box->set_up.tiles;
  if (tiles == 0)
    return &rk_refused_no_tiles;
  if (tiles == rk_tile(1) && box->position.one_die == RK_ONE_DIE_NEVER)
    return &rk_refused_lone_one;
  return stated_roll_is_allowed(box) ? RK_OK : &rk_refused_one_die;
}

static RkRefusal roll(RkBox *box, int n_dice) {
  RkBoxPosition *position = &box->position;
  if (rk_rack_owed(&position->rack) > 0)
    return &rk_refused_clear_first;
  if (position->n_stated_dice != 0 && position->n_stated_dice != n_dice)
    return &rk_refused_other_dice_set_up;
  if (n_dice == 1 && !rk_box_may_roll_one(position))
    return &rk_refused_one_die;
  position->n_stated_dice = 0;
  int no_markers = 0;
  const RkSide side = position->player == 0 ? RK_SIDE_PLAYER : RK_SIDE_RIVAL;
  rk_rack_roll(&position->rack, rk_cup_roll(&box->cup, side, n_dice), false, &no_markers);
  return RK_OK;
}

static RkRefusal play_turn(RkBox *box, const RkMove *move) {
  switch (move->verb) {
  case RK_DICE_ROLL:
    return roll(box, 2);
  case RK_DICE_ROLL_ONE:
    return roll(box, 1);
  case RK_DICE_CLEAR:
    return rk_rack_clear(&box->position.rack, move);
  case RK_DICE_NEXT:
    return &rk_refused_not_now;
  default:
    return &rk_refused_unknown_move;
  }
}

static RkRefusal play(void *state, const RkMove *move) {
  RkBox *box = state;
  RkBoxPosition *position = &box->position;
  if (rk_box_turn_is_over(position)) {
    if (move->verb != RK_DICE_NEXT)
      return &rk_refused_not_now;
    position->player++;
    position->rack = (RkRack){.tiles = box->set_up.tiles};
    return RK_OK;
  }
  const RkRefusal refusal = play_turn(box, move);
  if (rk_box_turn_is_over(position))
    position->scores[position->player] = rk_box_score(position->scoring, position->rack.tiles);
  return refusal;
}

static void summarize(const void *state, RkSummary *summary) {
  const RkBox *box = state;
  rk_cup_summarize(&box->cup, summary);
  if (box->position.n_players > 1)
    summary->foregone = RK_OUTCOME_FINISHED;
  if (!rk_box_is_over(&box->position))
    return;
  summary->score = lowest_score(&box->position);
  if (box->position.n_players > 1)
    summary->outcome = RK_OUTCOME_FINISHED;
  else
    summary->outcome = summary->score == 0 ? RK_OUTCOME_WON : RK_OUTCOME_LOST;
}

static RkMove random_move(const void *state, RkRng *rng) {
  const RkBoxPosition *position = position_of(state);
  if (rk_box_turn_is_over(position))
    return rk_dice_move(RK_DICE_NEXT, 0);
  if (rk_rack_owed(&position->rack) > 0)
    return rk_rack_random_clear(&position->rack, rng);
  const bool one_die =
      position->n_stated_dice == 1 || (rk_box_may_roll_one(position) && rk_rng_below(rng, 2) == 0);
  return rk_dice_move(one_die ? RK_DICE_ROLL_ONE : RK_DICE_ROLL, 0);
}

static int first_winner(const RkBoxPosition *position) {
  int player = 0;
  while (!rk_box_is_winner(position, player))
    player++;
  return player;
}

static void add_cues(const void *before, const RkMove *move, const void *after, RkCues *cues) {
  const RkBoxPosition *position = position_of(after);
  const int player = position->player;
  const bool is_shut = position->rack.tiles == 0;
  if (move->verb == RK_DICE_NEXT)
    rk_cues_add(cues, (RkCue){&rk_cue_fresh_board, player});
  rk_rack_add_cues(&position->rack, move, player, rk_box_risk(position_of(before)), cues);
  if (!rk_box_turn_is_over(position))
    return;
  rk_cues_add(cues, (RkCue){is_shut ? &rk_cue_box_shut : &rk_cue_turn_scored, player});
  if (position->n_players == 1) {
    rk_cues_add(cues, (RkCue){is_shut ? &rk_cue_won : &rk_cue_lost});
    return;
  }
  if (is_shut || rk_box_is_over(position))
    rk_cues_add(cues, (RkCue){&rk_cue_applause, is_shut ? player : first_winner(position)});
  if (rk_box_is_over(position))
    rk_cues_add(cues, (RkCue){&rk_cue_finished});
}

static void note(const void *after, const RkMove *move, RkText *text) {
  const RkBoxPosition *position = position_of(after);
  const size_t start_length = text->length;
  rk_rack_note(&position->rack, move, text);
  if (rk_box_turn_is_over(position)) {
    rk_text_add(text, text->length > start_length ? ", scores " : "scores ");
    rk_text_add_int(text, position->scores[position->player]);
  }
}

static bool judge(const void *before, const RkMove *move, const void *after, const RkCancel *cancel,
                  RkVerdict *verdict) {
  if (move->verb == RK_DICE_NEXT)
    return false;
  const RkBoxPosition *position = position_of(before);
  const RkDiceAdvice advice = rk_box_advise(position, position->scoring);
  *verdict = rk_dice_advice_judge(&advice, move,
                                  rk_box_advise(position_of(after), position->scoring).value);
  verdict->player = position->player;
  return true;
}

const RkGame rk_box_game = {
    .id = "shut-the-box",
    .state_size = sizeof(RkBox),
    .rules = rules,
    .n_rules = RK_N_BOX_RULES,
    .verbs = rk_dice_verbs,
    .n_verbs = RK_N_DICE_VERBS,
    .counters = &rk_roll_counters,
    .luck.name = RK_DICE_LUCK,
    .start = start,
    .play = play,
    .summarize = summarize,
    .random_move = random_move,
    .set_up = set_up,
    .check_position = check_position,
    .cues = add_cues,
    .note = note,
    .judge = judge,
};
