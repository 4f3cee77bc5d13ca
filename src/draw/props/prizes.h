/* Icons of the prizes. Each stays inside its square, and reads on any background. */
#pragma once

#include "draw/palette.h"
#include "draw/rect.h"
#include "model/rollers/prizes.h"

/* RK_NO_PRIZE paints nothing. */
void rk_paint_prize(cairo_t *cr, const RkPalette *palette, RkPrize prize, RkRect square);
void rk_paint_car(cairo_t *cr, const RkPalette *palette, RkRect square);
