/* The second view of Sums: the clears of a full board, or of one that is in play. */
#pragma once

#include "app/board/board.h"

/* `board` is 0 for the full one, and then counts the dice games. */
void rk_clears_table_compose(RkCanvas *canvas, int board, int hovered);
void rk_clears_table_describe(int board, int spot, RkSpotState *state);
void rk_clears_table_picture(RkCanvas *canvas);

/* Both are newly allocated. */
char *rk_clears_table_status(int board);
char *rk_clears_table_text(int board, gboolean as_csv);
