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
#define RK_MAX_PITFALLS 2

/* A kind of mistake. */
typedef struct {
  const char *id;    /* it is stored, so it must not change */
  const char *title; /* N_() */
} RkPitfall;

/* Whether a decision is worth facing again, if it went wrong. */
typedef enum {
  RK_DECISION_OWN,      /* it belongs to this game */
  RK_DECISION_COMMON,   /* every seed poses it alike, as with a first guess */
  RK_DECISION_REPEATED, /* an earlier decision of this game has posed it already */
} RkRecurrence;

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

  /* The kinds of mistake that the decision leaves room for. If it was one, it was of the first. */
  const RkPitfall *pitfalls[RK_MAX_PITFALLS];
  RkRecurrence recurrence;

  /* A struct of the game's own, copied in and out with memcpy(), from which its mode says why the
   * move was good or poor. */
  unsigned char findings[RK_FINDINGS_SIZE];
} RkVerdict;

/* Sets both pitfalls, of which a mistake would be the first if `is_first`. */
static inline void rk_verdict_set_pitfalls(RkVerdict *verdict, const RkPitfall pair[2],
                                           bool is_first) {
  verdict->pitfalls[0] = &pair[is_first ? 0 : 1];
  verdict->pitfalls[1] = &pair[is_first ? 1 : 0];
}

/* Lets the caller stop long work. */
typedef struct {
  bool (*is_cancelled)(void *data);
  void *data;
} RkCancel;
