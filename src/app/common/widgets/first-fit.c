#include "app/common/widgets/first-fit.h"

#include "app/common/widgets/widgets.h"

struct _RkFirstFit {
  GtkWidget parent_instance;
  GtkWidget *wide;
  GtkWidget *narrow;
};

G_DEFINE_FINAL_TYPE(RkFirstFit, rk_first_fit, GTK_TYPE_WIDGET)

static void rk_first_fit_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *least, int *natural, int *least_baseline,
                                 int *natural_baseline) {
  RkFirstFit *self = RK_FIRST_FIT(widget);
  gtk_widget_measure(self->narrow, orientation, -1, least, NULL, NULL, NULL);
  gtk_widget_measure(self->wide, orientation, -1, NULL, natural, NULL, NULL);
  *natural = MAX(*least, *natural);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *least = *natural;
}

static void show_child(GtkWidget *child, gboolean shown) {
  gtk_widget_set_child_visible(child, shown);
  gtk_accessible_update_state(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

static void rk_first_fit_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  RkFirstFit *self = RK_FIRST_FIT(widget);
  int needed = 0;
  gtk_widget_measure(self->wide, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  show_child(self->wide, needed <= width);
  show_child(self->narrow, needed > width);
  GtkWidget *shown = needed <= width ? self->wide : self->narrow;
  gtk_widget_measure(shown, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate(shown, width, height, -1, NULL);
}

GtkWidget *rk_first_fit_new(GtkWidget *wide, GtkWidget *narrow) {
  RkFirstFit *self = g_object_new(RK_TYPE_FIRST_FIT, NULL);
  self->wide = wide;
  self->narrow = narrow;
  gtk_widget_set_child_visible(narrow, FALSE);
  gtk_widget_set_parent(wide, GTK_WIDGET(self));
  gtk_widget_set_parent(narrow, GTK_WIDGET(self));
  return GTK_WIDGET(self);
}

GtkWidget *rk_first_fit_get_narrow(RkFirstFit *self) {
  return self->narrow;
}

static void rk_first_fit_dispose(GObject *object) {
  rk_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(rk_first_fit_parent_class)->dispose(object);
}

static void rk_first_fit_class_init(RkFirstFitClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_first_fit_dispose;
  GTK_WIDGET_CLASS(klass)->measure = rk_first_fit_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = rk_first_fit_size_allocate;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_first_fit_init(RkFirstFit *self) {
}
