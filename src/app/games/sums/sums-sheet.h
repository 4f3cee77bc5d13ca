/* The first view of Sums: a table of sums, the one that is chosen, and the ways to move about. */
#pragma once

#include "app/common/board/board.h"
#include "draw/sums/sums-scene.h"

typedef struct {
  RkSumTable *table;
  int chosen; /* a place in its `sums`; each list shows the page that holds it */
} RkSumsSheet;

/* Takes `table`, and chooses the sum that has the most ways. */
void rk_sums_sheet_set_table(RkSumsSheet *self, RkSumTable *table);
void rk_sums_sheet_clear(RkSumsSheet *self);

/* `growth` is the height of the bars as they rise, from 0 to 1. */
void rk_sums_sheet_compose(const RkSumsSheet *self, RkCanvas *canvas, int hovered, double growth);
void rk_sums_sheet_describe(const RkSumsSheet *self, int spot, RkSpotState *state);

/* Newly allocated. */
char *rk_sums_sheet_status(const RkSumsSheet *self);

/* Each chooses another sum, and stops at the ends. */
void rk_sums_sheet_choose(RkSumsSheet *self, int index);
void rk_sums_sheet_step(RkSumsSheet *self, int different_sums);
void rk_sums_sheet_point_at_chart(RkSumsSheet *self, const RkCanvas *canvas, double x);
void rk_sums_sheet_play(RkSumsSheet *self, const RkCanvas *canvas, int spot);
