#include "app/common/board/spots.h"

#include <adwaita.h>
#include <math.h>

#include "app/common/widgets/widgets.h"

/* GTK hides a focus ring after three seconds, but a player may think for longer. From the first
 * arrow key until the next click, the board keeps its own. */
#define STEERED_CLASS "steered"

typedef struct {
  RkSpots *spots;
  RkSpot spot;
  GtkWidget *widget;
  char *name;
  char *description;
} Piece;

struct RkSpots {
  GtkWidget *board;
  void (*redraw)(GtkWidget *board);
  const RkBoardHandlers *handlers;
  gpointer owner;
  GPtrArray *pieces; /* in reading order */
  int tab_stop;
  gboolean focus_wanted; /* for the tab stop, as soon as it has a widget */
  gboolean stale;
};

static void free_piece(gpointer data) {
  Piece *piece = data;
  gtk_widget_unparent(piece->widget);
  g_free(piece->name);
  g_free(piece->description);
  g_free(piece);
}

static void hide_focus_ring(GtkWidget *board) {
  gtk_widget_remove_css_class(board, STEERED_CLASS);
}

RkSpots *rk_spots_new(GtkWidget *board, void (*redraw)(GtkWidget *board),
                      const RkBoardHandlers *handlers, gpointer owner) {
  RkSpots *self = g_new(RkSpots, 1);
  *self = (RkSpots){board,     redraw, handlers, owner, g_ptr_array_new_with_free_func(free_piece),
                    RK_NO_SPOT};
  GtkEventController *press = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  gtk_event_controller_set_propagation_phase(press, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(press, "pressed", G_CALLBACK(hide_focus_ring), board);
  gtk_widget_add_controller(self->board, press);
  return self;
}

void rk_spots_free(RkSpots *self) {
  g_ptr_array_unref(self->pieces);
  g_free(self);
}

static void on_clicked(Piece *piece) {
  if (piece->spots->handlers->activate != NULL)
    piece->spots->handlers->activate(piece->spots->owner, piece->spot.id);
}

static void set_description(Piece *piece, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(piece->widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text != NULL ? text : "", -1);
}

static void on_focus_changed(Piece *piece) {
  RkSpots *self = piece->spots;
  if (gtk_widget_has_focus(piece->widget)) {
    self->tab_stop = piece->spot.id;
    if (self->handlers->focused != NULL)
      self->handlers->focused(self->owner, piece->spot.id);
  } else if (piece->description != NULL) {
    /* It is given anew in the next frame: an announcement may have taken its place. */
    g_clear_pointer(&piece->description, g_free);
    set_description(piece, NULL);
    self->stale = TRUE;
  }
  self->redraw(self->board);
}

static Piece *new_piece(RkSpots *self, const RkSpot *spot) {
  Piece *piece = g_new0(Piece, 1);
  piece->spots = self;
  if (spot->kind == RK_SPOT_LABEL) {
    piece->widget = g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL,
                                 "focusable", TRUE, "can-target", FALSE, NULL);
  } else {
    piece->widget = gtk_button_new();
    g_signal_connect_swapped(piece->widget, "clicked", G_CALLBACK(on_clicked), piece);
  }
  gtk_widget_add_css_class(piece->widget, "spot");
  if (spot->kind == RK_SPOT_ROUND)
    gtk_widget_add_css_class(piece->widget, "round");
  g_signal_connect_swapped(piece->widget, "notify::has-focus", G_CALLBACK(on_focus_changed), piece);
  return piece;
}

/* Screen readers speak each change, so only a real one is passed on. A new description would repeat
 * the status line, and waits until the focus leaves. */
static void take_texts(Piece *piece, char *name, char *description) {
  if (g_strcmp0(piece->name, name) != 0)
    rk_widget_set_name(piece->widget, name);
  if (g_strcmp0(piece->description, description) != 0)
    set_description(piece, gtk_widget_has_focus(piece->widget) ? NULL : description);
  g_free(piece->name);
  g_free(piece->description);
  piece->name = name;
  piece->description = description;
}

static void describe(RkSpots *self, Piece *piece) {
  RkSpotState state = {0};
  if (self->handlers->describe != NULL)
    self->handlers->describe(self->owner, piece->spot.id, &state);
  take_texts(piece, state.name, state.description);
  if (state.pressed)
    gtk_accessible_update_state(GTK_ACCESSIBLE(piece->widget), GTK_ACCESSIBLE_STATE_PRESSED,
                                GTK_ACCESSIBLE_TRISTATE_TRUE, -1);
  else
    gtk_accessible_reset_state(GTK_ACCESSIBLE(piece->widget), GTK_ACCESSIBLE_STATE_PRESSED);
  if (state.idle != (gtk_widget_get_cursor(piece->widget) == NULL))
    gtk_widget_set_cursor_from_name(piece->widget, state.idle ? NULL : "pointer");
}

static Piece *take_piece(GPtrArray *pieces, const RkSpot *spot) {
  for (guint i = 0; i < pieces->len; i++) {
    const Piece *piece = pieces->pdata[i];
    if (piece->spot.id == spot->id && piece->spot.kind == spot->kind)
      return g_ptr_array_steal_index(pieces, i);
  }
  return NULL;
}

