#include "model/rollers/show.h"

#include <assert.h>

#include "model/rollers/question-deal.h"
#include "model/rollers/refusals.h"

bool rk_show_is_computer(const RkShowPosition *position, int side) {
  return side == RK_SIDE_RIVAL && position->opponent != RK_OPPONENT_PERSON;
}

bool rk_show_is_over(const RkShowPosition *position) {
  return position->phase == RK_SHOW_BONUS &&
         rk_big_round_outcome(&position->bonus) != RK_OUTCOME_PLAYING;
}

const RkRack *rk_show_rack(const RkShowPosition *position) {
  return position->phase == RK_SHOW_BONUS ? &position->bonus.rack : &position->rack;
}

int rk_show_risk(const RkShowPosition *position) {
  if (position->phase == RK_SHOW_BONUS)
    return rk_big_round_risk(&position->bonus);
  const bool is_exposed = rk_show_verb_due(position->phase) == RK_DICE_ROLL &&
                          position->contestants[position->turn].markers == 0;
  const RkOutlook outlook = {position->rack.tiles, 2, rk_era_is_insured(position->board.era)};
  return is_exposed ? rk_outlook_count(outlook, RK_FATE_FAILS) : 0;
}

bool rk_show_column_is_out(const RkShowPosition *position, int column) {
  return (rk_show_board_column(&position->board, column) & position->rack.tiles) == 0 &&
         position->column_owners[column] == RK_NOBODY;
}

int rk_show_champion(const RkShowPosition *position) {
  for (int side = 0; side < RK_N_SIDES; side++)
    if (position->contestants[side].games == RK_GAMES_TO_WIN)
      return side;
  return RK_NOBODY;
}

bool rk_show_season_is_won(const RkShowPosition *position) {
  return position->opponent == RK_OPPONENT_SEASON && position->machine == RK_N_MACHINES - 1 &&
         rk_show_champion(position) == RK_SIDE_PLAYER;
}

int rk_show_game_dollars(const RkShowPosition *position) {
  assert(position->phase == RK_SHOW_GAME_WON);
  const int dollars = rk_pile_dollars(&position->contestants[position->turn].bank);
  return dollars > 0 ? dollars : RK_CONSOLATION_DOLLARS;
}

int rk_show_total_dollars(const RkShowPosition *position, int side) {
  assert(side >= 0 && side < RK_N_SIDES);
  const RkContestant *contestant = &position->contestants[side];
  const bool in_bonus = position->phase == RK_SHOW_BONUS && position->turn == side;
  return contestant->past_dollars + contestant->dollars +
         (in_bonus ? rk_big_round_dollars(&position->bonus) : 0);
}

RkMove rk_show_answer_move(int side, int answer) {
  return (RkMove){.verb = RK_DICE_ANSWER, .n_values = 2, .values = {side + 1, answer + 1}};
}

/* A column's prizes stay on the board unless the game's winner banked them. */
static RkPile column_left_over(const RkShowPosition *position, int column) {
  const bool was_won = position->column_owners[column] == position->turn;
  return was_won ? (RkPile){0} : position->board.columns[column];
}

static int32_t within_rule(RkShowRule rule, int value) {
  return value < rk_show_game.rules[rule].max ? value : rk_show_game.rules[rule].max;
}

/* A player who loses keeps their winnings, and meets the same machine again. */
static void carry_season(const RkShowPosition *position, RkRules *next) {
  const bool has_won = position->turn == RK_SIDE_PLAYER;
  const int beaten = (int)position->machine + has_won;
  next->values[RK_SHOW_RULE_CHAMPION] = RK_SIDE_PLAYER + 1;
  next->values[RK_SHOW_RULE_WINNINGS] =
      within_rule(RK_SHOW_RULE_WINNINGS, rk_show_total_dollars(position, RK_SIDE_PLAYER));
  next->values[RK_SHOW_RULE_MATCHES] = next->values[RK_SHOW_RULE_BEATEN] = beaten;
  next->values[RK_SHOW_RULE_LOSSES] = within_rule(RK_SHOW_RULE_LOSSES, position->losses + !has_won);
}

static void carry_champion(const RkShowPosition *position, RkRules *next) {
  const int champion = position->turn;
  next->values[RK_SHOW_RULE_CHAMPION] = champion + 1;
  next->values[RK_SHOW_RULE_WINNINGS] =
      within_rule(RK_SHOW_RULE_WINNINGS, rk_show_total_dollars(position, champion));
  next->values[RK_SHOW_RULE_MATCHES] =
      within_rule(RK_SHOW_RULE_MATCHES, position->contestants[champion].past_matches + 1);
}

void rk_show_carry(const RkShowPosition *position, RkRules *next) {
  assert(position->phase == RK_SHOW_BONUS);
  for (int rule = RK_SHOW_RULE_CHAMPION; rule < RK_N_SHOW_RULES; rule++)
    next->values[rule] = 0;
  if (rk_show_season_is_won(position))
    return;
  if (position->opponent == RK_OPPONENT_SEASON)
    carry_season(position, next);
  else
    carry_champion(position, next);
  for (int column = 0; column < RK_COLUMNS && position->board.era == RK_ERA_1978; column++) {
    const RkPile left = column_left_over(position, column);
    next->values[RK_SHOW_RULE_COLUMN_1 + column] = rk_column_pack(&left);
  }
}

