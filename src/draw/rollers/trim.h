/* Slabs, stars and other small things that the dice games are made of. */
#pragma once

#include "draw/label.h"
#include "draw/rollers/colors.h"
#include "draw/shapes.h"

#define RK_CAPTION_SIZE 160 /* bytes, for a text in a layer's data */

/* A flat slab with a line around it. */
void rk_paint_slab(cairo_t *cr, RkRect rect, double radius, RkMaterial material);

/* A block that stands `depth` high on the bottom of `rect`. Returns its face. */
RkRect rk_paint_block(cairo_t *cr, RkRect rect, double radius, double depth, RkMaterial material);

void rk_path_star(cairo_t *cr, double x, double y, double radius, int points, double waist);
void rk_paint_tick(cairo_t *cr, double x, double y, double size, RkColor color);
void rk_paint_cross(cairo_t *cr, double x, double y, double size, RkColor color);
