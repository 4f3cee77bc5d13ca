/* Puzzles: some scored rows are given, exactly one code fits them, and the player names it.
 *
 * Set Up replaces the seed's puzzle by a *riddle*: after `hide`, rows are entered and scored as in
 * Computer Guesses. */
#pragma once

#include "model/mastermind/mastermind.h"
#include "model/puzzles/generate.h"

#define RK_PUZZLES_TO_CLIMB 3

typedef enum {
  RK_PUZZLES_LEVEL = RK_MASTERMIND_SCORING + 1,
  RK_PUZZLES_FIRST,
  RK_PUZZLES_SOLVED, /* on this level; at level 1 it is also the lesson */
} RkPuzzlesRule;

typedef struct {
  RkMastermind board;  /* once it is solved, its last row is the answer */
  RkReasonLevel level; /* that was asked for */
  RkPuzzleGrade grade; /* of the seed's puzzle: another level, if the size has none of that */
  int solved;
  int tries;
  RkCode wrong; /* the last wrong answer, or of length 0 */
  bool is_riddle;
} RkPuzzles;

extern const RkGame rk_puzzles_game;

/* The rows that were given. It borrows them. */
RkCodePosition rk_puzzles_position(const RkPuzzles *puzzles);

/* Whether solving it counts towards the next level. At level 1 that is so even with help. */
bool rk_puzzles_earns_credit(const RkPuzzles *puzzles, bool assisted);

/* Moves the `chosen` rules on, after a puzzle that earned credit. */
void rk_puzzles_climb(RkRules *chosen);

/* How many puzzles it takes to leave a level. */
int rk_puzzles_to_climb(RkReasonLevel level);

/* A wrong answer. Amount: the first row that it breaks, from 0. */
extern const RkCueKind rk_puzzle_cue_wrong;

extern const RkReason rk_refused_several_answers;
extern const RkReason rk_refused_row_unscored;
