/* The widgets that stand for a board's spots, for the pointer, the keyboard and screen readers. */
#pragma once

#include "app/common/board/handlers.h"

typedef struct RkSpots RkSpots;

/* The widgets become children of `board`. `redraw` is called when the focus comes or goes. */
RkSpots *rk_spots_new(GtkWidget *board, void (*redraw)(GtkWidget *board),
                      const RkBoardHandlers *handlers, gpointer owner);
void rk_spots_free(RkSpots *self);

/* Makes the widgets match the spots of `canvas`. Call rk_spots_allocate() afterwards. */
void rk_spots_show(RkSpots *self, const RkCanvas *canvas);
void rk_spots_allocate(RkSpots *self);

/* Has the next rk_spots_show() describe every spot. */
void rk_spots_invalidate(RkSpots *self);

void rk_spots_snapshot(RkSpots *self, GtkSnapshot *snapshot);

/* As GtkWidgetClass.focus. */
gboolean rk_spots_move_focus(RkSpots *self, GtkDirectionType direction);
gboolean rk_spots_grab_focus(RkSpots *self);

int rk_spots_get_focused(RkSpots *self);
void rk_spots_set_focused(RkSpots *self, int id);
