/* The numbered tiles, and their spots. */
#pragma once

#include "draw/rollers/scene.h"

/* What was under a tile; zeroed for nothing. */
typedef struct {
  RkPrize prize;
  const char *name;
} RkFoundPrize;

/* A tile of the stage, which turns over in its socket and has `found` on its back. */
void rk_compose_tile(RkCanvas *canvas, const RkRackScene *scene, int number, RkRect rect,
                     RkFoundPrize found);

/* How far below its hinge a shut flap reaches, as a share of its height. */
#define RK_FLAP_FALL 0.62

/* A wooden tile of the box, hinged along the bottom of `rect`. */
void rk_compose_flap(RkCanvas *canvas, const RkRackScene *scene, int number, RkRect rect);