static void await_toss_up(RkShowPosition *position) {
  position->phase = RK_SHOW_READY;
  position->turn = RK_NOBODY;
}

static void begin_game(RkShow *show) {
  RkShowPosition *position = &show->position;
  rk_show_board_deal(&position->board, show->cup.seed, position->game);
  position->rack = rk_rack_new(RK_BOARD_TILES);
  for (int column = 0; column < RK_COLUMNS; column++)
    position->column_owners[column] = RK_NOBODY;
  for (int n = 0; n <= RK_BOARD_TILES; n++)
    position->tile_owners[n] = RK_NOBODY;
  position->last_roller = RK_NOBODY;
  await_toss_up(position);
}

void rk_show_start(RkShow *show, const RkRules *rules, uint64_t seed) {
  RkShowPosition *position = &show->position;
  const int32_t *values = rules->values;
  show->cup.seed = seed;
  position->board.era = (RkEra)values[RK_SHOW_RULE_ERA];
  position->opponent = (RkOpponent)values[RK_SHOW_RULE_OPPONENT];
  position->toss_ups = (RkTossUps)values[RK_SHOW_RULE_TOSS_UPS];
  position->difficulty = (RkDifficulty)values[RK_SHOW_RULE_QUESTIONS];
  show->generator = rules->generator;
  const bool is_season = position->opponent == RK_OPPONENT_SEASON;
  position->machine = (RkMachine)(is_season ? values[RK_SHOW_RULE_BEATEN] : 0);
  position->losses = is_season ? values[RK_SHOW_RULE_LOSSES] : 0;
  /* What was won in single matches does not count towards a season. */
  const bool opens_season = is_season && position->machine == 0 && position->losses == 0;
  if (values[RK_SHOW_RULE_CHAMPION] > 0 && !opens_season) {
    RkContestant *champion = &position->contestants[values[RK_SHOW_RULE_CHAMPION] - 1];
    champion->past_dollars = values[RK_SHOW_RULE_WINNINGS];
    champion->past_matches = values[RK_SHOW_RULE_MATCHES];
  }
  for (int column = 0; column < RK_COLUMNS; column++)
    position->board.columns[column] = rk_column_unpack(values[RK_SHOW_RULE_COLUMN_1 + column]);
  show->set_up = rk_dice_set_up_new(RK_BOARD_TILES);
  begin_game(show);
}

RkRefusal rk_show_set_up(RkShow *show, const RkMove *move) {
  RkShowPosition *position = &show->position;
  const RkRefusal refusal = rk_dice_set_up_take(&show->set_up, RK_SHOW_SET_UP_LIMITS, move);
  position->rack.tiles = show->set_up.tiles;
  for (int side = 0; side < RK_N_SIDES; side++)
    position->contestants[side].markers = show->set_up.markers[side];
  position->turn = show->set_up.control;
  position->phase = position->turn == RK_NOBODY ? RK_SHOW_READY : RK_SHOW_CONTROL;
  show->cup.stated = show->set_up.roll;
  return refusal;
}

static void win_game(RkShowPosition *position, int winner) {
  position->phase = RK_SHOW_GAME_WON;
  position->turn = winner;
  position->contestants[winner].games++;
  position->contestants[winner].dollars += rk_show_game_dollars(position);
}

/* Whoever has control over a lone 1 would pass, and no roll could save the other. */
static void give_control(RkShowPosition *position, int side) {
  position->phase = RK_SHOW_CONTROL;
  position->turn = side;
  if (position->rack.tiles == rk_tile(1))
    win_game(position, side);
}

static void toss_up(RkShow *show) {
  RkShowPosition *position = &show->position;
  const int number = position->n_toss_ups++;
  if (position->toss_ups == RK_TOSS_UPS_COIN) {
    RkRng rng = rk_rng_for(show->cup.seed, RK_STREAM_TOSS_UPS, (uint32_t)number);
    give_control(position, (int)rk_rng_below(&rng, RK_N_SIDES));
    return;
  }
  position->question =
      rk_question_deal(show->cup.seed, show->generator, position->difficulty, number);
  position->phase = RK_SHOW_QUESTION;
  position->turn = position->toss_ups == RK_TOSS_UPS_TURNS ? number % RK_N_SIDES : RK_NOBODY;
}

static RkRefusal answer(RkShowPosition *position, const RkMove *move) {
  const int side = (int)move->values[0] - 1;
  const int given = (int)move->values[1] - 1;
  if (side < 0 || side >= RK_N_SIDES || given < RK_NO_ANSWER || given >= RK_N_ANSWERS)
    return &rk_refused_bad_values;
  if (position->turn != RK_NOBODY && position->turn != side)
    return &rk_refused_not_your_question;
  position->answerer = side;
  position->answer = given;
  give_control(position, given == position->question.right ? side : rk_other_side(side));
  return RK_OK;
}

