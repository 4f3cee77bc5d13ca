/* The machines that a season of The Show is played against, and the cup for beating them all.
 * Each stands on the bottom edge of its square, stays inside it, and reads on any background. */
#pragma once

#include "draw/palette.h"
#include "draw/props/face.h"
#include "draw/rect.h"
#include "model/rollers/challengers.h"

void rk_paint_machine(cairo_t *cr, const RkPalette *palette, RkMachine machine, RkFace face,
                      RkRect square);
void rk_paint_trophy(cairo_t *cr, const RkPalette *palette, RkRect square);
