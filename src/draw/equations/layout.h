/* Where everything goes on the board of Equations. */
#pragma once

#include "draw/balance/bare-scale.h"
#include "draw/equations/piles.h"
#include "draw/equations/scene.h"

/* A scale, with the row under it. */
typedef struct {
  RkBareScale scale;
  bool on_shelf;
  RkRect spaces[2];  /* over each pan */
  RkRect targets[2]; /* where a drop counts for that pan */
  RkRect pillar;     /* and where for both */
  RkRect swap, slate, split;
} RkStation;

typedef struct {
  int count;
  RkStation stations[RK_MOST_EQUATIONS];
  double zoom;
  RkRect supplies[RK_N_PIECE_KINDS]; /* empty for a piece that this puzzle lacks */
  RkRect tally, progress;            /* the second is empty on a narrow board */
} RkEquationsLayout;

RkEquationsLayout rk_equations_layout(const RkCanvas *canvas, const RkEquationsScene *scene);

/* The size of a box, which is the same on every pan. It never outgrows that of the puzzle's start.
 */
double rk_equations_piece_size(const RkEquationsLayout *layout, const RkSystem *puzzle,
                               const RkSystem *system);

/* The pieces on a pan, once they have come to rest. */
RkPiles rk_equations_piles(const RkEquationsLayout *layout, const RkEquationsScene *scene,
                           int scale, int side);

/* The pan or the pillar that a drop at that point counts for, or else RK_PART_NONE. */
RkEquationsPlace rk_equations_drop_place(const RkEquationsLayout *layout, RkPoint point);
