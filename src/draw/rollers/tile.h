/* The numbered tiles, and their spots. */
#pragma once

#include "draw/rollers/scene.h"

/* A tile of the stage, which turns over in its socket. `prize` is written on its back. */
void rk_compose_tile(RkCanvas *canvas, const RkRackScene *scene, int number, RkRect rect,
                     const char *prize);

/* How far below its hinge a shut flap reaches, as a share of its height. */
#define RK_FLAP_FALL 0.62

/* A wooden tile of the box, hinged along the bottom of `rect`. */
void rk_compose_flap(RkCanvas *canvas, const RkRackScene *scene, int number, RkRect rect);
