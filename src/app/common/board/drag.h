/* Dragging on a board, told apart from a click by how far the pointer goes. */
#pragma once

#include "app/common/board/handlers.h"

typedef struct RkDrag RkDrag;

/* What a drag needs of the board that it is on. */
typedef struct {
  int (*spot_at)(GtkWidget *board, double x, double y);
  void (*moved)(GtkWidget *board);
  void (*ended)(GtkWidget *board);
} RkDragHost;

/* Adds a gesture to the board. `host` is static. Release the result with g_free() when the board is
 * finalized. */
RkDrag *rk_drag_new(GtkWidget *board, const RkDragHost *host, const RkBoardHandlers *handlers,
                    gpointer owner);

/* FALSE if nothing was being dragged. */
gboolean rk_drag_cancel(RkDrag *self);
