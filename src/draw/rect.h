/* Points and rectangles, and ways to cut them up. */
#pragma once

#include <stdbool.h>

typedef struct {
  double x, y;
} RkPoint;

typedef struct {
  double x, y, width, height;
} RkRect;

RkRect rk_rect_around(double center_x, double center_y, double width, double height);
RkRect rk_rect_inset(RkRect rect, double dx, double dy); /* negative amounts grow it */
RkRect rk_rect_intersect(RkRect a, RkRect b);            /* without area if they do not meet */
RkRect rk_rect_snap(RkRect rect);                        /* place and size to whole pixels */
RkRect rk_rect_to_pixels(RkRect rect, double scale);     /* scaled, and then snapped */
bool rk_rect_equal(RkRect a, RkRect b);
bool rk_rect_is_empty(RkRect rect);
bool rk_rect_contains(RkRect rect, double x, double y);
double rk_rect_center_x(RkRect rect);
double rk_rect_center_y(RkRect rect);

/* The part of `rect` between these fractions of its width and height. */
RkRect rk_rect_part(RkRect rect, double left, double top, double right, double bottom);

/* Number `index` of `count` equal cells across `rect`, or down it, with gaps between them. */
RkRect rk_rect_column(RkRect rect, int index, int count, double gap);
RkRect rk_rect_row(RkRect rect, int index, int count, double gap);

/* Place number `index` of a grid, row by row. */
RkRect rk_rect_cell(RkRect area, int columns, int rows, int index);

/* Takes a strip off the top of `rest`, and then a gap. */
RkRect rk_rect_cut_top(RkRect *rest, double height, double gap);
