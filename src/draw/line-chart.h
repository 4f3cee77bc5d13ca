/* A line chart, to sit on a card. */
#pragma once

#include "draw/canvas.h"

#define RK_MAX_POINTS 256
#define RK_NO_POINT (-1)

typedef struct {
  int n_points;
  int cursor; /* a point to pick out, or RK_NO_POINT */
  double low;
  double high;
  char low_label[24];
  char high_label[24];
  double values[RK_MAX_POINTS];
  bool crossed[RK_MAX_POINTS]; /* marked with a cross */
} RkLineChart;

/* An RkPaint whose data is an RkLineChart. */
void rk_paint_line_chart(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data);

/* The point nearest to `x`, on a chart of that width. */
int rk_line_chart_point_at(const RkLineChart *chart, double width, double x);
