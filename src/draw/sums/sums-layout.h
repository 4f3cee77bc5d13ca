/* Where the parts of the Sums board are, and how many entries fit on a page of each list. */
#pragma once

#include "draw/canvas.h"
#include "model/sums/sum-table.h"

typedef struct {
  RkRect card;
  RkRect title;
  RkRect turners[2]; /* the buttons for the page before and the page after */
  RkRect grid;
  int columns, rows;
} RkSumsList;

typedef struct {
  double zoom;
  double text_size;
  RkRect tiles;
  int tile_columns, tile_rows;
  RkRect chart_card;
  RkRect chart;         /* just as wide as its bars */
  RkRect chart_caption; /* empty if each bar is one sum, or there is no room */
  RkSumBins bins;
  RkSumsList sums;
  RkSumsList choices;
} RkSumsLayout;

RkSumsLayout rk_sums_layout(const RkCanvas *canvas, const RkSumTable *table);

/* The first sum in the bar at `x`, or in the nearest bar that has any. */
int rk_sums_layout_sum_at(const RkSumsLayout *layout, const RkSumTable *table, double x);

/* Places in the table's `sums`. The whole list runs from `lowest` up to `limit`, and the page on
 * show from `first` up to `end`. */
typedef struct {
  int lowest, first, end, limit;
} RkSumsPage;

/* Each is the page that holds the chosen sum. */
RkSumsPage rk_sums_page(const RkSumsLayout *layout, const RkSumTable *table, int chosen);
RkSumsPage rk_choices_page(const RkSumsLayout *layout, const RkSumTable *table, int chosen);
