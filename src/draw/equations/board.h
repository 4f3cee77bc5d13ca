/* The board of Equations: one or two scales, each with its equation, over a tray of pieces. */
#pragma once

#include "draw/equations/scene.h"

void rk_compose_equations(RkCanvas *canvas, const RkEquationsScene *scene);
