#include "app/common/board/board.h"

#include "app/common/board/canvas-area.h"
#include "app/common/board/drag.h"
#include "app/common/board/spots.h"
#include "app/common/system/style.h"
#include "draw/confetti.h"
#include "draw/ease.h"

#define WHEEL_STEP 48.0

struct _RkBoard {
  GtkWidget parent_instance;
  const RkBoardHandlers *handlers;
  gpointer owner;
  RkCanvasArea *area; /* NULL once the board is disposed of */
  RkSpots *spots;
  RkDrag *drag;
  int hovered;
  const RkPoint *press; /* while `secondary` is told of a click or a long press */
  RkMotion confetti;
  gint64 frame_time; /* while composing a frame; otherwise 0 */
  gboolean wants_frame;
  guint tick;
};

G_DEFINE_FINAL_TYPE(RkBoard, rk_board, GTK_TYPE_WIDGET)

static void compose_frame(RkBoard *self, int width, int height) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self));
  self->frame_time = clock != NULL ? gdk_frame_clock_get_frame_time(clock) : g_get_monotonic_time();
  self->wants_frame = FALSE;

  RkCanvas *canvas = rk_canvas_new(width, height);
  if (width > 0 && height > 0)
    self->handlers->compose(self->owner, canvas);
  canvas->clip = rk_canvas_bounds(canvas);
  rk_compose_confetti(canvas, rk_board_progress(self, &self->confetti));
  self->frame_time = 0;
  rk_canvas_area_show(self->area, canvas);
  rk_spots_show(self->spots, canvas);
}

/* A frame may add widgets, which GTK allows during allocation only when the whole window is being
 * laid out. So frames are composed here, before that, unless the size has changed; and
 * most of them need no layout at all. */
static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  RkBoard *self = RK_BOARD(widget);
  const RkCanvas *shown = rk_board_get_canvas(self);
  if (!self->wants_frame || shown == NULL || !gtk_widget_get_mapped(widget)) {
    self->tick = 0;
    return G_SOURCE_REMOVE;
  }
  compose_frame(self, (int)shown->width, (int)shown->height);
  rk_spots_allocate(self->spots);
  /* Even if nothing moves: a clock that stopped between the steps of a drag would lose its beat. */
  return G_SOURCE_CONTINUE;
}

void rk_board_redraw(RkBoard *self) {
  self->wants_frame = TRUE;
  if (self->tick == 0 && self->area != NULL)
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

void rk_board_refresh(RkBoard *self) {
  g_return_if_fail(RK_IS_BOARD(self));
  if (self->spots != NULL)
    rk_spots_invalidate(self->spots);
  rk_board_redraw(self);
}

void rk_board_start(RkBoard *self, RkMotion *motion, double delay, double seconds) {
  g_return_if_fail(motion != NULL && delay >= 0 && seconds >= 0);
  *motion = (RkMotion){0};
  if (rk_style_animates())
    *motion = (RkMotion){g_get_monotonic_time() + (gint64)(delay * G_USEC_PER_SEC), seconds};
  rk_board_redraw(self);
}

double rk_board_progress(RkBoard *self, const RkMotion *motion) {
  if (!(motion->seconds > 0))
    return 1;
  const gint64 now = self->frame_time != 0 ? self->frame_time : g_get_monotonic_time();
  const double progress =
      rk_phase((double)(now - motion->start) / G_USEC_PER_SEC, 0, motion->seconds);
  if (progress < 1 && self->frame_time != 0)
    rk_board_redraw(self);
  return progress;
}

double rk_board_left(RkBoard *self, const RkMotion *motion) {
  return 1 - rk_board_progress(self, motion);
}

void rk_board_celebrate(RkBoard *self, double delay) {
  g_return_if_fail(RK_IS_BOARD(self));
  rk_board_start(self, &self->confetti, delay, RK_CONFETTI_SECONDS);
}

void rk_board_stop_celebrating(RkBoard *self) {
  self->confetti = (RkMotion){0};
}

static void rk_board_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  RkBoard *self = RK_BOARD(widget);
  const RkCanvas *shown = rk_board_get_canvas(self);
  rk_canvas_area_allocate(self->area, width, height);
  if (shown == NULL || shown->width != width || shown->height != height)
    compose_frame(self, width, height);
  rk_spots_allocate(self->spots);
}

static void rk_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  gtk_widget_snapshot_child(widget, GTK_WIDGET(RK_BOARD(widget)->area), snapshot);
  rk_spots_snapshot(RK_BOARD(widget)->spots, snapshot);
}

static void rk_board_map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(rk_board_parent_class)->map(widget);
  rk_board_redraw(RK_BOARD(widget));
}

static void rk_board_unmap(GtkWidget *widget) {
  rk_board_cancel_drag(RK_BOARD(widget));
  GTK_WIDGET_CLASS(rk_board_parent_class)->unmap(widget);
}

static gboolean rk_board_focus(GtkWidget *widget, GtkDirectionType direction) {
  return rk_spots_move_focus(RK_BOARD(widget)->spots, direction);
}

static gboolean rk_board_grab_focus(GtkWidget *widget) {
  return rk_spots_grab_focus(RK_BOARD(widget)->spots);
}

const RkCanvas *rk_board_get_canvas(RkBoard *self) {
  return self->area != NULL ? rk_canvas_area_get_canvas(self->area) : NULL;
}

int rk_board_get_hovered(RkBoard *self) {
  return self->hovered;
}

