/* A layer's pixels, kept so that they can be copied, and where among them there is any ink. Much of
 * a slanting beam's rectangle, say, is empty, and need be neither copied nor redrawn. */
#pragma once

#include "draw/canvas.h"

typedef struct RkSprite RkSprite;

/* Paints `layer`, at its bounds, on `width` by `height` pixels of `scale` device pixels a side. */
RkSprite *rk_sprite_new(const RkLayer *layer, int width, int height, int scale,
                        const RkPalette *palette);

/* Both take NULL too. */
RkSprite *rk_sprite_ref(RkSprite *self);
void rk_sprite_unref(RkSprite *self);

/* Shrinks `area`, which lies within the sprite, towards the ink in it. False if there is none. */
bool rk_sprite_trim(const RkSprite *self, cairo_rectangle_int_t *area);

cairo_surface_t *rk_sprite_get_pixels(const RkSprite *self);
