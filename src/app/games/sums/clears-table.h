/* The second view of Sums: the clears of a full board, or of one that is in play. */
#pragma once

#include "app/common/play/game-view.h"

/* `board` says whose tiles to show: 0 for a full board, and from 1 those of a dice game in play. */
void rk_clears_table_compose(RkGameView *view, RkCanvas *canvas, int board, int hovered);
void rk_clears_table_describe(RkGameView *view, int board, int spot, RkSpotState *state);
void rk_clears_table_picture(RkCanvas *canvas);

/* Both are newly allocated. */
char *rk_clears_table_status(RkGameView *view, int board);
char *rk_clears_table_text(RkGameView *view, int board, gboolean as_csv);
