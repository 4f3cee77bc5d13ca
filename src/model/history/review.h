/* A game judged move by move, with skill told apart from luck. */
#pragma once

#include "model/record.h"

/* A decision is good if it gives up no more than this share of the best move's worth, or if
 * its game finds it sensible. */
#define RK_GOOD_SHARE 0.02

typedef enum {
  RK_GRADE_FORCED, /* there was no choice */
  RK_GRADE_BEST,
  RK_GRADE_GOOD,
  RK_GRADE_MISTAKE,
} RkGrade;

typedef struct {
  int move; /* its index in the record */
  RkVerdict verdict;
  RkGrade grade;
  double cost; /* to the mover, 0 or more */
  double luck; /* above 0 if it favoured the mover */
} RkStep;

typedef struct {
  int decisions;
  int good; /* of those, the best or good ones */
} RkAccuracy;

typedef struct {
  bool took_part;
  bool is_computer;
  RkAccuracy accuracy;
  double cost;
  double luck; /* in a game of two sides, the other's bad luck counts too */
} RkShowing;   /* how one player did over the whole game */

typedef struct {
  RkStep *steps;
  int n_steps;
  bool proved; /* every value is exact */
  RkShowing players[RK_MAX_PLAYERS];
} RkReview;

/* Judges the moves that are played. `cancel` may be NULL; once cancelled the result is partial. */
RkReview *rk_review_new(const RkRecord *record, const RkCancel *cancel);
void rk_review_free(RkReview *review);

/* The same piecemeal: steps come in any order, and each takes the place of any for its move. To
 * judge a move, with the game's `judge` or `sketch`, leaves the record just after it. */
RkReview *rk_review_new_empty(const RkRecord *record);
bool rk_review_judge(RkRecord *record, RkJudge judge, int move, const RkCancel *cancel,
                     RkStep *step);
void rk_review_add(RkReview *review, const RkStep *step);

/* Of the decisions that people made, the costliest mistake; failing that, the costliest of the
 * rest, or the one that chance made most of. NULL if there was none. */
const RkStep *rk_review_key_decision(const RkReview *review);

bool rk_step_is_persons_decision(const RkStep *step);

/* The review of one part of the game (RkVerdict.part), which may have no steps. It borrows them. */
RkReview rk_review_part(const RkReview *review, int part);

/* The step of that move, or NULL if it has no bearing on the result. */
const RkStep *rk_review_find(const RkReview *review, int move);

/* A review stops only before a move that bears on the game, and at the end: it passes over a
 * player's notes. These give the nearest stop from `n_played` on, and the last one before it. */
int rk_review_stop_from(const RkRecord *game, int n_played);
int rk_review_stop_before(const RkRecord *game, int n_played);

/* How many of the first `n_played` moves bear on the game. */
int rk_review_count_moves(const RkRecord *game, int n_played);

/* Over the decisions that people made. */
RkAccuracy rk_review_accuracy(const RkReview *review);

/* A verdict gives a chance to win for the first side. This turns it into the mover's. */
double rk_step_value(const RkStep *step, double value);
