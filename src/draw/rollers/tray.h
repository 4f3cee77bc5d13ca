/* The felt where the dice land, with a caption on one side and the total on the other. */
#pragma once

#include "draw/rollers/scene.h"

void rk_paint_felt(cairo_t *cr, const RkPalette *palette, RkRect rect, double radius);

/* An oval table with a wooden rim. Returns its felt. */
RkRect rk_compose_tray(RkCanvas *canvas, RkRect rect);

/* The dice, their caption, and the total or the button, on `felt`. The dice are `ivory` or red. */
void rk_compose_throw(RkCanvas *canvas, const RkRackScene *scene, RkRect felt, bool ivory);
