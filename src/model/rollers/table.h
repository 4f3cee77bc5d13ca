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

/* What last happened at the table. */
typedef enum {
  RK_TABLE_FRESH,
  RK_TABLE_ROLLED, /* and the total has to be cleared */
  RK_TABLE_CLEARED,
  RK_TABLE_INSURED, /* a bad roll, for which a marker was spent */
  RK_TABLE_BUST,    /* a bad roll without one */
} RkTableEvent;

typedef struct {
  RkTiles tiles;   /* standing */
  RkTiles cleared; /* by the last clear */
  RkRoll roll;     /* the last one */
  RkTableEvent event;
  bool earned_marker; /* with the last roll, even if it was spent at once */
} RkTable;

RkTable rk_table_new(int n_tiles);

/* The total that has to be cleared now, or 0. */
int rk_table_owed(const RkTable *table);

/* Takes a roll, and settles the roller's `markers`. A double earns one if play is `insured`. */
void rk_table_roll(RkTable *table, RkRoll roll, bool insured, int *markers);

RkRefusal rk_table_clear(RkTable *table, const RkMove *move);

/* A move of that verb. Only a clear has `tiles`. */
RkMove rk_dice_move(RkDiceVerb verb, RkTiles tiles);

/* The tiles of a legal move. */
RkTiles rk_dice_move_tiles(const RkMove *move);

/* Any of the clears that the table allows now. */
RkMove rk_table_random_clear(const RkTable *table, RkRng *rng);

/* Describes a roll, as RkGame.note does, and nothing else. */
void rk_table_note(const RkTable *table, const RkMove *move, RkText *text);
