/* Shows a canvas: its layers in a drawing area, and a real button over each spot. The board is
 * one Tab stop, arrow keys move between its spots, and it never mirrors. */
#pragma once

#include <gtk/gtk.h>

#include "draw/canvas.h"

#define RK_TYPE_BOARD (rk_board_get_type())
G_DECLARE_FINAL_TYPE(RkBoard, rk_board, RK, BOARD, GtkWidget)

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
   * TRUE to drag. `drag_end` always follows; Escape cancels. */
  gboolean (*drag_begin)(gpointer owner, int spot, double x, double y);
  void (*drag_move)(gpointer owner, double x, double y);
  void (*drag_end)(gpointer owner, double x, double y, gboolean cancelled);

  /* The wheel or the touchpad, in pixels. */
  void (*scroll)(gpointer owner, double dy);
} RkBoardHandlers;

/* `handlers` is static, and `owner` outlives the board. */
RkBoard *rk_board_new(const RkBoardHandlers *handlers, gpointer owner);

/* Composes again for the next frame. */
void rk_board_redraw(RkBoard *self);

/* The same, and describes every spot again. */
void rk_board_refresh(RkBoard *self);

/* The canvas on show, for hit tests; NULL before the first frame. */
const RkCanvas *rk_board_get_canvas(RkBoard *self);

/* A canvas of any size with every motion at its end, for a file. */
RkCanvas *rk_board_compose_still(RkBoard *self, double width, double height);

/* Each is RK_NO_SPOT when there is none. The board composes again when either changes. */
int rk_board_get_hovered(RkBoard *self);
void rk_board_forget_hovered(RkBoard *self);
int rk_board_get_focused(RkBoard *self);

/* Makes `spot` the board's Tab stop, and moves the focus there if the board has it. */
void rk_board_set_focused(RkBoard *self, int spot);

/* FALSE if nothing was being dragged. */
gboolean rk_board_cancel_drag(RkBoard *self);

/* Throws confetti over whatever the board shows, after `delay` seconds; or takes it away. */
void rk_board_celebrate(RkBoard *self, double delay);
void rk_board_stop_celebrating(RkBoard *self);

/* A stretch of time on the frame clock. A zeroed one is finished. */
typedef struct {
  gint64 start;
  double seconds;
} RkMotion;

/* Starts a motion after `delay` seconds. With animations off it is finished at once. */
void rk_board_start(RkBoard *self, RkMotion *motion, double delay, double seconds);

/* 0 to 1. While `compose` finds a motion unfinished, the board goes on to the next frame. */
double rk_board_progress(RkBoard *self, const RkMotion *motion);

/* The same from 1 down to 0, as scenes take it. */
double rk_board_left(RkBoard *self, const RkMotion *motion);
