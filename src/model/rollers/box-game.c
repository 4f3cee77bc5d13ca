/* Shut the Box as an RkGame. */
#include <stdlib.h>

#include "model/alloc.h"
#include "model/rollers/box-players.h"
#include "model/rollers/cues.h"
#include "model/rollers/reasons.h"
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

static bool has_rivals(const int32_t *values) {
  return values[RK_BOX_RULE_PLAYERS] >= 2;
}

static bool has_third_seat(const int32_t *values) {
  return values[RK_BOX_RULE_PLAYERS] >= 3;
}

static bool has_fourth_seat(const int32_t *values) {
  return values[RK_BOX_RULE_PLAYERS] >= 4;
}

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
    [RK_BOX_RULE_ROUNDS] = {"rounds", 1, RK_MAX_BOX_ROUNDS, 1, .title = N_("Rounds"),
                            .brief = RK_PLURAL("%d round", "%d rounds"), .applies = has_rivals,
                            .is_addition = true},
    [RK_BOX_RULE_COMPUTER_1] = {"computer-1", 0, 1, 0, rk_no_yes,
                                .title = N_("Player 1 Is the Computer"),
                                .when_on = N_("computer as player 1"), .applies = has_rivals,
                                .is_addition = true},
    {"computer-2", 0, 1, 0, rk_no_yes, .title = N_("Player 2 Is the Computer"),
     .when_on = N_("computer as player 2"), .applies = has_rivals, .is_addition = true},
    {"computer-3", 0, 1, 0, rk_no_yes, .title = N_("Player 3 Is the Computer"),
     .when_on = N_("computer as player 3"), .applies = has_third_seat, .is_addition = true},
    {"computer-4", 0, 1, 0, rk_no_yes, .title = N_("Player 4 Is the Computer"),
     .when_on = N_("computer as player 4"), .applies = has_fourth_seat, .is_addition = true},
};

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
  position->n_rounds = has_rivals(chosen->values) ? chosen->values[RK_BOX_RULE_ROUNDS] : 1;
  position->rack = rk_rack_new(position->n_tiles);
  position->first_tiles = position->rack.tiles;
  box->set_up = rk_dice_set_up_new(position->n_tiles);
  int n_computers = 0;
  for (int i = 0; i < position->n_players && has_rivals(chosen->values); i++) {
    position->is_computer[i] = chosen->values[RK_BOX_RULE_COMPUTER_1 + i] != 0;
    n_computers += position->is_computer[i];
  }
  return n_computers < position->n_players ? RK_OK : &rk_refused_no_person;
}

static bool stated_roll_is_allowed(const RkBox *box) {
  return rk_roll_n_dice(box->set_up.roll) != 1 ||
         rk_one_die_allowed(box->position.one_die, box->set_up.tiles);
}

