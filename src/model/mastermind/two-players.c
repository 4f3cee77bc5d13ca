#include "model/mastermind/two-players.h"

#include <assert.h>

#include "model/alloc.h"
#include "model/mastermind/cues.h"
#include "model/mastermind/judge.h"
#include "model/mastermind/refusals.h"

enum {
  MAX_ROUND = 10000, /* even, so that the roles still swap when the count starts again */
  MAX_POINTS = 999999,
  USUAL_ROWS = 10,
};

static const RkRule rules[] = {
    RK_MASTERMIND_CODE_RULES,
    RK_MASTERMIND_LIMIT_RULE,
    [RK_TWO_PLAYERS_ROUND] = {"round", 1, MAX_ROUND, 1, .carried = true},
    [RK_TWO_PLAYERS_POINTS_1] = {"points-1", 0, MAX_POINTS, 0, .carried = true},
    [RK_TWO_PLAYERS_POINTS_2] = {"points-2", 0, MAX_POINTS, 0, .carried = true},
    [RK_TWO_PLAYERS_FIRST] = RK_MASTERMIND_FIRST_RULE,
};

int rk_two_players_setter(const RkTwoPlayers *match) {
  return (match->round - 1) % 2;
}

int rk_two_players_earned(const RkTwoPlayers *match) {
  const RkMastermind *board = &match->board;
  if (!rk_mastermind_is_over(board) || board->phase == RK_MASTERMIND_SOLVED)
    return board->n_clues;
  const int rows = board->limit > 0 ? board->limit : USUAL_ROWS;
  return (board->n_clues > rows ? board->n_clues : rows) + 1;
}

int rk_two_players_tally(const RkTwoPlayers *match, int player) {
  assert(player == 0 || player == 1);
  const int earned = player == rk_two_players_setter(match) ? rk_two_players_earned(match) : 0;
  const int tally = match->points[player] + earned;
  return tally < MAX_POINTS ? tally : MAX_POINTS;
}

void rk_two_players_carry(const RkTwoPlayers *match, RkRules *next) {
  next->values[RK_TWO_PLAYERS_ROUND] = match->round % MAX_ROUND + 1;
  next->values[RK_TWO_PLAYERS_POINTS_1] = rk_two_players_tally(match, 0);
  next->values[RK_TWO_PLAYERS_POINTS_2] = rk_two_players_tally(match, 1);
}

static RkRefusal start(void *state, const RkRules *chosen, uint64_t seed) {
  RkTwoPlayers *match = state;
  const RkRefusal refusal = rk_mastermind_start(&match->board, &rk_two_players_game, chosen);
  match->board.phase = RK_MASTERMIND_AWAITS_SECRET;
  match->round = chosen->values[RK_TWO_PLAYERS_ROUND];
  match->points[0] = chosen->values[RK_TWO_PLAYERS_POINTS_1];
  match->points[1] = chosen->values[RK_TWO_PLAYERS_POINTS_2];
  return refusal;
}

static RkRefusal play(void *state, const RkMove *move) {
  RkMastermind *board = state;
  const bool awaits_secret = board->phase == RK_MASTERMIND_AWAITS_SECRET;
  if (awaits_secret && move->verb == RK_MASTERMIND_GUESS)
    return &rk_refused_rows_need_secret;
  if (awaits_secret != (move->verb == RK_MASTERMIND_SECRET))
    return &rk_refused_not_now;
  if (!awaits_secret)
    return rk_mastermind_play_breaker(board, move);

  const RkCode secret = rk_mastermind_move_code(move);
  const RkRefusal refusal = rk_mastermind_check_secret(board, secret);
  if (refusal != RK_OK)
    return refusal;
  board->secret = secret;
  board->phase = RK_MASTERMIND_AWAITS_GUESS;
  return RK_OK;
}

static RkRefusal set_up(void *state, const RkMove *move) {
  RkMastermind *board = state;
  const RkRefusal refusal = rk_mastermind_set_up(board, move);
  board->phase = board->secret_is_set_up ? RK_MASTERMIND_AWAITS_GUESS : RK_MASTERMIND_AWAITS_SECRET;
  return refusal;
}

static void summarize(const void *state, RkSummary *summary) {
  const RkMastermind *board = state;
  summary->score = board->n_clues;
  summary->foregone = RK_OUTCOME_FINISHED;
  summary->fell_short = board->phase != RK_MASTERMIND_SOLVED;
  if (rk_mastermind_is_over(board))
    summary->outcome = RK_OUTCOME_FINISHED;
}

static void add_cues(const void *before, const RkMove *move, const void *after, RkCues *cues) {
  const RkMastermind *board = after;
  const int setter = rk_two_players_setter(after);
  rk_mastermind_cues(before, move, board, cues);
  if (rk_mastermind_is_over(board))
    rk_cues_add(cues,
                (RkCue){board->phase == RK_MASTERMIND_SOLVED ? &rk_cue_won : &rk_cue_finished});
  for (int i = 0; i < cues->count; i++)
    cues->items[i].player = move->verb == RK_MASTERMIND_SECRET ? setter : 1 - setter;
}

static RkMove random_move(const void *state, RkRng *rng) {
  const RkMastermind *board = state;
  if (board->phase != RK_MASTERMIND_AWAITS_SECRET)
    return rk_mastermind_random_breaker_move(board, rng);
  return rk_mastermind_code_move(RK_MASTERMIND_SECRET,
                                 rk_mastermind_random_code(board->rules.size, rng));
}

static bool judge(const void *before, const RkMove *move, const void *after, const RkCancel *cancel,
                  RkVerdict *verdict) {
  if (!rk_mastermind_judge(before, move, after, cancel, verdict))
    return false;
  verdict->player = 1 - rk_two_players_setter(before);
  return true;
}

const RkGame rk_two_players_game = {
    .id = "two-players",
    .state_size = sizeof(RkTwoPlayers),
    .rules = rules,
    .n_rules = RK_COUNT(rules),
    .verbs = rk_mastermind_verbs,
    .n_verbs = RK_MASTERMIND_N_VERBS,
    .score_kind = {.counts_tries = true},
    .luck.is_unused = true,
    .start = start,
    .play = play,
    .summarize = summarize,
    .random_move = random_move,
    .set_up = set_up,
    .check_position = rk_mastermind_check_position,
    .cues = add_cues,
    .note = rk_mastermind_note,
    .judge = judge,
};
