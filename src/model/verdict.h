/* What a game tells the review about one move. */
#pragma once

#include "model/move.h"

typedef enum {
  RK_MEASURE_WIN_CHANCE, /* 0 to 1 */
  RK_MEASURE_GUESSES,    /* expected for the whole game, counting those already made */
  RK_MEASURE_PENALTY,    /* expected at the end of the turn */
  RK_MEASURE_MOVES,      /* whole moves that the game takes at best, counting those already made */
} RkMeasure;

#define RK_FINDINGS_SIZE 112
#define RK_MAX_PARTS 2

/* Three values of a position, which tell skill from luck: the step from `best` to `played` is what
 * the choice cost, and that from `played` to `after` is what chance did. In a game of two sides,
 * all three are as the first side sees them. */
typedef struct {
  RkMeasure measure;
  int part;   /* from 0, in a game whose parts are each played for something else */
  int player; /* who moved, from 0 */
  bool by_computer;
  bool is_decision; /* false if there was no choice: then `best_move` means nothing */
  bool proved;      /* the values are exact, and no estimates */
  bool is_sensible; /* good play by the game's own test, even if another move is worth more */
  double best;      /* before the move, with best play */
  double played;    /* to be expected from the move that was made */
  double after;     /* once its outcome is known */
  RkMove best_move;

  /* A struct of the game's own, copied in and out with memcpy(), from which its mode says why the
   * move was good or poor. */
  unsigned char findings[RK_FINDINGS_SIZE];
} RkVerdict;

/* Lets the caller stop long work. */
typedef struct {
  bool (*is_cancelled)(void *data);
  void *data;
} RkCancel;