static void roll(RkShow *show) {
  RkShowPosition *position = &show->position;
  const int roller = position->last_roller = position->turn;
  rk_rack_roll(&position->rack, rk_cup_roll(&show->cup, (RkSide)roller, 2),
               rk_era_is_insured(position->board.era), &position->contestants[roller].markers);
  if (position->rack.event == RK_RACK_BUST)
    win_game(position, rk_other_side(roller));
  else
    position->phase = position->rack.event == RK_RACK_ROLLED ? RK_SHOW_CLEAR : RK_SHOW_ROLL;
}

static void bank_prizes(RkShow *show) {
  RkShowPosition *position = &show->position;
  RkShowBoard *board = &position->board;
  RkPile *bank = &position->contestants[position->turn].bank;
  const RkTiles cleared = position->rack.cleared;
  const int n_before = bank->count;

  if (board->era == RK_ERA_1974)
    rk_show_board_uncover(board, show->cup.seed, position->game, cleared);
  for (int n = 1; n <= RK_BOARD_TILES; n++) {
    if (!rk_tiles_have(cleared, n))
      continue;
    position->tile_owners[n] = position->turn;
    if (board->found[n] != RK_NO_PRIZE)
      rk_pile_add(bank, board->found[n]);
  }
  for (int column = 0; column < RK_COLUMNS; column++) {
    if (!rk_show_board_finishes(board, column, position->rack.tiles | cleared, cleared))
      continue;
    position->column_owners[column] = position->turn;
    for (int i = 0; i < board->columns[column].count; i++)
      rk_pile_add(bank, board->columns[column].prizes[i]);
  }
  position->n_newly_banked = bank->count - n_before;
}

static RkRefusal clear(RkShow *show, const RkMove *move) {
  RkShowPosition *position = &show->position;
  const RkRefusal refusal = rk_rack_clear(&position->rack, move);
  if (refusal != RK_OK)
    return refusal;
  bank_prizes(show);
  if (position->rack.tiles == 0)
    win_game(position, position->turn);
  else
    await_toss_up(position);
  return RK_OK;
}

static void move_on(RkShow *show) {
  RkShowPosition *position = &show->position;
  for (int side = 0; side < RK_N_SIDES; side++) {
    position->contestants[side].markers = 0;
    position->contestants[side].bank = (RkPile){0};
  }
  if (rk_show_champion(position) != RK_NOBODY) {
    position->phase = RK_SHOW_BONUS;
    position->bonus = rk_big_round_new(position->board.era, 0);
    return;
  }
  for (int column = 0; column < RK_COLUMNS; column++)
    position->board.columns[column] = column_left_over(position, column);
  position->game++;
  begin_game(show);
}

RkDiceVerb rk_show_verb_due(RkShowPhase phase) {
  static const RkDiceVerb due[] = {
      [RK_SHOW_READY] = RK_DICE_TOSS_UP, [RK_SHOW_QUESTION] = RK_DICE_ANSWER,
      [RK_SHOW_CONTROL] = RK_DICE_ROLL,  [RK_SHOW_ROLL] = RK_DICE_ROLL,
      [RK_SHOW_CLEAR] = RK_DICE_CLEAR,   [RK_SHOW_GAME_WON] = RK_DICE_NEXT,
  };
  assert(phase != RK_SHOW_BONUS);
  return due[phase];
}

static RkRefusal check_phase(RkShowPhase phase, int verb) {
  if (verb == (int)rk_show_verb_due(phase) || (verb == RK_DICE_PASS && phase == RK_SHOW_CONTROL))
    return RK_OK;
  if (verb == RK_DICE_ROLL_ONE)
    return &rk_refused_unknown_move;
  if (phase == RK_SHOW_CLEAR)
    return &rk_refused_clear_first;
  if (phase == RK_SHOW_READY || phase == RK_SHOW_QUESTION)
    return &rk_refused_toss_up_first;
  if (verb == RK_DICE_CLEAR && phase != RK_SHOW_GAME_WON)
    return &rk_refused_roll_first;
  return verb == RK_DICE_PASS && phase == RK_SHOW_ROLL ? &rk_refused_no_pass : &rk_refused_not_now;
}

RkRefusal rk_show_play(RkShow *show, const RkMove *move) {
  RkShowPosition *position = &show->position;
  if (position->phase == RK_SHOW_BONUS)
    return rk_big_round_play(&position->bonus, &show->cup, (RkSide)position->turn, move);
  const RkRefusal refusal = check_phase(position->phase, move->verb);
  if (refusal != RK_OK)
    return refusal;

  switch (move->verb) {
  case RK_DICE_ANSWER:
    return answer(position, move);
  case RK_DICE_CLEAR:
    return clear(show, move);
  case RK_DICE_TOSS_UP:
    toss_up(show);
    break;
  case RK_DICE_PASS:
    position->phase = RK_SHOW_ROLL;
    position->turn = rk_other_side(position->turn);
    break;
  case RK_DICE_ROLL:
    roll(show);
    break;
  default:
    move_on(show);
  }
  return RK_OK;
}
