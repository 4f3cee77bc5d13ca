/* Painting a canvas on an image, and asserting on it. */
#pragma once

#include "draw/sprites.h"

typedef cairo_surface_t RkPicture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkPicture, cairo_surface_destroy)

/* Light and dark, each also in high contrast. */
#define RK_TEST_N_PALETTES 4
RkPalette rk_test_palette(int index);

/* If $RK_PICTURES names a folder, and `name` is not NULL, saves the picture there. */
void rk_test_keep_picture(RkPicture *picture, const char *name);

/* Each asserts that cairo met no error. The first also keeps the picture. */
RkPicture *rk_test_paint(const RkCanvas *canvas, const RkPalette *palette, const char *name);
RkPicture *rk_test_paint_scaled(const RkCanvas *canvas, const RkPalette *palette, double scale);
RkPicture *rk_test_copy_sprites(RkSprites *sprites, const RkCanvas *canvas, double scale);
RkPicture *rk_test_crop(RkPicture *picture, RkRect area);

RkColor rk_test_pixel(RkPicture *picture, double x, double y);

/* The largest difference in any channel, 0 to 1. */
double rk_test_color_distance(RkColor a, RkColor b);

int rk_test_count_differences(RkPicture *a, RkPicture *b, RkRect area);

/* The largest difference in any channel of any pixel, 0 to 255. */
int rk_test_worst_difference(RkPicture *a, RkPicture *b);

/* Cairo smooths an edge a little differently where a clip cuts through its shape. */
#define RK_TEST_CLIPPED_EDGE 24

/* Asserts that the buttons in view lie on the canvas, do not overlap, and have at least that size.
 */
void rk_test_assert_spots(const RkCanvas *canvas, double least_size);
