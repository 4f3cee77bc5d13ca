/* What a game tells the review about one move. */
#pragma once

#include "model/move.h"

typedef enum {
  RK_MEASURE_WIN_CHANCE, /* 0 to 1 */
  RK_MEASURE_GUESSES,    /* expected for the whole game, counting those already made */
  RK_MEASURE_PENALTY,    /* expected at the end of the turn */
} RkMeasure;

/* The worth of one move. `best` to `played` is skill, and `played` to `after` is luck. In a game
 * of two sides, all three are as the first side sees them. */
typedef struct {
  RkMeasure measure;
  int player; /* who moved, from 0 */
  bool by_computer;
  bool is_decision; /* there was a choice; if not, `best` equals `played` and there is no best move
                     */
  bool proved;      /* the values are exact */
  double best;      /* the position before, with best play */
  double played;    /* expected from the move that was made */
  double after;     /* the position that came of it */
  RkMove best_move;
} RkVerdict;

/* Lets the caller stop long work. */
typedef struct {
  bool (*is_cancelled)(void *data);
  void *data;
} RkCancel;
