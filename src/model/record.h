/* A game record: rules, seed and moves. The state is whatever they lead to. */
#pragma once

#include "model/date.h"
#include "model/game.h"

#define RK_MAX_MOVES 10000
#define RK_WORKBENCH_MOVES 500 /* how far back a game without an end can be undone */

typedef struct {
  const RkGame *game;
  RkRules rules;
  uint64_t seed;
  uint64_t id;  /* tells one sitting from another, so that none is counted twice; 0 for none */
  RkDate daily; /* the day of a daily game, or 0 */
  bool assisted;

  /* Changed only by the functions below. */
  RkMove *moves;
  int n_moves;
  int n_played; /* the moves from here on are undone, and can be redone */
  int capacity;
  void *state;
} RkRecord;

/* NULL, with the reason, if the rules make no game. `refusal` may be NULL. */
RkRecord *rk_record_new(const RkGame *game, const RkRules *rules, uint64_t seed,
                        RkRefusal *refusal);
RkRecord *rk_record_copy(const RkRecord *record);
void rk_record_free(RkRecord *record);

RkRefusal rk_record_play(RkRecord *record, const RkMove *move);

/* The move that led to the state, or NULL. */
const RkMove *rk_record_last_move(const RkRecord *record);

bool rk_record_can_undo(const RkRecord *record);
bool rk_record_can_redo(const RkRecord *record);

/* Both step from one turn of a person to another, over the computer's moves. */
void rk_record_undo(RkRecord *record);
void rk_record_redo(RkRecord *record);

/* Shows the game after its first `n_played` moves, without marking it as assisted. */
void rk_record_seek(RkRecord *record, int n_played);

/* Forgets the moves that could be redone. */
void rk_record_drop_undone(RkRecord *record);

RkSummary rk_record_summary(const RkRecord *record);
bool rk_record_is_over(const RkRecord *record);
