/* Shut the Box: in each round every player has a turn at a full box, and the lowest total wins. */
#pragma once

#include "model/rollers/odds.h"
#include "model/rollers/set-up.h"

typedef enum {
  RK_BOX_RULE_TILES, /* 0, 1 or 2, for a box of 9, 10 or 12 tiles */
  RK_BOX_RULE_ONE_DIE,
  RK_BOX_RULE_SCORING,
  RK_BOX_RULE_PLAYERS,
  RK_BOX_RULE_ROUNDS,
  RK_BOX_RULE_COMPUTER_1, /* and one for each further seat */
  RK_N_BOX_RULES = RK_BOX_RULE_COMPUTER_1 + RK_MAX_PLAYERS,
} RkBoxRule;

#define RK_MAX_BOX_ROUNDS 9

/* All that the players can see: there is no seed in it. */
typedef struct {
  int n_tiles;
  RkOneDie one_die;
  RkBoxGoal scoring;
  int n_players;
  int n_rounds;
  bool is_computer[RK_MAX_PLAYERS];
  RkTiles first_tiles; /* that every turn starts from */

  RkRack rack;
  int n_stated_dice;              /* of the next roll, if Set Up stated it; otherwise 0 */
  int round;                      /* from 0 */
  int player;                     /* whose turn it is, or just was */
  int64_t scores[RK_MAX_PLAYERS]; /* the totals of the turns that are over */
} RkBoxPosition;

typedef struct {
  RkCup cup;
  RkDiceSetUp set_up; /* every player starts from its tiles, but only the first has its roll */
  RkBoxPosition position;
} RkBox;

extern const RkGame rk_box_game;

RkDiceSetUpLimits rk_box_set_up_limits(const RkBoxPosition *position);

bool rk_box_turn_is_over(const RkBoxPosition *position);
bool rk_box_is_over(const RkBoxPosition *position);
bool rk_box_may_roll_one(const RkBoxPosition *position);

/* Whether one die is allowed, and two are either refused or sure to be a bad roll. */
bool rk_box_needs_one_die(const RkBoxPosition *position);

/* How many of the 36 rolls would end the turn, if a roll is due and it has to be of two dice. */
int rk_box_risk(const RkBoxPosition *position);

/* Whether the game is over and nobody scored less. */
bool rk_box_is_winner(const RkBoxPosition *position, int player);

/* The seat of the one person who plays against the computer, or RK_NOBODY. */
int rk_box_lone_person(const RkBoxPosition *position);

bool rk_box_computer_to_move(const RkBoxPosition *position);

/* The total of that player's turns before the one that is in play, or has just ended. */
int64_t rk_box_earlier_score(const RkBoxPosition *position, int player);

/* For rk_box_game; all other callers go through that. */
RkRefusal rk_box_play(RkBox *box, const RkMove *move);