static RkRefusal set_up(void *state, const RkMove *move) {
  RkBox *box = state;
  const RkRefusal refusal =
      rk_dice_set_up_take(&box->set_up, rk_box_set_up_limits(&box->position), move);
  box->position.rack.tiles = box->position.first_tiles = box->set_up.tiles;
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

static RkRefusal play(void *state, const RkMove *move) {
  return rk_box_play(state, move);
}

static int count_winners(const RkBoxPosition *position) {
  int count = 0;
  for (int i = 0; i < position->n_players; i++)
    count += rk_box_is_winner(position, i);
  return count;
}

static int first_winner(const RkBoxPosition *position) {
  int player = 0;
  while (!rk_box_is_winner(position, player))
    player++;
  return player;
}

/* A tie with the computer is neither won nor lost. */
static RkOutcome outcome_of(const RkBoxPosition *position) {
  const int person = rk_box_lone_person(position);
  if (position->n_players == 1)
    return position->scores[0] == 0 ? RK_OUTCOME_WON : RK_OUTCOME_LOST;
  if (person == RK_NOBODY)
    return RK_OUTCOME_FINISHED;
  if (!rk_box_is_winner(position, person))
    return RK_OUTCOME_LOST;
  return count_winners(position) == 1 ? RK_OUTCOME_WON : RK_OUTCOME_FINISHED;
}

/* The score is that of the person who plays the computer, or else the winner's. */
static void summarize(const void *state, RkSummary *summary) {
  const RkBox *box = state;
  const RkBoxPosition *position = &box->position;
  const int person = rk_box_lone_person(position);
  rk_cup_summarize(&box->cup, summary);
  if (position->n_players > 1 && person == RK_NOBODY)
    summary->foregone = RK_OUTCOME_FINISHED;
  if (!rk_box_is_over(position))
    return;
  summary->score = position->scores[person != RK_NOBODY ? person : first_winner(position)];
  summary->outcome = outcome_of(position);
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

/* The person whom the end of a turn is to be applauded for, or RK_NOBODY. */
static int applauded(const RkBoxPosition *position) {
  if (position->rack.tiles == 0 && !position->is_computer[position->player])
    return position->player;
  for (int i = 0; i < position->n_players; i++)
    if (rk_box_is_winner(position, i) && !position->is_computer[i])
      return i;
  return RK_NOBODY;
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
  const RkOutcome outcome = rk_box_is_over(position) ? outcome_of(position) : RK_OUTCOME_PLAYING;
  if (outcome == RK_OUTCOME_WON || outcome == RK_OUTCOME_LOST) {
    rk_cues_add(cues, (RkCue){outcome == RK_OUTCOME_WON ? &rk_cue_won : &rk_cue_lost});
    return;
  }
  if (applauded(position) != RK_NOBODY)
    rk_cues_add(cues, (RkCue){&rk_cue_applause, applauded(position)});
  if (outcome == RK_OUTCOME_FINISHED)
    rk_cues_add(cues, (RkCue){&rk_cue_finished});
}

static bool computer_to_move(const void *state) {
  return rk_box_computer_to_move(position_of(state));
}

static void note(const void *after, const RkMove *move, RkText *text) {
  const RkBoxPosition *position = position_of(after);
  const size_t start_length = text->length;
  rk_rack_note(&position->rack, move, text);
  if (rk_box_turn_is_over(position)) {
    rk_text_add(text, text->length > start_length ? ", scores " : "scores ");
    rk_text_add_int(text, rk_box_score(position->scoring, position->rack.tiles));
  }
}

static RkVerdict judge_on(const RkDiceTerms *terms, const RkBoxPosition *before, const RkMove *move,
                          const RkBoxPosition *after) {
  const RkDiceAdvice advice = rk_box_advise_on(before, terms);
  RkVerdict verdict = rk_dice_advice_judge(&advice, move, rk_box_advise_on(after, terms).value);
  rk_reason_add_to_verdict(terms, before->rack.tiles, &advice, move, &verdict);
  verdict.player = before->player;
  verdict.by_computer = before->is_computer[before->player];
  return verdict;
}

static void turn_to_first_side(RkVerdict *verdict) {
  verdict->best = 1 - verdict->best;
  verdict->played = 1 - verdict->played;
  verdict->after = 1 - verdict->after;
}

/* Only one round between two has an exact share from start to end. Any other game is judged by the
 * score, though a move that is best for winning is never called a mistake. */
static bool judge(const void *before, const RkMove *move, const void *after, const RkCancel *cancel,
                  RkVerdict *verdict) {
  if (move->verb == RK_DICE_NEXT)
    return false;
  const RkBoxPosition *position = position_of(before);
  RkBoxStakes *stakes = rk_box_stakes_new(position, position->rack.tiles);
  RkDiceTerms terms = rk_box_terms(position, position->scoring);
  if (position->n_players == 2 && position->n_rounds == 1) {
    terms.shares = stakes->shares;
    *verdict = judge_on(&terms, position, move, position_of(after));
    if (position->player != RK_SIDE_PLAYER)
      turn_to_first_side(verdict);
  } else {
    *verdict = judge_on(&terms, position, move, position_of(after));
    if (rk_box_aim_is_to_win(rk_box_aim(position, stakes))) {
      terms.shares = stakes->shares;
      const RkDiceAdvice to_win = rk_box_advise_on(position, &terms);
      verdict->is_sensible = rk_dice_advice_judge(&to_win, move, 0).played == to_win.value;
    }
  }
  free(stakes);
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
    .computer_to_move = computer_to_move,
    .note = note,
    .judge = judge,
    .pitfalls = rk_dice_pitfalls,
};
