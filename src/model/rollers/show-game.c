/* The Show as an RkGame. */
#include "model/rollers/exercises.h"
#include "model/rollers/question-deal.h"
#include "model/rollers/reasons.h"
#include "model/rollers/refusals.h"
#include "model/rollers/show-cues.h"
#include "model/rollers/show-players.h"

static const RkOption eras[RK_N_ERAS] = {
    {"1974", .brief = "1974"}, {"1978", .brief = "1978"}, {"1987", .brief = "1987"}};

static const RkOption opponents[RK_N_OPPONENTS] = {
    {"easy", N_("Easy computer"), N_("Easy computer")},
    {"medium", N_("Medium computer"), N_("Medium computer")},
    {"perfect", N_("Perfect computer"), N_("Perfect computer")},
    {"person", N_("Another person"), N_("Another person")},
    {"season", N_("A season of seven challengers"), N_("Season")},
};

static const RkOption toss_ups[RK_N_TOSS_UP_STYLES] = {
    {"race", N_("Race")},
    {"turns", N_("Take turns"), N_("taking turns")},
    {"coin", N_("Coin flip"), N_("coin flips")},
};

static const RkOption difficulties[RK_N_DIFFICULTIES] = {
    {"easy", NC_("questions", "Easy"), N_("easy questions")},
    {"medium", NC_("questions", "Medium")},
    {"hard", NC_("questions", "Hard"), N_("hard questions")},
};

static bool asks_questions(const int32_t *values) {
  return values[RK_SHOW_RULE_TOSS_UPS] != RK_TOSS_UPS_COIN;
}

static const RkRule rules[RK_N_SHOW_RULES] = {
    [RK_SHOW_RULE_ERA] = {"era", 0, RK_N_ERAS - 1, RK_ERA_1978, eras, .title = N_("Rules"),
                          .detail =
                              N_("Prizes under the tiles, in growing columns, or in hot columns")},
    [RK_SHOW_RULE_OPPONENT] = {"opponent", 0, RK_N_OPPONENTS - 1, RK_OPPONENT_MEDIUM, opponents,
                               .title = N_("Opponent")},
    [RK_SHOW_RULE_TOSS_UPS] = {"toss-ups", 0, RK_N_TOSS_UP_STYLES - 1, RK_TOSS_UPS_RACE, toss_ups,
                               .title = N_("Toss-Ups"), .detail = N_("Only a race has a clock")},
    [RK_SHOW_RULE_QUESTIONS] = {"questions", 0, RK_N_DIFFICULTIES - 1, RK_DIFFICULTY_MEDIUM,
                                difficulties, .title = N_("Questions"), .context = "questions",
                                .applies = asks_questions},
    [RK_SHOW_RULE_CHAMPION] = {"champion", 0, RK_N_SIDES, .carried = true},
    [RK_SHOW_RULE_WINNINGS] = {"winnings", 0, 999999999, .carried = true},
    [RK_SHOW_RULE_MATCHES] = {"matches", 0, 99999, .carried = true},
    [RK_SHOW_RULE_COLUMN_1] = {"column-1", 0, RK_MAX_PACKED_COLUMN, .carried = true},
    [RK_SHOW_RULE_COLUMN_2] = {"column-2", 0, RK_MAX_PACKED_COLUMN, .carried = true},
    [RK_SHOW_RULE_COLUMN_3] = {"column-3", 0, RK_MAX_PACKED_COLUMN, .carried = true},
    [RK_SHOW_RULE_BEATEN] = {"beaten", 0, RK_N_MACHINES - 1, .carried = true, .is_logged = true,
                             .is_addition = true},
    [RK_SHOW_RULE_LOSSES] = {"losses", 0, 9999, .carried = true, .is_logged = true,
                             .is_addition = true},
};

static const RkShowPosition *position_of(const void *state) {
  return &((const RkShow *)state)->position;
}

