/* A bar chart, to sit on a card. */
#pragma once

#include "draw/canvas.h"

#define RK_MAX_BARS 64

typedef struct {
  double value;    /* 0 or more */
  double expected; /* where a mark crosses the bar; 0 for no mark */
  RkTone tone;
  bool hollow;      /* outlined, so that its meaning does not rest on colour alone */
  char label[24];   /* under the bar; some are left out when they would collide */
  char caption[24]; /* over the bar, where there is room for all */
} RkBar;

typedef struct {
  int n_bars;
  double top; /* the value at full height, or 0 for the largest there is */
  RkBar bars[RK_MAX_BARS];
  double rule; /* the place of a dashed upright line: 1 is the first bar's middle, and 0 none */
} RkBarChart;

/* An RkPaint whose data is an RkBarChart. */
void rk_paint_bar_chart(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data);
