#include "app/common/widgets/split.h"

#include "app/common/widgets/widgets.h"

struct _RkSplit {
  GtkWidget parent_instance;
  GtkWidget *games;
  GtkWidget *pane;
  RkPanePlace place;
};

G_DEFINE_FINAL_TYPE(RkSplit, rk_split, GTK_TYPE_WIDGET)

static int least_size(GtkWidget *child, GtkOrientation orientation, int for_size) {
  int least = 0;
  if (gtk_widget_should_layout(child))
    gtk_widget_measure(child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static int pane_width(RkSplit *self) {
  return self->place == RK_PANE_BESIDE ? least_size(self->pane, GTK_ORIENTATION_HORIZONTAL, -1) : 0;
}

static void rk_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *least, int *natural, int *least_baseline, int *natural_baseline) {
  RkSplit *self = RK_SPLIT(widget);
  const gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
  const int width = is_height ? for_size : -1;
  const int beside = width >= 0 ? pane_width(self) : 0;
  const int games = least_size(self->games, orientation, width - beside);
  const int pane = least_size(self->pane, orientation, beside > 0 ? beside : width);
  const gboolean adds_up = self->place == (is_height ? RK_PANE_UNDER : RK_PANE_BESIDE);
  *least = *natural = adds_up ? games + pane : MAX(games, pane);
}

static void rk_split_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  RkSplit *self = RK_SPLIT(widget);
  GtkAllocation games = {0, 0, width, height};
  GtkAllocation pane = games;
  if (self->place == RK_PANE_BESIDE) {
    pane.width = pane_width(self);
    games.width -= pane.width;
    if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
      games.x = pane.width;
    else
      pane.x = games.width;
  } else if (self->place == RK_PANE_UNDER) {
    pane.height = least_size(self->pane, GTK_ORIENTATION_VERTICAL, width);
    pane.y = games.height -= pane.height;
  }
  gtk_widget_size_allocate(self->games, &games, -1);
  if (gtk_widget_should_layout(self->pane))
    gtk_widget_size_allocate(self->pane, &pane, -1);
}

static GtkSizeRequestMode rk_split_get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

RkSplit *rk_split_new(GtkWidget *games, GtkWidget *pane) {
  RkSplit *self = g_object_new(RK_TYPE_SPLIT, "vexpand", TRUE, NULL);
  self->games = games;
  self->pane = pane;
  gtk_widget_set_parent(games, GTK_WIDGET(self));
  gtk_widget_set_parent(pane, GTK_WIDGET(self));
  return self;
}

void rk_split_place_pane(RkSplit *self, RkPanePlace place) {
  if (self->place == place)
    return;
  self->place = place;
  /* Hiding them would stop the game's work, which the coach is waiting for. */
  const gboolean shown = place != RK_PANE_OVER;
  g_object_set(self->games, "opacity", shown ? 1.0 : 0.0, "can-focus", shown, "can-target", shown,
               NULL);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void rk_split_dispose(GObject *object) {
  rk_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(rk_split_parent_class)->dispose(object);
}

static void rk_split_class_init(RkSplitClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = rk_split_dispose;
  widget_class->measure = rk_split_measure;
  widget_class->size_allocate = rk_split_size_allocate;
  widget_class->get_request_mode = rk_split_get_request_mode;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_split_init(RkSplit *self) {
}
