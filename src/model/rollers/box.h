/* Shut the Box: each player has one turn at a full box, and the lowest score wins. */
#pragma once

#include "model/rollers/odds.h"
#include "model/rollers/set-up.h"

typedef enum {
  RK_BOX_RULE_TILES, /* 0, 1 or 2, for a box of 9, 10 or 12 tiles */
  RK_BOX_RULE_ONE_DIE,
  RK_BOX_RULE_SCORING,
  RK_BOX_RULE_PLAYERS,
  RK_N_BOX_RULES,
} RkBoxRule;

/* All that the players can see: there is no seed in it. */
typedef struct {
  int n_tiles;
  RkOneDie one_die;
  RkBoxGoal scoring;
  int n_players;

  RkRack rack;
  int n_stated_dice;              /* of the next roll, if Set Up stated it; otherwise 0 */
  int player;                     /* whose turn it is, or just was */
  int64_t scores[RK_MAX_PLAYERS]; /* of the turns that are over */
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

RkDiceAdvice rk_box_advise(const RkBoxPosition *position, RkBoxGoal goal);
