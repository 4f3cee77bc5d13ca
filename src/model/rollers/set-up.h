/* Set Up, as the three dice games share it: what its moves have stated about a position. */
#pragma once

#include "model/rollers/rack.h"

#define RK_MAX_SET_UP_MARKERS 5

typedef struct {
  RkTiles tiles;           /* that stand */
  RkRoll roll;             /* the next one; zeroed if it is left to chance */
  int markers[RK_N_SIDES]; /* a lone player's are the first */
  int control;             /* the side that may roll or pass, or RK_NOBODY for a toss-up first */
} RkDiceSetUp;

/* How much a game has that can be set up. */
typedef struct {
  int n_tiles;
  int n_sides; /* that can hold markers; with two, one of them can have control */
  int least_dice;
} RkDiceSetUpLimits;

/* A full board, as a game has it when nothing is stated. */
RkDiceSetUp rk_dice_set_up_new(int n_tiles);

/* Takes in a set-up move that has passed rk_move_check(), unless it goes beyond the limits. */
RkRefusal rk_dice_set_up_take(RkDiceSetUp *set_up, RkDiceSetUpLimits limits, const RkMove *move);

/* The move that states the part of `set_up` that `verb` stands for. */
RkMove rk_dice_set_up_move(const RkDiceSetUp *set_up, RkDiceSetUpLimits limits, RkDiceVerb verb);