static RkRefusal start(void *state, const RkRules *chosen, uint64_t seed) {
  rk_show_start(state, chosen, seed);
  return RK_OK;
}

static RkRefusal play(void *state, const RkMove *move) {
  return rk_show_play(state, move);
}

static RkRefusal set_up(void *state, const RkMove *move) {
  return rk_show_set_up(state, move);
}

static RkRefusal check_position(const void *state) {
  const RkDiceSetUp *stated = &((const RkShow *)state)->set_up;
  const bool has_markers = stated->markers[RK_SIDE_PLAYER] + stated->markers[RK_SIDE_RIVAL] > 0;
  if (stated->tiles == 0)
    return &rk_refused_no_tiles;
  if (stated->tiles == rk_tile(1) && stated->control != RK_NOBODY)
    return &rk_refused_control_of_lone_one;
  if (has_markers && !rk_era_is_insured(position_of(state)->board.era))
    return &rk_refused_no_insurance;
  return RK_OK;
}

static void add_cues(const void *before, const RkMove *move, const void *after, RkCues *cues) {
  rk_show_add_cues(position_of(before), move, position_of(after), cues);
}

/* The score is what this record won: the player's money, or between people the champion's. */
static void summarize(const void *state, RkSummary *summary) {
  const RkShow *show = state;
  const RkShowPosition *position = &show->position;
  rk_cup_summarize(&show->cup, summary);
  if (position->opponent == RK_OPPONENT_PERSON)
    summary->foregone = RK_OUTCOME_FINISHED;
  else if (position->contestants[RK_SIDE_PLAYER].games == RK_GAMES_TO_WIN)
    summary->foregone = RK_OUTCOME_WON;
  if (!rk_show_is_over(position))
    return;
  int side = RK_SIDE_PLAYER;
  if (position->opponent == RK_OPPONENT_PERSON) {
    side = position->turn;
    summary->outcome = RK_OUTCOME_FINISHED;
  } else {
    summary->outcome = position->turn == side ? RK_OUTCOME_WON : RK_OUTCOME_LOST;
  }
  summary->score = rk_show_total_dollars(position, side) - position->contestants[side].past_dollars;
}

static RkMove random_move(const void *state, RkRng *rng) {
  const RkShowPosition *position = position_of(state);
  switch (position->phase) {
  case RK_SHOW_READY:
    return rk_dice_move(RK_DICE_TOSS_UP, 0);
  case RK_SHOW_QUESTION: {
    const int side = position->turn != RK_NOBODY ? position->turn : rk_rng_between(rng, 0, 1);
    return rk_show_answer_move(side, rk_rng_between(rng, RK_NO_ANSWER, RK_N_ANSWERS - 1));
  }
  case RK_SHOW_CONTROL:
    return rk_dice_move(rk_rng_below(rng, 2) == 0 ? RK_DICE_ROLL : RK_DICE_PASS, 0);
  case RK_SHOW_ROLL:
    return rk_dice_move(RK_DICE_ROLL, 0);
  case RK_SHOW_CLEAR:
    return rk_rack_random_clear(&position->rack, rng);
  case RK_SHOW_GAME_WON:
    return rk_dice_move(RK_DICE_NEXT, 0);
  case RK_SHOW_BONUS:
    break;
  }
  return rk_big_round_random_move(&position->bonus, rng);
}

static bool computer_to_move(const void *state) {
  return rk_show_computer_to_move(position_of(state));
}

static void add_remark(RkText *text, size_t start_length, const char *remark) {
  rk_text_add(text, text->length > start_length ? ", " : "");
  rk_text_add(text, remark);
}

