/* A layer's pixels, kept so that they can be copied, and where among them there is any ink. Much of
 * a slanting beam's rectangle, say, is empty, and need be neither copied nor redrawn. */
#pragma once

#include "draw/canvas.h"

typedef struct RkSprite RkSprite;

/* A blank one, of `width` by `height` pixels that are `scale` device pixels a side. */
RkSprite *rk_sprite_new(int width, int height, int scale);

/* Paints `layer` on it, at the layer's bounds. Once only, before any other use. */
void rk_sprite_paint(RkSprite *self, const RkLayer *layer, const RkPalette *palette);

/* Both take NULL too. */
RkSprite *rk_sprite_ref(RkSprite *self);
void rk_sprite_unref(RkSprite *self);

/* Shrinks `area`, which lies within the sprite, towards the ink in it. False if there is none. */
bool rk_sprite_trim(const RkSprite *self, cairo_rectangle_int_t *area);

cairo_surface_t *rk_sprite_get_pixels(const RkSprite *self);
