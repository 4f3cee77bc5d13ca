#include "app/common/widgets/wrap-box.h"

#include "app/common/widgets/widgets.h"

#define SPACING 8

struct _RkWrapBox {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(RkWrapBox, rk_wrap_box, GTK_TYPE_WIDGET)

typedef struct {
  GtkWidget *first;
  GtkWidget *end;
  int room;
  int spare;
  int n_expanding;
} Line;

static GtkWidget *shown_from(GtkWidget *child) {
  while (child != NULL && !gtk_widget_should_layout(child))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static GtkWidget *next_shown(GtkWidget *child) {
  return shown_from(gtk_widget_get_next_sibling(child));
}

static int wanted_width(GtkWidget *child, int room) {
  int least = 0;
  int natural = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX(least, MIN(natural, room));
}

static Line fill_line(GtkWidget *first, int room) {
  Line line = {first, first, room, room + SPACING};
  do {
    line.spare -= wanted_width(line.end, room) + SPACING;
    line.n_expanding += gtk_widget_get_hexpand(line.end);
    line.end = next_shown(line.end);
  } while (line.end != NULL && wanted_width(line.end, room) + SPACING <= line.spare);
  line.spare = MAX(line.spare, 0);
  return line;
}

static int width_in(const Line *line, GtkWidget *child) {
  const gboolean expands = line->n_expanding > 0 && gtk_widget_get_hexpand(child);
  return wanted_width(child, line->room) + (expands ? line->spare / line->n_expanding : 0);
}

static int height_of(const Line *line) {
  int height = 0;
  for (GtkWidget *child = line->first; child != line->end; child = next_shown(child)) {
    int natural = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width_in(line, child), NULL, &natural, NULL,
                       NULL);
    height = MAX(height, natural);
  }
  return height;
}

static void place_line(GtkWidget *box, const Line *line, int y, int height) {
  const gboolean mirrored = gtk_widget_get_direction(box) == GTK_TEXT_DIR_RTL;
  int x = line->n_expanding > 0 ? 0 : line->spare / 2;
  for (GtkWidget *child = line->first; child != line->end; child = next_shown(child)) {
    const int width = width_in(line, child);
    const GtkAllocation place = {mirrored ? line->room - x - width : x, y, width, height};
    gtk_widget_size_allocate(child, &place, -1);
    x += width + SPACING;
  }
}

/* Returns the height of all lines. */
static int lay_out(GtkWidget *box, int room, gboolean place) {
  int y = 0;
  for (GtkWidget *child = shown_from(gtk_widget_get_first_child(box)); child != NULL;) {
    const Line line = fill_line(child, room);
    const int height = height_of(&line);
    if (place)
      place_line(box, &line, y, height);
    y += height + (line.end != NULL ? SPACING : 0);
    child = line.end;
  }
  return y;
}

static void rk_wrap_box_measure(GtkWidget *box, GtkOrientation orientation, int for_size,
                                int *least, int *natural, int *least_baseline,
                                int *natural_baseline) {
  int widest = 0;
  int total = -SPACING;
  for (GtkWidget *child = shown_from(gtk_widget_get_first_child(box)); child != NULL;
       child = next_shown(child)) {
    widest = MAX(widest, wanted_width(child, 0));
    total += wanted_width(child, G_MAXINT) + SPACING;
  }
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *least = widest;
    *natural = MAX(total, 0);
  } else {
    *least = *natural = lay_out(box, for_size >= 0 ? for_size : G_MAXINT16, FALSE);
  }
}

static void rk_wrap_box_size_allocate(GtkWidget *box, int width, int height, int baseline) {
  lay_out(box, width, TRUE);
}

static GtkSizeRequestMode rk_wrap_box_get_request_mode(GtkWidget *box) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

GtkWidget *rk_wrap_box_new(void) {
  return g_object_new(RK_TYPE_WRAP_BOX, NULL);
}

void rk_wrap_box_append(GtkWidget *box, GtkWidget *child) {
  g_return_if_fail(RK_IS_WRAP_BOX(box) && GTK_IS_WIDGET(child));
  gtk_widget_set_valign(child, GTK_ALIGN_CENTER);
  gtk_widget_set_parent(child, box);
}

static void rk_wrap_box_dispose(GObject *object) {
  rk_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(rk_wrap_box_parent_class)->dispose(object);
}

static void rk_wrap_box_class_init(RkWrapBoxClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = rk_wrap_box_dispose;
  widget_class->measure = rk_wrap_box_measure;
  widget_class->size_allocate = rk_wrap_box_size_allocate;
  widget_class->get_request_mode = rk_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_wrap_box_init(RkWrapBox *self) {
}
