/* Paths, gradients and shadows that every board uses. */
#pragma once

#include "draw/canvas.h"

/* The corner of every board's backdrop. */
#define RK_BOARD_RADIUS 12.0

void rk_path_rounded(cairo_t *cr, RkRect rect, double radius);
void rk_path_circle(cairo_t *cr, double x, double y, double radius);
void rk_path_ellipse(cairo_t *cr, RkRect rect);

/* Each paints the current path, and clears it. */
void rk_fill(cairo_t *cr, RkColor color);
void rk_stroke(cairo_t *cr, RkColor color, double width);

/* Each sets the source to a gradient through `n_colors` evenly spaced colours. */
void rk_set_linear(cairo_t *cr, double x0, double y0, double x1, double y1, const RkColor *colors,
                   int n_colors);
void rk_set_radial(cairo_t *cr, double x, double y, double radius, const RkColor *colors,
                   int n_colors);
void rk_set_vertical(cairo_t *cr, RkRect rect, RkColor top, RkColor bottom);

/* A soft shadow or glow. The first fades out at the ellipse in `rect`; the second reaches `blur`
 * past the rounded rectangle. */
void rk_paint_blob(cairo_t *cr, RkRect rect, RkColor color);
void rk_paint_shadow(cairo_t *cr, RkRect rect, double radius, double blur, RkColor color);

/* To give a backdrop the board's rounded corners, call the first before painting it and the second
 * after. A curved clip is slow on an image, so there the corners are erased afterwards instead. */
void rk_clip_to_board(cairo_t *cr, double width, double height);
void rk_trim_board(cairo_t *cr, double width, double height);

/* A board's backdrop: rounded, and lit from its middle. */
void rk_paint_lit_surface(cairo_t *cr, double width, double height, RkColor middle, RkColor edge);
