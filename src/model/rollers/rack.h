/* Rolling and clearing, as all three dice games do it. */
#pragma once

#include "model/rollers/dice.h"

/* Each game takes some of these. */
typedef enum {
  RK_DICE_ROLL,
  RK_DICE_CLEAR,    /* the tiles */
  RK_DICE_ROLL_ONE, /* a single die */
  RK_DICE_NEXT,     /* on to the next player, game or round */
  RK_DICE_PASS,
  RK_DICE_TOSS_UP, /* ask the question, or flip the coin */
  RK_DICE_ANSWER,  /* the contestant and the answer, both from 1; answer 0 is none in time */
  RK_N_DICE_VERBS,
} RkDiceVerb;

extern const RkVerb rk_dice_verbs[RK_N_DICE_VERBS];

/* What last happened at the rack. */
typedef enum {
  RK_RACK_FRESH,
  RK_RACK_ROLLED, /* and the total has to be cleared */
  RK_RACK_CLEARED,
  RK_RACK_INSURED, /* a bad roll, for which a marker was spent */
  RK_RACK_BUST,    /* a bad roll without one */
} RkRackEvent;

typedef struct {
  RkTiles tiles;   /* standing */
  RkTiles cleared; /* by the last clear */
  RkRoll roll;     /* the last one */
  RkRackEvent event;
  bool earned_marker; /* with the last roll, even if it was spent at once */
} RkRack;

RkRack rk_rack_new(int n_tiles);

/* The total that has to be cleared now, or 0. */
int rk_rack_owed(const RkRack *rack);

/* Takes a roll, and settles the roller's `markers`. A double earns one if play is `insured`. */
void rk_rack_roll(RkRack *rack, RkRoll roll, bool insured, int *markers);

RkRefusal rk_rack_clear(RkRack *rack, const RkMove *move);

/* A move of that verb. Only a clear has `tiles`. */
RkMove rk_dice_move(RkDiceVerb verb, RkTiles tiles);

/* The tiles of a legal move. */
RkTiles rk_dice_move_tiles(const RkMove *move);

/* Any of the clears that the rack allows now. */
RkMove rk_rack_random_clear(const RkRack *rack, RkRng *rng);

/* Describes a roll, as RkGame.note does, and nothing else. */
void rk_rack_note(const RkRack *rack, const RkMove *move, RkText *text);
