/* The 36 rolls of two dice as a six by six grid, each marked with what it would do to a board. One
 * die has a single row. These figures sit on a card. */
#pragma once

#include "draw/canvas.h"
#include "model/rollers/outlook.h"

#define RK_GRID_TEXT_SIZE 128

#define RK_SMALL_GRID_HEIGHT 84

/* An RkPaint whose data is an RkOutlook: the cells alone, in a square. */
void rk_paint_small_grid(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data);

typedef struct {
  RkOutlook outlook;
  char key[RK_N_FATES][RK_GRID_TEXT_SIZE]; /* such as "5 fail"; empty to leave that fate out */
} RkKeyedGrid;

#define RK_KEYED_GRID_HEIGHT 114

/* An RkPaint whose data is an RkKeyedGrid. */
void rk_paint_keyed_grid(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data);

typedef struct {
  RkOutlook outlooks[2];
  char titles[2][RK_GRID_TEXT_SIZE];
  char boards[2][RK_GRID_TEXT_SIZE]; /* under the titles */
  char counts[2][RK_GRID_TEXT_SIZE]; /* under the grids */
  char key[RK_N_FATES][RK_GRID_TEXT_SIZE];
} RkGridPair;

#define RK_GRID_PAIR_HEIGHT 208

/* An RkPaint whose data is an RkGridPair. */
void rk_paint_grid_pair(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data);
