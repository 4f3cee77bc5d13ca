#include "app/common/widgets/first-fit.h"

#include "app/common/widgets/widgets.h"

struct _RkFirstFit {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(RkFirstFit, rk_first_fit, GTK_TYPE_WIDGET)

static void rk_first_fit_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *least, int *natural, int *least_baseline,
                                 int *natural_baseline) {
  gtk_widget_measure(gtk_widget_get_last_child(widget), orientation, -1, least, NULL, NULL, NULL);
  gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, -1, NULL, natural, NULL,
                     NULL);
  *natural = MAX(*least, *natural);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *least = *natural;
}

static void show_child(GtkWidget *child, gboolean shown) {
  gtk_widget_set_child_visible(child, shown);
  gtk_accessible_update_state(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

static void rk_first_fit_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GtkWidget *wide = gtk_widget_get_first_child(widget);
  GtkWidget *narrow = gtk_widget_get_last_child(widget);
  int needed = 0;
  gtk_widget_measure(wide, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  show_child(wide, needed <= width);
  show_child(narrow, needed > width);
  GtkWidget *shown = needed <= width ? wide : narrow;
  gtk_widget_measure(shown, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate(shown, width, height, -1, NULL);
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
