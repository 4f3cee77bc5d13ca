/* The Show: a match of up to three games, and then the champion's Big Numbers. */
#pragma once

#include "model/rollers/big-numbers.h"
#include "model/rollers/challengers.h"
#include "model/rollers/question.h"
#include "model/rollers/show-board.h"

#define RK_GAMES_TO_WIN 2
#define RK_NO_ANSWER (-1)

typedef enum {
  RK_SHOW_RULE_ERA,
  RK_SHOW_RULE_OPPONENT,
  RK_SHOW_RULE_TOSS_UPS,
  RK_SHOW_RULE_QUESTIONS,

  /* Carried from the last match */
  RK_SHOW_RULE_CHAMPION, /* the contestant, from 1, or 0 */
  RK_SHOW_RULE_WINNINGS,
  RK_SHOW_RULE_MATCHES,
  RK_SHOW_RULE_COLUMN_1,
  RK_SHOW_RULE_COLUMN_2,
  RK_SHOW_RULE_COLUMN_3,
  RK_SHOW_RULE_BEATEN, /* machines, in this season */
  RK_SHOW_RULE_LOSSES, /* matches, in this season */
  RK_N_SHOW_RULES,
} RkShowRule;

typedef enum {
  RK_OPPONENT_EASY,
  RK_OPPONENT_MEDIUM,
  RK_OPPONENT_PERFECT,
  RK_OPPONENT_PERSON,
  RK_OPPONENT_SEASON,
  RK_N_OPPONENTS,
} RkOpponent;

typedef enum {
  RK_TOSS_UPS_RACE,
  RK_TOSS_UPS_TURNS,
  RK_TOSS_UPS_COIN,
  RK_N_TOSS_UP_STYLES,
} RkTossUps;

typedef enum {
  RK_SHOW_READY,    /* for a toss-up */
  RK_SHOW_QUESTION, /* asked, and not yet answered */
  RK_SHOW_CONTROL,  /* `turn` may roll or pass */
  RK_SHOW_ROLL,     /* `turn` has to roll: after a pass, or a bad roll that was insured */
  RK_SHOW_CLEAR,
  RK_SHOW_GAME_WON, /* by `turn` */
  RK_SHOW_BONUS,    /* `turn` is the champion, and plays Big Numbers */
} RkShowPhase;

/* As the review tells them apart. */
typedef enum {
  RK_SHOW_PART_MATCH,
  RK_SHOW_PART_BONUS,
} RkShowPart;

typedef struct {
  int games;
  int markers;
  RkPile bank;      /* theirs only if they win this game */
  int dollars;      /* won in this match's games */
  int past_dollars; /* the champion's, from earlier matches */
  int past_matches;
} RkContestant;

/* All that the contestants can see: there is no seed in it. */
typedef struct {
  RkOpponent opponent;
  RkTossUps toss_ups;
  RkDifficulty difficulty;
  RkMachine machine; /* in a season: the challenger, and so how many were beaten before it */
  int losses;        /* in a season, before this match */

  RkShowPhase phase;
  int turn; /* a contestant, or RK_NOBODY before a toss-up and in a race */
  int game; /* from 0 */
  RkContestant contestants[RK_N_SIDES];
  RkShowBoard board;
  RkRack rack;
  int column_owners[RK_COLUMNS]; /* who banked each, or RK_NOBODY */
  int tile_owners[RK_BOARD_TILES + 1];
  int n_newly_banked; /* how many prizes the last clear added to the end of a bank */
  int last_roller;

  int n_toss_ups;
  RkQuestion question; /* the last one */
  int answerer;
  int answer;

  RkBigRound bonus;
} RkShowPosition;

typedef struct {
  RkCup cup;
  int generator;
  RkDiceSetUp set_up; /* of the first game */
  RkShowPosition position;
} RkShow;

#define RK_SHOW_SET_UP_LIMITS ((RkDiceSetUpLimits){RK_BOARD_TILES, RK_N_SIDES, .least_dice = 2})

extern const RkGame rk_show_game;

static inline int rk_other_side(int side) {
  return 1 - side;
}

/* The move that a phase of the match waits for. In control, a pass will do too. */
RkDiceVerb rk_show_verb_due(RkShowPhase phase);

bool rk_show_is_computer(const RkShowPosition *position, int side);
bool rk_show_is_over(const RkShowPosition *position);

/* The rack in play: the match's, or that of the champion's round. */
const RkRack *rk_show_rack(const RkShowPosition *position);

/* How many of the 36 rolls would lose the game, if a roll is due and no marker covers it. */
int rk_show_risk(const RkShowPosition *position);

/* Whether Set Up left none of a column's tiles standing, so that nobody can bank its prizes. */
bool rk_show_column_is_out(const RkShowPosition *position, int column);

/* The winner of the match, or RK_NOBODY. */
int rk_show_champion(const RkShowPosition *position);

/* Whether the player has won this match, and it was the last of a season. */
bool rk_show_season_is_won(const RkShowPosition *position);

/* What the game just won pays its winner. */
int rk_show_game_dollars(const RkShowPosition *position);

/* A contestant's running total: earlier matches, this one, and Big Numbers so far. */
int rk_show_total_dollars(const RkShowPosition *position, int side);

/* `answer` is an index into the question's answers, or RK_NO_ANSWER. */
RkMove rk_show_answer_move(int side, int answer);

/* Sets the carried rules for the match after this finished one. */
void rk_show_carry(const RkShowPosition *position, RkRules *next);

/* For rk_show_game; all other callers go through that. */
RkRefusal rk_show_set_up(RkShow *show, const RkMove *move);
RkRefusal rk_show_play(RkShow *show, const RkMove *move);
void rk_show_start(RkShow *show, const RkRules *rules, uint64_t seed);
