/* The celebration of a win. */
#pragma once

#include "draw/canvas.h"

#define RK_CONFETTI_SECONDS 3.2

/* Adds the confetti at `progress` through its flight; nothing at 0 or 1. */
void rk_compose_confetti(RkCanvas *canvas, double progress);
