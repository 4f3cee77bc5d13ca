/* What a board asks of its owner: the picture, the names of its spots, and what input does. */
#pragma once

#include <gtk/gtk.h>

#include "draw/canvas.h"

typedef struct {
  char *name;        /* for screen readers and tests; the board frees it */
  char *description; /* or NULL; likewise */
  gboolean pressed;  /* picked, held, chosen */
  gboolean idle;     /* playing it would only be refused, so the pointer stays an arrow */
} RkSpotState;

/* All but `compose` may be NULL. Points are in the canvas's coordinates. */
typedef struct {
  /* Called for each frame that needs it. It reads the state and changes nothing. */
  void (*compose)(gpointer owner, RkCanvas *canvas);

  /* Called after rk_board_refresh(), and when a spot first appears. */
  void (*describe)(gpointer owner, int spot, RkSpotState *state);

  void (*activate)(gpointer owner, int spot);

  /* A right click, a long press or the Menu key. */
  void (*secondary)(gpointer owner, int spot);

  /* The keyboard focus came to a spot, which may have to scroll into view. */
  void (*focused)(gpointer owner, int spot);

  /* An arrow key on a spot. TRUE if it adjusted the spot, so that the focus stays. */
  gboolean (*arrow)(gpointer owner, int spot, GtkDirectionType direction);

  /* TRUE for a spot like a slider, where a drag begins with the press and there is no click. */
  gboolean (*slides)(gpointer owner, int spot);

  /* The pointer was pressed at (x, y), on `spot` or on RK_NO_SPOT, and has begun to move. Return
   * TRUE to drag. `drag_end` always follows; Escape cancels. Give all three of these or none. */
  gboolean (*drag_begin)(gpointer owner, int spot, double x, double y);
  void (*drag_move)(gpointer owner, double x, double y);
  void (*drag_end)(gpointer owner, double x, double y, gboolean cancelled);

  /* The wheel or the touchpad, in pixels. */
  void (*scroll)(gpointer owner, double dy);
} RkBoardHandlers;
