/* The still scenery of a board, kept as one layer, so that what moves over it has only one picture
 * under it. */
#pragma once

#include "draw/canvas.h"

/* As rk_canvas_add(), but it becomes part of the canvas's first layer, and so lies under all the
 * others. A change to any part has all of them painted again. */
void rk_backdrop_add(RkCanvas *canvas, RkRect bounds, RkPaint paint, const void *data, size_t size);
