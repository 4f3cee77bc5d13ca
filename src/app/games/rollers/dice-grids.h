/* The grids of rolls in the coach and the review, with their words. */
#pragma once

#include "app/common/widgets/panel.h"
#include "draw/rollers/roll-grid.h"
#include "model/rollers/reasons.h"

/* A grid with a key to its counts. `spec` points into the rest, so this must not be copied. */
typedef struct {
  RkFigureSpec spec;
  RkKeyedGrid grid;
  char description[RK_N_FATES * RK_GRID_TEXT_SIZE];
} RkGridFigure;

void rk_grid_figure_init(RkGridFigure *figure, RkOutlook outlook);

/* To the cells alone, for the side of a row, which then has to give the description as text. */
void rk_grid_figure_shrink(RkGridFigure *figure);

/* Adds the two boards that a reason is about, side by side; nothing if it is about none. */
void rk_add_reason_grids(RkPanel *panel, const RkClearReason *reason);
