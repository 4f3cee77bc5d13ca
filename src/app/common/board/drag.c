#include "app/common/board/drag.h"

#include <math.h>

#define THRESHOLD 6.0

typedef enum {
  PHASE_IDLE,
  PHASE_PRESSED,
  PHASE_DRAGGING,
} Phase;

struct RkDrag {
  GtkWidget *board;
  const RkDragHost *host;
  const RkBoardHandlers *handlers;
  gpointer owner;
  Phase phase;
  int spot;
  double start_x, start_y;
  double x, y;
};

static gboolean finish(RkDrag *self, gboolean cancelled) {
  const gboolean was_dragging = self->phase == PHASE_DRAGGING;
  if (was_dragging) {
    self->phase = PHASE_IDLE;
    self->host->ended(self->board);
    self->handlers->drag_end(self->owner, self->x, self->y, cancelled);
  }
  return was_dragging;
}

gboolean rk_drag_cancel(RkDrag *self) {
  return finish(self, TRUE);
}

static void on_update(GtkGestureDrag *gesture, double dx, double dy, RkDrag *self) {
  const gboolean slides =
      self->handlers->slides != NULL && self->handlers->slides(self->owner, self->spot);
  self->x = self->start_x + dx;
  self->y = self->start_y + dy;
  if (self->phase == PHASE_PRESSED && (slides || hypot(dx, dy) >= THRESHOLD)) {
    self->phase = PHASE_IDLE;
    if (!self->handlers->drag_begin(self->owner, self->spot, self->start_x, self->start_y))
      return;
    /* Claiming it keeps the button underneath from being clicked. */
    self->phase = PHASE_DRAGGING;
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  }
  if (self->phase == PHASE_DRAGGING) {
    self->handlers->drag_move(self->owner, self->x, self->y);
    self->host->moved(self->board);
  }
}

static void on_begin(GtkGestureDrag *gesture, double x, double y, RkDrag *self) {
  self->phase = PHASE_PRESSED;
  self->spot = self->host->spot_at(self->board, x, y);
  self->start_x = x;
  self->start_y = y;
  on_update(gesture, 0, 0, self);
}

static void on_end(RkDrag *self) {
  finish(self, FALSE);
}

RkDrag *rk_drag_new(GtkWidget *board, const RkDragHost *host, const RkBoardHandlers *handlers,
                    gpointer owner) {
  RkDrag *self = g_new(RkDrag, 1);
  *self = (RkDrag){board, host, handlers, owner};
  if (handlers->drag_begin == NULL)
    return self;
  GtkGesture *gesture = gtk_gesture_drag_new();
  g_signal_connect(gesture, "drag-begin", G_CALLBACK(on_begin), self);
  g_signal_connect(gesture, "drag-update", G_CALLBACK(on_update), self);
  g_signal_connect_swapped(gesture, "drag-end", G_CALLBACK(on_end), self);
  g_signal_connect_swapped(gesture, "cancel", G_CALLBACK(rk_drag_cancel), self);
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(gesture), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(board, GTK_EVENT_CONTROLLER(gesture));
  return self;
}
