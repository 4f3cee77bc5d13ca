#include "model/record.h"

#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"

RkRecord *rk_record_new(const RkGame *game, const RkRules *rules, uint64_t seed,
                        RkRefusal *refusal) {
  RkRecord *record = rk_alloc(1, sizeof *record);
  *record = (RkRecord){.game = game, .rules = *rules, .seed = seed};
  record->state = rk_alloc(1, game->state_size);
  const RkRefusal result = rk_game_start(game, record->state, rules, seed);
  if (refusal != NULL)
    *refusal = result;
  if (result == RK_OK)
    return record;
  rk_record_free(record);
  return NULL;
}

RkRecord *rk_record_copy(const RkRecord *record) {
  RkRecord *copy = rk_duplicate(record, 1, sizeof *record);
  copy->moves = rk_duplicate(record->moves, (size_t)record->n_moves, sizeof(RkMove));
  copy->capacity = record->n_moves;
  copy->state = rk_duplicate(record->state, 1, record->game->state_size);
  return copy;
}

void rk_record_free(RkRecord *record) {
  if (record == NULL)
    return;
  free(record->moves);
  free(record->state);
  free(record);
}

static void make_room(RkRecord *record) {
  if (record->game->score_kind == RK_SCORE_NONE && record->n_played == RK_WORKBENCH_MOVES) {
    record->n_played--;
    memmove(record->moves, record->moves + 1, (size_t)record->n_played * sizeof(RkMove));
  }
  if (record->n_played == record->capacity) {
    record->capacity = record->capacity * 2 + 16;
    record->moves = rk_resize(record->moves, (size_t)record->capacity, sizeof(RkMove));
  }
}

RkRefusal rk_record_play(RkRecord *record, const RkMove *move) {
  if (record->n_played == RK_MAX_MOVES)
    return RK_REFUSED_TOO_MANY_MOVES;
  const RkMove kept = *move; /* it may be one of our own, about to be moved */
  const RkRefusal refusal = rk_game_play(record->game, record->state, &kept);
  if (refusal != RK_OK)
    return refusal;
  make_room(record);
  record->moves[record->n_played++] = kept;
  rk_record_drop_undone(record);
  return RK_OK;
}

const RkMove *rk_record_last_move(const RkRecord *record) {
  return record->n_played > 0 ? &record->moves[record->n_played - 1] : NULL;
}

void rk_record_seek(RkRecord *record, int n_played) {
  if (n_played < record->n_played) {
    rk_game_start(record->game, record->state, &record->rules, record->seed);
    record->n_played = 0;
  }
  while (record->n_played < n_played && record->n_played < record->n_moves)
    record->game->play(record->state, &record->moves[record->n_played++]);
}

static bool computer_to_move(const RkGame *game, const void *state) {
  return game->computer_to_move != NULL && game->computer_to_move(state);
}

/* The number of moves before the last one that a person made, or -1. */
static int last_turn(const RkRecord *record) {
  const RkGame *game = record->game;
  if (game->computer_to_move == NULL)
    return record->n_played - 1;

  int turn = -1;
  void *state = rk_alloc(1, game->state_size);
  rk_game_start(game, state, &record->rules, record->seed);
  for (int i = 0; i < record->n_played; i++) {
    if (!computer_to_move(game, state))
      turn = i;
    game->play(state, &record->moves[i]);
  }
  free(state);
  return turn;
}

bool rk_record_can_undo(const RkRecord *record) {
  return last_turn(record) >= 0;
}

bool rk_record_can_redo(const RkRecord *record) {
  return record->n_played < record->n_moves;
}

void rk_record_undo(RkRecord *record) {
  const int turn = last_turn(record);
  if (turn < 0)
    return;
  for (int i = turn; i < record->n_played; i++)
    record->assisted |= record->game->verbs[record->moves[i].verb].reveals;
  rk_record_seek(record, turn);
}

void rk_record_redo(RkRecord *record) {
  do
    rk_record_seek(record, record->n_played + 1);
  while (rk_record_can_redo(record) && computer_to_move(record->game, record->state));
}

void rk_record_drop_undone(RkRecord *record) {
  record->n_moves = record->n_played;
}

RkSummary rk_record_summary(const RkRecord *record) {
  return rk_game_summary(record->game, record->state);
}

bool rk_record_is_over(const RkRecord *record) {
  return rk_record_summary(record).outcome != RK_OUTCOME_PLAYING;
}
