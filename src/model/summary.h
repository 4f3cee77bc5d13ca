/* How a game stands, and what its figures mean: all that the statistics know of any game. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define RK_MAX_COUNTERS 11

typedef enum {
  RK_OUTCOME_PLAYING,
  RK_OUTCOME_WON,
  RK_OUTCOME_LOST,
  RK_OUTCOME_FINISHED, /* over, but between people: no single player's win or loss */
} RkOutcome;

typedef enum {
  RK_SIDE_PLAYER,
  RK_SIDE_RIVAL,
  RK_N_SIDES,
} RkSide;

typedef struct {
  RkOutcome outcome;
  int64_t score;
  bool fell_short; /* between people, the score counts tries that did not succeed */

  /* How a game that is still being played is bound to end, or RK_OUTCOME_PLAYING while that is
   * open. It is RK_OUTCOME_FINISHED from the start between people. */
  RkOutcome foregone;

  int counters[RK_N_SIDES][RK_MAX_COUNTERS]; /* see RkCounters */
} RkSummary;

/* Zeroed, it is a penalty: less is better, whether the game was won or lost. */
typedef struct {
  bool more_is_better;
  bool counts_tries; /* how many tries a win took, so the score of a loss means nothing */
} RkScoreKind;

/* A tally that a game keeps for each side, such as how often each total was rolled. */
typedef struct {
  const char *name; /* "rolled" gives the CSV headings rolled_2 and rival_rolled_2 */
  int first;        /* the number that the first counter stands for */
  int count;
  const char *titles[RK_N_SIDES];   /* N_(): over each side's chart */
  double (*fair_share)(int number); /* what chance alone would give that number; or NULL */
} RkCounters;

/* Says when two games from one seed have the same dice or secret. Zeroed, they do whenever they are
 * the same kind of game. */
typedef struct {
  const char *name; /* given by several kinds of game that draw alike from a seed; or NULL */
  unsigned rules;   /* a bit for each rule that changes what a seed gives */
  bool is_unused;   /* the seed decides nothing, as when a person picks the secret */
} RkLuckSource;

const char *rk_outcome_word(RkOutcome outcome);
