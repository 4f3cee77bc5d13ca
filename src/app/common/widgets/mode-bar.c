#include "app/common/widgets/mode-bar.h"

#include "app/common/widgets/widgets.h"

struct _RkModeBar {
  GtkWidget parent_instance;
  GtkWidget *modes;
  GtkWidget *rules;
};

G_DEFINE_FINAL_TYPE(RkModeBar, rk_mode_bar, GTK_TYPE_WIDGET)

static GtkRequestedSize size_of(GtkWidget *child, GtkOrientation orientation) {
  GtkRequestedSize size = {0};
  gtk_widget_measure(child, orientation, -1, &size.minimum_size, &size.natural_size, NULL, NULL);
  return size;
}

static void rk_mode_bar_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *least, int *natural, int *least_baseline,
                                int *natural_baseline) {
  const GtkRequestedSize modes = size_of(RK_MODE_BAR(widget)->modes, orientation);
  const GtkRequestedSize rules = size_of(RK_MODE_BAR(widget)->rules, orientation);
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *least = *natural = MAX(modes.minimum_size, rules.minimum_size);
  } else {
    *least = modes.minimum_size + rules.minimum_size;
    *natural = modes.natural_size + 2 * rules.natural_size;
  }
}

static void place(GtkWidget *child, GtkAllocation box, int bar_width) {
  if (gtk_widget_get_direction(child) == GTK_TEXT_DIR_RTL)
    box.x = bar_width - box.x - box.width;
  if (gtk_widget_should_layout(child))
    gtk_widget_size_allocate(child, &box, -1);
}

static void rk_mode_bar_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  RkModeBar *self = RK_MODE_BAR(widget);
  const GtkRequestedSize rules = size_of(self->rules, GTK_ORIENTATION_HORIZONTAL);
  const int room = width - rules.minimum_size;
  const int whole = size_of(self->modes, GTK_ORIENTATION_HORIZONTAL).natural_size;
  GtkAllocation modes = {MIN((width - whole) / 2, room - whole), 0, whole, height};
  if (whole > room) {
    GtkWidget *menu = rk_first_fit_get_narrow(RK_FIRST_FIT(self->modes));
    modes.x = 0;
    modes.width = MIN(size_of(menu, GTK_ORIENTATION_HORIZONTAL).natural_size, room);
  }
  const int rest = width - modes.x - modes.width;
  const int end = rules.natural_size <= rest ? rules.natural_size : rules.minimum_size;
  place(self->modes, modes, width);
  place(self->rules, (GtkAllocation){width - end, 0, end, height}, width);
}

GtkWidget *rk_mode_bar_new(RkFirstFit *modes, GtkWidget *rules) {
  RkModeBar *self = g_object_new(RK_TYPE_MODE_BAR, NULL);
  self->modes = GTK_WIDGET(modes);
  self->rules = rules;
  gtk_widget_add_css_class(GTK_WIDGET(self), "mode-bar");
  gtk_widget_set_parent(self->modes, GTK_WIDGET(self));
  gtk_widget_set_parent(rules, GTK_WIDGET(self));
  return GTK_WIDGET(self);
}

static void rk_mode_bar_dispose(GObject *object) {
  rk_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(rk_mode_bar_parent_class)->dispose(object);
}

static void rk_mode_bar_class_init(RkModeBarClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_mode_bar_dispose;
  GTK_WIDGET_CLASS(klass)->measure = rk_mode_bar_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = rk_mode_bar_size_allocate;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_mode_bar_init(RkModeBar *self) {
}
