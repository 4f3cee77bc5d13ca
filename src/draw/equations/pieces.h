/* The things that go on the pans: boxes, weights and balloons. */
#pragma once

#include "draw/canvas.h"
#include "model/equations/system.h"

typedef enum {
  RK_PIECE_X,
  RK_PIECE_Y,
  RK_PIECE_TEN,
  RK_PIECE_FIVE,
  RK_PIECE_ONE,
  RK_PIECE_BALLOON,
  RK_N_PIECE_KINDS,
} RkPieceKind;

/* So much of one term, such as 2 of x, or −3 units for three balloons. */
typedef struct {
  RkTerm term;
  int amount;
} RkHandful;

RkHandful rk_piece_worth(RkPieceKind kind);

/* How many of that kind show an expression, with as few weights as can be. */
int rk_piece_count(RkPieceKind kind, const RkExpression *expression);

/* Its width and height, where a box is `size` wide. */
RkPoint rk_piece_size(RkPieceKind kind, double size);

/* It stays inside `bounds`. */
void rk_compose_piece(RkCanvas *canvas, RkPieceKind kind, RkRect bounds, double opacity);

/* The lid comes off and the weight rises out, into as much room again above `bounds`. */
void rk_compose_opening_box(RkCanvas *canvas, RkPieceKind kind, RkRect bounds, int weight,
                            double progress);

/* From the knot of the balloon in `bounds`, down to where it is tied. */
void rk_compose_balloon_string(RkCanvas *canvas, RkRect bounds, RkPoint tied);
