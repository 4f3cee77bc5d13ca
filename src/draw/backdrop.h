/* A backdrop is a board's first layer: its still scenery. It may be built from several parts, which
 * are painted into one picture, so that each frame has only that to copy. */
#pragma once

#include "draw/canvas.h"

/* As rk_canvas_add(), but it becomes part of the canvas's first layer, and so lies under all the
 * others. A change to any part has all of them painted again. The first call has to come before any
 * other layer is added. */
void rk_backdrop_add(RkCanvas *canvas, RkRect bounds, RkPaint paint, const void *data, size_t size);
