/* Two Players: one sets the secret, the other breaks it. A record holds one round. */
#pragma once

#include "model/mastermind/mastermind.h"

typedef enum {
  RK_TWO_PLAYERS_ROUND = RK_MASTERMIND_LIMIT + 1,
  RK_TWO_PLAYERS_POINTS_1,
  RK_TWO_PLAYERS_POINTS_2,
  RK_TWO_PLAYERS_FIRST,
} RkTwoPlayersRule;

typedef struct {
  RkMastermind board;
  int round;     /* from 1 */
  int points[2]; /* from the rounds before this one */
} RkTwoPlayers;

extern const RkGame rk_two_players_game;

/* Who sets the secret in this round: 0 or 1. */
int rk_two_players_setter(const RkTwoPlayers *match);

/* What the setter has earned in this round: a point for each guess. A secret that is never found
 * earns one more than the limit, or than ten guesses if there is none. */
int rk_two_players_earned(const RkTwoPlayers *match);

/* A player's points in the match, with what they have earned in this round so far. */
int rk_two_players_tally(const RkTwoPlayers *match, int player);

/* Sets the carried rules for the round after this one, which is over. */
void rk_two_players_carry(const RkTwoPlayers *match, RkRules *next);
