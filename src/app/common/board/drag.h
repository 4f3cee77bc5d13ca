/* Dragging on a board, told apart from a click by how far the pointer goes. */
#pragma once

#include "app/common/board/board.h"

typedef struct RkDrag RkDrag;

/* Adds a gesture to the board. Release the result with g_free() when the board is finalized. */
RkDrag *rk_drag_new(RkBoard *board, const RkBoardHandlers *handlers, gpointer owner);

/* FALSE if nothing was being dragged. */
gboolean rk_drag_cancel(RkDrag *self);
