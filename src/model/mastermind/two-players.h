/* Two Players: one sets the secret, the other breaks it. A record holds one round. */
#pragma once

#include "model/mastermind/mastermind.h"

typedef enum {
  RK_TWO_PLAYERS_ROUND = RK_MASTERMIND_LIMIT + 1,
  RK_TWO_PLAYERS_POINTS_1,
  RK_TWO_PLAYERS_POINTS_2,
  RK_TWO_PLAYERS_FIRST,
  RK_TWO_PLAYERS_ROUNDS, /* how often each player sets the secret, or 0 for a match without end */
} RkTwoPlayersRule;

typedef struct {
  RkMastermind board;
  int round;     /* from 1 */
  int n_rounds;  /* in the match, or 0 if it has no end */
  int points[2]; /* from the rounds before this one */
} RkTwoPlayers;

extern const RkGame rk_two_players_game;

/* One of these follows the end of a match's last round. Player: the winner. */
extern const RkCueKind rk_two_players_cue_match_won;
extern const RkCueKind rk_two_players_cue_match_drawn;

/* Who sets the secret in this round: 0 or 1. */
int rk_two_players_setter(const RkTwoPlayers *match);

/* What the setter has earned in this round: a point for each guess. A secret that is never found
 * earns one more than the limit, or than ten guesses if there is none. */
int rk_two_players_earned(const RkTwoPlayers *match);

/* A player's points in the match, with what they have earned in this round so far. */
int rk_two_players_tally(const RkTwoPlayers *match, int player);

bool rk_two_players_match_is_over(const RkTwoPlayers *match);

#define RK_NO_LEADER (-1)

/* The player with more points, or RK_NO_LEADER. */
int rk_two_players_leader(const RkTwoPlayers *match);

/* Makes `next` the round after this one, which is over. A match keeps its length, and after its
 * last round `next` begins a new one. */
void rk_two_players_carry(const RkTwoPlayers *match, RkRules *next);
