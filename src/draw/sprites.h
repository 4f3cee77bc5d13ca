/* Sprites are the pixels of a canvas's layers, kept from one frame to the next. A layer is painted
 * again only when its data or its size has changed; otherwise its pixels are copied, wherever it
 * has moved. */
#pragma once

#include "draw/canvas.h"

typedef struct RkSprites RkSprites;

/* For one palette, and `scale` pixels to each unit of the canvas. */
RkSprites *rk_sprites_new(const RkPalette *palette, double scale);
void rk_sprites_free(RkSprites *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkSprites, rk_sprites_free)

/* Gives the picture that rk_canvas_paint() would at that scale. A unit of `cr` is one pixel. */
void rk_sprites_draw(RkSprites *self, const RkCanvas *canvas, cairo_t *cr);
