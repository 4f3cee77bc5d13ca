/* Shut the Box: each player has one turn at a full box, and the lowest score wins. */
#pragma once

#include "model/rollers/odds.h"

typedef enum {
  RK_BOX_RULE_TILES, /* the first, second or third of 9, 10 and 12 */
  RK_BOX_RULE_ONE_DIE,
  RK_BOX_RULE_SCORING,
  RK_BOX_RULE_PLAYERS,
  RK_N_BOX_RULES,
} RkBoxRule;

typedef struct {
  int n_tiles;
  RkOneDie one_die;
  RkBoxGoal scoring;
  int n_players;

  RkRack rack;
  int player;                     /* whose turn it is, or just was */
  int64_t scores[RK_MAX_PLAYERS]; /* of the turns that are over */
} RkBoxPosition;

typedef struct {
  RkCup cup;
  RkBoxPosition position;
} RkBox;

extern const RkGame rk_box_game;

bool rk_box_turn_is_over(const RkBoxPosition *position);
bool rk_box_is_over(const RkBoxPosition *position);
bool rk_box_may_roll_one(const RkBoxPosition *position);

/* Whether the game is over and nobody scored less. */
bool rk_box_is_winner(const RkBoxPosition *position, int player);

RkDiceAdvice rk_box_advise(const RkBoxPosition *position, RkBoxGoal goal);
