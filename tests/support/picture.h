/* Painting a canvas on an image, and asserting on it. */
#pragma once

#include "draw/canvas.h"

typedef cairo_surface_t RkPicture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkPicture, cairo_surface_destroy)

/* Light and dark, each also in high contrast. */
#define RK_TEST_N_PALETTES 4
RkPalette rk_test_palette(int index);

/* Asserts that cairo met no error. If $RK_PICTURES names a folder, and `name` is not NULL, the
 * picture is also saved there. */
RkPicture *rk_test_paint(const RkCanvas *canvas, const RkPalette *palette, const char *name);

RkColor rk_test_pixel(RkPicture *picture, double x, double y);

/* The largest difference in any channel, 0 to 1. */
double rk_test_color_distance(RkColor a, RkColor b);

int rk_test_count_differences(RkPicture *a, RkPicture *b, RkRect area);

/* Asserts that the buttons in view lie on the canvas, do not overlap, and have at least that size.
 */
void rk_test_assert_spots(const RkCanvas *canvas, double least_size);