static void note(const void *after, const RkMove *move, RkText *text) {
  const RkShowPosition *position = position_of(after);
  const size_t start_length = text->length;
  if (position->phase == RK_SHOW_BONUS) {
    rk_text_add(text, move->verb == RK_DICE_NEXT ? "Big Numbers" : "");
    rk_rack_note(&position->bonus.rack, move, text);
    return;
  }
  rk_rack_note(&position->rack, move, text);
  if (move->verb == RK_DICE_ANSWER)
    rk_text_add(text, position->answer == position->question.right ? "right" : "wrong");
  for (int i = move->verb == RK_DICE_CLEAR ? position->n_newly_banked : 0; i > 0; i--) {
    const RkPile *bank = &position->contestants[position->last_roller].bank;
    add_remark(text, start_length, rk_prize_name(bank->prizes[bank->count - i]));
  }
  if (position->phase == RK_SHOW_CONTROL || position->phase == RK_SHOW_GAME_WON) {
    add_remark(text, start_length, position->phase == RK_SHOW_CONTROL ? "control to " : "game to ");
    rk_text_add_int(text, position->turn + 1);
  }
}

/* The first side's chance to win the match, from `chance` for the advised side in this game. The
 * games to come are even. */
static double match_chance(const RkShowPosition *position, double chance) {
  if (rk_show_advised_side(position) != RK_SIDE_PLAYER)
    chance = 1 - chance;
  if (position->phase == RK_SHOW_BONUS)
    return chance;
  static const double standings[RK_GAMES_TO_WIN + 1][RK_GAMES_TO_WIN + 1] = {
      {0.5, 0.25, 0}, {0.75, 0.5, 0}, {1, 1}};
  const int mine = position->contestants[RK_SIDE_PLAYER].games;
  const int theirs = position->contestants[RK_SIDE_RIVAL].games;
  if (position->phase == RK_SHOW_GAME_WON)
    return standings[mine][theirs];
  return chance * standings[mine + 1][theirs] + (1 - chance) * standings[mine][theirs + 1];
}

static bool judge(const void *before, const RkMove *move, const void *after, const RkCancel *cancel,
                  RkVerdict *verdict) {
  const RkShowPosition *from = position_of(before);
  const RkShowPosition *to = position_of(after);
  const bool others_bonus = from->phase == RK_SHOW_BONUS && from->turn != RK_SIDE_PLAYER;
  if (move->verb == RK_DICE_NEXT || to->phase == RK_SHOW_QUESTION || others_bonus)
    return false;

  const RkDiceAdvice advice = rk_show_advise(from, RK_EVEN_SKILL);
  *verdict = rk_dice_advice_judge(&advice, move, 0);
  const RkDiceTerms terms = rk_show_terms(from, RK_EVEN_SKILL);
  rk_reason_add_to_verdict(&terms, rk_show_rack(from)->tiles, &advice, move, verdict);
  verdict->part = from->phase == RK_SHOW_BONUS ? RK_SHOW_PART_BONUS : RK_SHOW_PART_MATCH;
  verdict->best = match_chance(from, verdict->best);
  verdict->played = match_chance(from, verdict->played);
  verdict->after = match_chance(to, rk_show_advise(to, RK_EVEN_SKILL).value);
  verdict->player = move->verb == RK_DICE_ANSWER ? to->answerer : rk_show_advised_side(from);
  verdict->by_computer = rk_show_is_computer(from, verdict->player);
  return true;
}

static void make_exercise(RkRng *rng, RkExercise *exercise) {
  exercise->rules = rk_game_usual_rules(&rk_show_game);
  rk_make_control_exercise(rng, RK_SHOW_SET_UP_LIMITS, exercise);
}

const RkGame rk_show_game = {
    .id = "show",
    .state_size = sizeof(RkShow),
    .rules = rules,
    .n_rules = RK_N_SHOW_RULES,
    .verbs = rk_dice_verbs,
    .n_verbs = RK_N_DICE_VERBS,
    .score_kind = {.more_is_better = true},
    .counters = &rk_roll_counters,
    .luck.name = RK_DICE_LUCK,
    .generator = RK_QUESTIONS_GENERATOR,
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
    .make_exercise = make_exercise,
};