int rk_board_get_focused(RkBoard *self) {
  return rk_spots_get_focused(self->spots);
}

void rk_board_set_focused(RkBoard *self, int spot) {
  g_return_if_fail(spot >= RK_NO_SPOT);
  rk_spots_set_focused(self->spots, spot);
  rk_board_redraw(self);
}

gboolean rk_board_cancel_drag(RkBoard *self) {
  return rk_drag_cancel(self->drag);
}

static int spot_at(GtkWidget *board, double x, double y) {
  const RkCanvas *shown = rk_board_get_canvas(RK_BOARD(board));
  return shown != NULL ? rk_canvas_spot_at(shown, x, y) : RK_NO_SPOT;
}

static void set_hovered(RkBoard *self, int spot) {
  if (self->hovered != spot)
    rk_board_redraw(self);
  self->hovered = spot;
}

static void on_motion(RkBoard *self, double x, double y) {
  set_hovered(self, spot_at(GTK_WIDGET(self), x, y));
}

static void forget_hovered(RkBoard *self) {
  set_hovered(self, RK_NO_SPOT);
}

static void redraw(GtkWidget *board) {
  rk_board_redraw(RK_BOARD(board));
}

/* The drag took the pointer's moves, so the board still has it where the drag began. */
static void on_drag_ended(GtkWidget *board) {
  forget_hovered(RK_BOARD(board));
  rk_board_refresh(RK_BOARD(board));
}

static gboolean play_secondary(RkBoard *self, int spot) {
  if (spot != RK_NO_SPOT)
    self->handlers->secondary(self->owner, spot);
  return spot != RK_NO_SPOT;
}

static void on_long_press(GtkGesture *gesture, double x, double y, RkBoard *self) {
  const RkPoint press = {x, y};
  self->press = &press;
  if (play_secondary(self, spot_at(GTK_WIDGET(self), x, y)))
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->press = NULL;
}

const RkPoint *rk_board_get_press(RkBoard *self) {
  g_return_val_if_fail(RK_IS_BOARD(self), NULL);
  return self->press;
}

static void on_right_click(GtkGesture *gesture, int n_presses, double x, double y, RkBoard *self) {
  on_long_press(gesture, x, y, self);
}

static gboolean on_menu_key(GtkWidget *widget, GVariant *args, gpointer data) {
  return play_secondary(RK_BOARD(widget), rk_board_get_focused(RK_BOARD(widget)));
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, RkBoard *self) {
  const gboolean is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
  self->handlers->scroll(self->owner, is_wheel ? dy * WHEEL_STEP : dy);
  rk_board_redraw(self);
  return GDK_EVENT_STOP;
}

static void add_controller(RkBoard *self, gpointer controller, const char *signal,
                           GCallback callback) {
  g_signal_connect(controller, signal, callback, self);
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void add_secondary_controllers(RkBoard *self) {
  add_controller(self, g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL),
                 "pressed", G_CALLBACK(on_right_click));
  add_controller(self, g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL),
                 "pressed", G_CALLBACK(on_long_press));
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Menu|<Shift>F10"),
                       gtk_callback_action_new(on_menu_key, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

RkBoard *rk_board_new(const RkBoardHandlers *handlers, gpointer owner) {
  g_return_val_if_fail(handlers != NULL && handlers->compose != NULL, NULL);
  g_return_val_if_fail(handlers->drag_begin == NULL ||
                           (handlers->drag_move != NULL && handlers->drag_end != NULL),
                       NULL);
  static const RkDragHost host = {spot_at, redraw, on_drag_ended};
  RkBoard *self = g_object_new(RK_TYPE_BOARD, NULL);
  self->handlers = handlers;
  self->owner = owner;
  self->spots = rk_spots_new(GTK_WIDGET(self), redraw, handlers, owner);
  self->drag = rk_drag_new(GTK_WIDGET(self), &host, handlers, owner);
  if (handlers->secondary != NULL)
    add_secondary_controllers(self);
  if (handlers->scroll != NULL)
    add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                   "scroll", G_CALLBACK(on_scroll));
  return self;
}

static void rk_board_dispose(GObject *object) {
  RkBoard *self = RK_BOARD(object);
  if (self->area != NULL)
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->area)));
  g_clear_pointer(&self->spots, rk_spots_free);
  G_OBJECT_CLASS(rk_board_parent_class)->dispose(object);
}

static void rk_board_finalize(GObject *object) {
  RkDrag *drag = RK_BOARD(object)->drag;
  G_OBJECT_CLASS(rk_board_parent_class)->finalize(object);
  g_free(drag);
}

static void rk_board_class_init(RkBoardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = rk_board_dispose;
  G_OBJECT_CLASS(klass)->finalize = rk_board_finalize;
  widget_class->size_allocate = rk_board_size_allocate;
  widget_class->snapshot = rk_board_snapshot;
  widget_class->map = rk_board_map;
  widget_class->unmap = rk_board_unmap;
  widget_class->focus = rk_board_focus;
  widget_class->grab_focus = rk_board_grab_focus;
  gtk_widget_class_set_css_name(widget_class, "board");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_board_init(RkBoard *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->hovered = RK_NO_SPOT;
  self->area = rk_canvas_area_new();
  gtk_widget_set_parent(GTK_WIDGET(self->area), widget);
  gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);

  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(forget_hovered), self);
  gtk_widget_add_controller(widget, motion);
}
