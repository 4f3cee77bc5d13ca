/* A rack is the tiles and the last roll. All three dice games roll and clear on one. */
#pragma once

#include "model/rollers/dice.h"

/* The verbs of the three games. Each game refuses those that it has no use for. */
typedef enum {
  RK_DICE_ROLL,
  RK_DICE_CLEAR,    /* the tiles */
  RK_DICE_ROLL_ONE, /* a single die */
  RK_DICE_NEXT,     /* on to the next player, game or round */
  RK_DICE_PASS,
  RK_DICE_TOSS_UP,     /* ask the question, or flip the coin */
  RK_DICE_ANSWER,      /* the contestant and the answer, both from 1; answer 0 is none in time */
  RK_DICE_SET_TILES,   /* those that stand */
  RK_DICE_SET_ROLL,    /* the dice of the next roll; none leaves it to chance */
  RK_DICE_SET_MARKERS, /* of each side */
  RK_DICE_SET_CONTROL, /* the contestant, from 1; 0 is a toss-up first */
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

/* Takes a roll. A bad one spends one of the roller's `markers`, and in an `insured` game a double
 * earns one. */
void rk_rack_roll(RkRack *rack, RkRoll roll, bool insured, int *markers);

RkRefusal rk_rack_clear(RkRack *rack, const RkMove *move);

/* A move whose values are `tiles`, which is 0 for a verb that takes none. */
RkMove rk_dice_move(RkDiceVerb verb, RkTiles tiles);

/* The tiles that a legal move names, if any. */
RkTiles rk_dice_move_tiles(const RkMove *move);

/* Any of the clears that the rack allows now. */
RkMove rk_rack_random_clear(const RkRack *rack, RkRng *rng);

/* Adds the cues of a roll or a clear that `player` has just made, and none for other moves. `risk`
 * is how many of the 36 rolls would have lost. */
void rk_rack_add_cues(const RkRack *rack, const RkMove *move, int player, int risk, RkCues *cues);

/* For RkGame.note: describes a roll that was just made, and adds nothing for other moves. */
void rk_rack_note(const RkRack *rack, const RkMove *move, RkText *text);
