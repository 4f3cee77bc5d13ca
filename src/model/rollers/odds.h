/* Exact solutions of the dice games. Each call solves its position afresh: nothing is cached. */
#pragma once

#include "model/rollers/advice.h"

#define RK_MAX_MARKERS 20 /* that a position may hold; play never earns more than 9 */

/* Big Numbers, with tiles from 1 to 9. */
typedef struct {
  RkTiles tiles;
  int markers;
  bool insured; /* doubles earn markers */
} RkSolo;

/* Ranks the clears for a roll that totals `owed`. With 0, it rates the roll that is to come. */
RkDiceAdvice rk_solo_advise(RkSolo solo, int owed);

/* Game codes store the values of this enum and the next, so keep their order. */
typedef enum {
  RK_ONE_DIE_NEVER,
  RK_ONE_DIE_LOW_TOTAL, /* when the standing tiles total 6 or less */
  RK_ONE_DIE_NO_HIGH,   /* when nothing above 6 stands */
  RK_N_ONE_DIE_RULES,
} RkOneDie;

typedef enum {
  RK_BOX_SUM,
  RK_BOX_COUNT,
  RK_BOX_DIGITS,
  RK_N_BOX_SCORINGS,
  RK_BOX_SHUT = RK_N_BOX_SCORINGS, /* a goal but not a scoring: only shutting the box counts */
} RkBoxGoal;

bool rk_one_die_allowed(RkOneDie rule, RkTiles tiles);
int64_t rk_box_score(RkBoxGoal scoring, RkTiles tiles);

/* A turn of Shut the Box. Values are expected scores, or for RK_BOX_SHUT chances. */
RkDiceAdvice rk_box_advise_turn(RkTiles tiles, RkOneDie rule, RkBoxGoal goal, int owed);

/* The same turn, played to win. `shares` has the share of the win, for each part of `tiles`, that
 * ending with it gives. Of choices that are worth the same, the one for a lower score is first. */
RkDiceAdvice rk_box_advise_to_win(RkTiles tiles, RkOneDie rule, RkBoxGoal scoring,
                                  const double *shares, int owed);

/* The chance that a turn which is played for a low score ends with each set of tiles. */
void rk_box_foresee_endings(RkTiles tiles, RkOneDie rule, RkBoxGoal scoring,
                            double chances[RK_N_TILE_SETS]);

/* For each of `count` targets, the share that a turn has when it is played to score less than that.
 * A share is the chance to win, with a tie as half. */
void rk_box_chase(RkTiles tiles, RkOneDie rule, RkBoxGoal scoring, const int64_t *targets,
                  int count, double *shares);

/* A game of The Show, with tiles from 1 to 9, as one side sees it. */
typedef struct {
  RkTiles tiles;
  int my_markers;
  int their_markers;
  bool insured;
  double skill; /* my chance to win any toss-up */
} RkDuel;

/* My chances to win the game. */
typedef struct {
  double before_toss_up;
  double if_i_roll;
  double if_they_roll;
} RkDuelOdds;

RkDuelOdds rk_duel_odds(RkDuel duel);

/* My chance after each of `clears`, made by me. */
void rk_duel_rate_clears(RkDuel duel, const RkClears *clears, double chances[RK_MAX_CLEARS]);