static void place(const Piece *piece) {
  const RkRect shown = rk_rect_snap(rk_rect_intersect(piece->spot.bounds, piece->spot.clip));
  const GtkAllocation allocation = {(int)shown.x, (int)shown.y, (int)shown.width,
                                    (int)shown.height};
  gtk_widget_measure(piece->widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate(piece->widget, &allocation, -1);
}

/* The tab stop, or else the first button, or else anything. */
static Piece *find_tab_stop(RkSpots *self) {
  Piece *fallback = NULL;
  for (guint i = self->pieces->len; i > 0; i--) {
    Piece *piece = self->pieces->pdata[i - 1];
    if (piece->spot.id == self->tab_stop)
      return piece;
    if (fallback == NULL || piece->spot.kind != RK_SPOT_LABEL)
      fallback = piece;
  }
  return fallback;
}

gboolean rk_spots_grab_focus(RkSpots *self) {
  const Piece *piece = find_tab_stop(self);
  self->focus_wanted = piece == NULL;
  return piece == NULL || gtk_widget_grab_focus(piece->widget);
}

void rk_spots_show(RkSpots *self, const RkCanvas *canvas) {
  g_autoptr(GPtrArray) old = g_steal_pointer(&self->pieces);
  self->pieces = g_ptr_array_new_full(canvas->spots->len, free_piece);
  GtkWidget *previous = NULL;
  for (guint i = 0; i < canvas->spots->len; i++) {
    const RkSpot *spot = &g_array_index(canvas->spots, RkSpot, i);
    Piece *piece = take_piece(old, spot);
    const gboolean is_new = piece == NULL;
    if (is_new)
      piece = new_piece(self, spot);
    piece->spot = *spot;
    if (is_new || self->stale)
      describe(self, piece);
    if (is_new || gtk_widget_get_prev_sibling(piece->widget) != previous)
      gtk_widget_insert_after(piece->widget, self->board, previous);
    g_ptr_array_add(self->pieces, piece);
    previous = piece->widget;
  }
  self->stale = FALSE;

  for (guint i = 0; i < old->len; i++) {
    Piece *gone = old->pdata[i];
    self->focus_wanted |= gtk_widget_is_focus(gone->widget);
    g_signal_handlers_disconnect_by_data(gone->widget, gone);
  }
  if (self->focus_wanted)
    rk_spots_grab_focus(self);
}

void rk_spots_allocate(RkSpots *self) {
  for (guint i = 0; i < self->pieces->len; i++)
    place(self->pieces->pdata[i]);
}

void rk_spots_invalidate(RkSpots *self) {
  self->stale = TRUE;
}

void rk_spots_snapshot(RkSpots *self, GtkSnapshot *snapshot) {
  for (guint i = 0; i < self->pieces->len; i++)
    gtk_widget_snapshot_child(self->board, ((Piece *)self->pieces->pdata[i])->widget, snapshot);
}

static Piece *find_focused(RkSpots *self) {
  for (guint i = 0; i < self->pieces->len; i++)
    if (gtk_widget_is_focus(((Piece *)self->pieces->pdata[i])->widget))
      return self->pieces->pdata[i];
  return NULL;
}

static double gap_between(double a, double a_size, double b, double b_size) {
  return fmax(0, fmax(a - (b + b_size), b - (a + a_size)) + 1);
}

/* How far `to` is in a direction, with straying sideways counted heavily; infinite if behind. */
static double distance(RkRect from, RkRect to, GtkDirectionType direction) {
  const gboolean across = direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT;
  const double sign = direction == GTK_DIR_LEFT || direction == GTK_DIR_UP ? -1 : 1;
  const double dx = rk_rect_center_x(to) - rk_rect_center_x(from);
  const double dy = rk_rect_center_y(to) - rk_rect_center_y(from);
  const double ahead = sign * (across ? dx : dy);
  const double stray = across ? gap_between(from.y, from.height, to.y, to.height)
                              : gap_between(from.x, from.width, to.x, to.width);
  if (ahead < fmin(across ? from.width : from.height, across ? to.width : to.height) / 2)
    return HUGE_VAL;
  return ahead + 4 * stray + 0.1 * fabs(across ? dy : dx);
}

gboolean rk_spots_move_focus(RkSpots *self, GtkDirectionType direction) {
  const Piece *from = find_focused(self);
  if (from != NULL)
    gtk_widget_add_css_class(self->board, STEERED_CLASS);
  if (from == NULL)
    return self->pieces->len > 0 && rk_spots_grab_focus(self);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  if (self->handlers->arrow != NULL && self->handlers->arrow(self->owner, from->spot.id, direction))
    return TRUE;

  GtkWidget *nearest = from->widget;
  double least = HUGE_VAL;
  for (guint i = 0; i < self->pieces->len; i++) {
    const Piece *to = self->pieces->pdata[i];
    const double length = distance(from->spot.bounds, to->spot.bounds, direction);
    if (length < least) {
      least = length;
      nearest = to->widget;
    }
  }
  return gtk_widget_grab_focus(nearest);
}

int rk_spots_get_focused(RkSpots *self) {
  const Piece *piece = find_focused(self);
  return piece != NULL ? piece->spot.id : RK_NO_SPOT;
}

void rk_spots_set_focused(RkSpots *self, int id) {
  self->tab_stop = id;
  self->focus_wanted |= find_focused(self) != NULL;
}
