/* How the pieces stand on a pan: a pile for each term, in the order in which it is written. */
#pragma once

#include "draw/equations/pieces.h"

#define RK_MOST_PIECES (RK_N_UNKNOWNS * RK_MOST_BOXES + RK_MOST_BALLOONS)

typedef struct {
  RkPieceKind kind;
  int number; /* among those of its kind, from 0 */
  RkRect bounds;
} RkPlacedPiece;

typedef struct {
  int count;
  RkPlacedPiece pieces[RK_MOST_PIECES];
  RkRect piles[RK_N_TERMS]; /* the room that each term has, down to the pan; or empty */
} RkPiles;

/* The largest size of a box, up to `most`, with which the expression fits in `space`. */
double rk_piles_fit(const RkExpression *expression, RkRect space, double most);

RkPiles rk_piles(const RkExpression *expression, RkRect space, double size);

/* NULL if there is no such piece. */
const RkPlacedPiece *rk_piles_find(const RkPiles *piles, RkPieceKind kind, int number);
const RkPlacedPiece *rk_piles_nearest(const RkPiles *piles, RkPoint point);
