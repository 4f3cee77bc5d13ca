/* The signs, alike on every board, that something can be edited. */
#pragma once

#include "draw/canvas.h"

/* The faint grid of squared paper, from (0, 0), which tells Set Up from play. */
void rk_paint_squares(cairo_t *cr, double width, double height, RkColor ink);

/* A pencil: its outline in a unit square around the origin, and that stroked around (x, y). */
void rk_path_pencil(cairo_t *cr);
void rk_paint_pencil(cairo_t *cr, double x, double y, double size, RkColor color);
