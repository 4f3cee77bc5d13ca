/* Weigh's slate, with the right triangle that the angle comes from. */
#pragma once

#include "draw/balance/stage.h"

typedef struct {
  char angle[48];      /* "11.31°" */
  char working[160];   /* how it comes about, or why it cannot be drawn */
  char arm[48];        /* along the triangle */
  char difference[48]; /* of the weights, up the triangle */
  char note[160];      /* where the formula comes from */
} RkWeighCaption;

/* `angle` is in degrees, from 0 to 90. */
void rk_compose_slate(RkCanvas *canvas, const RkStage *bay, const RkWeighCaption *caption,
                      double angle, bool past_limit);

/* The upper right corner of the slate, on the canvas. */
RkPoint rk_slate_corner(const RkStage *bay);

/* A slate the size of a button, with a cross to put the real one away, or else a triangle. */
void rk_compose_slate_button(RkCanvas *canvas, RkRect bounds, bool puts_away);

/* The bounds of the triangle on the canvas. The angle is at their lower left corner. */
RkRect rk_slate_triangle(const RkStage *bay, double angle);
