/* Weigh's slate, with the right triangle that the angle comes from. */
#pragma once

#include "draw/balance/stage.h"

typedef struct {
  char angle[48];      /* "11.31°" */
  char working[160];   /* how it comes about, or why it cannot be drawn */
  char arm[48];        /* along the triangle */
  char difference[48]; /* of the weights, up the triangle */
} RkWeighCaption;

/* `angle` is in degrees, from 0 to 90. */
void rk_compose_slate(RkCanvas *canvas, const RkStage *bay, const RkWeighCaption *caption,
                      double angle, bool past_limit);

/* The bounds of the triangle on the canvas. The angle is at their lower left corner. */
RkRect rk_slate_triangle(const RkStage *bay, double angle);
