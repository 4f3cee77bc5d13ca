#include "app/common/widgets/fitted-label.h"

#include "app/common/widgets/widgets.h"

struct _RkFittedLabel {
  GtkWidget parent_instance;
  size_t step; /* in `scales` */
  guint pending;
};

G_DEFINE_FINAL_TYPE(RkFittedLabel, rk_fitted_label, GTK_TYPE_WIDGET)

static const double scales[] = {1, 0.89, 0.8};
#define SMALLEST (G_N_ELEMENTS(scales) - 1)

static GtkLabel *label_of(RkFittedLabel *self) {
  return GTK_LABEL(gtk_widget_get_first_child(GTK_WIDGET(self)));
}

static int height_at(RkFittedLabel *self, int width, size_t step) {
  int height = 0;
  if (step == self->step) {
    gtk_widget_measure(GTK_WIDGET(label_of(self)), GTK_ORIENTATION_VERTICAL, width, &height, NULL,
                       NULL, NULL);
    return height;
  }
  g_autoptr(PangoLayout) layout = pango_layout_copy(gtk_label_get_layout(label_of(self)));
  g_autoptr(PangoAttrList) attributes = pango_attr_list_copy(pango_layout_get_attributes(layout));
  if (attributes == NULL)
    attributes = pango_attr_list_new();
  pango_attr_list_change(attributes, pango_attr_scale_new(scales[step]));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_width(layout, width < 0 ? -1 : width * PANGO_SCALE);
  pango_layout_get_pixel_size(layout, NULL, &height);
  return height;
}

static size_t step_for(RkFittedLabel *self, int width, int height) {
  size_t step = 0;
  while (step < SMALLEST && height_at(self, width, step) > height)
    step++;
  return step;
}

static void refit(RkFittedLabel *self) {
  const int width = gtk_widget_get_width(GTK_WIDGET(self));
  const size_t step =
      width > 0 ? step_for(self, width, gtk_widget_get_height(GTK_WIDGET(self))) : 0;
  if (step == self->step)
    return;
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_scale_new(scales[step]));
  gtk_label_set_attributes(label_of(self), attributes);
  self->step = step;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  RK_FITTED_LABEL(widget)->pending = 0;
  refit(RK_FITTED_LABEL(widget));
  return G_SOURCE_REMOVE;
}

static void rk_fitted_label_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *least, int *natural, int *least_baseline,
                                    int *natural_baseline) {
  RkFittedLabel *self = RK_FITTED_LABEL(widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    gtk_widget_measure(GTK_WIDGET(label_of(self)), orientation, -1, least, natural, NULL, NULL);
    return;
  }
  /* The smallest size is one more font to load, and two lines always fit without it. */
  const gboolean is_long = height_at(self, for_size, 0) > 5 * height_at(self, -1, 0) / 2;
  *least = *natural = height_at(self, is_long ? for_size : -1, is_long ? SMALLEST : 0);
}

static void rk_fitted_label_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  RkFittedLabel *self = RK_FITTED_LABEL(widget);
  const int needed = MAX(height, height_at(self, width, self->step));
  gtk_widget_size_allocate(GTK_WIDGET(label_of(self)),
                           &(GtkAllocation){0, (height - needed) / 2, width, needed}, -1);
  /* A label may not change in mid-allocation, so another width has its fit a frame later. */
  if (self->pending == 0 && step_for(self, width, height) != self->step)
    self->pending = gtk_widget_add_tick_callback(widget, on_tick, NULL, NULL);
}

static GtkSizeRequestMode rk_fitted_label_get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void rk_fitted_label_set_text(RkFittedLabel *self, const char *text) {
  gtk_label_set_text(label_of(self), text);
  refit(self);
}

static void rk_fitted_label_dispose(GObject *object) {
  rk_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(rk_fitted_label_parent_class)->dispose(object);
}

static void rk_fitted_label_class_init(RkFittedLabelClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = rk_fitted_label_dispose;
  widget_class->measure = rk_fitted_label_measure;
  widget_class->size_allocate = rk_fitted_label_size_allocate;
  widget_class->get_request_mode = rk_fitted_label_get_request_mode;
  gtk_widget_class_set_css_name(widget_class, "fittedlabel");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_fitted_label_init(RkFittedLabel *self) {
}
