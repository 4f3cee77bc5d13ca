/* How a game stands: what the statistics keep of it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define RK_MAX_ROLL 12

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
  int64_t score;                          /* in the game's RkScoreKind */
  bool solver_played;                     /* such a game stays out of the statistics */
  int rolls[RK_N_SIDES][RK_MAX_ROLL + 1]; /* how often two dice showed each total */
} RkSummary;

typedef enum {
  RK_SCORE_NONE,    /* a workbench, such as Weigh: see RkGame.score_kind */
  RK_SCORE_MONEY,   /* more is better */
  RK_SCORE_PENALTY, /* less is better */
  RK_SCORE_GUESSES, /* fewer are better, and only a win counts */
} RkScoreKind;

const char *rk_outcome_word(RkOutcome outcome);
