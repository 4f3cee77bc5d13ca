/* The coach's pictures: where each digit can still be, and a code as a line of pegs. */
#pragma once

#include "draw/canvas.h"
#include "model/solver/code.h"

#define RK_DIGIT_GRID_LINE 23 /* pixels for each digit */

typedef struct {
  double chance;
  char text[16];
} RkDigitChance;

typedef struct {
  int length;
  int symbols;
  gint64 first; /* the lowest digit; wide, so that there is no padding to compare */
  RkDigitChance cells[RK_CODE_MAX_SYMBOLS][RK_CODE_MAX_LENGTH]; /* by digit, not by line */
} RkDigitGrid;

/* An RkPaint whose data is an RkDigitGrid. */
void rk_paint_digit_grid(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data);

/* An RkPaint whose data is an RkCode. */
void rk_paint_code(cairo_t *cr, double width, double height, const RkPalette *palette,
                   const void *data);
