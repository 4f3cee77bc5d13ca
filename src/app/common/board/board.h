/* Shows a canvas: its layers in a drawing area, and a real button over each spot. The board is
 * one Tab stop, arrow keys move between its spots, and it never mirrors. */
#pragma once

#include "app/common/board/handlers.h"

#define RK_TYPE_BOARD (rk_board_get_type())
G_DECLARE_FINAL_TYPE(RkBoard, rk_board, RK, BOARD, GtkWidget)

/* `handlers` is static, and `owner` outlives the board. */
RkBoard *rk_board_new(const RkBoardHandlers *handlers, gpointer owner);

/* Composes again for the next frame. */
void rk_board_redraw(RkBoard *self);

/* The same, and describes every spot again. */
void rk_board_refresh(RkBoard *self);

/* The canvas on show, for hit tests; NULL before the first frame. */
const RkCanvas *rk_board_get_canvas(RkBoard *self);

/* Each is RK_NO_SPOT when there is none. The board composes again when either changes. */
int rk_board_get_hovered(RkBoard *self);
int rk_board_get_focused(RkBoard *self);

/* During `secondary`: where the press was, or NULL if it came from the keyboard. */
const RkPoint *rk_board_get_press(RkBoard *self);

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

/* From 0 to 1. To ask this of an unfinished motion during `compose` also asks for another frame. */
double rk_board_progress(RkBoard *self, const RkMotion *motion);

/* The same, but from 1 down to 0. */
double rk_board_left(RkBoard *self, const RkMotion *motion);
