#include "app/common/widgets/refill.h"

#include "app/common/widgets/widgets.h"

static GtkWidget *first_spare(const RkRefill *refill) {
  return refill->last != NULL ? gtk_widget_get_next_sibling(refill->last)
                              : gtk_widget_get_first_child(refill->parent);
}

GtkWidget *rk_refill_take(RkRefill *refill, const char *kind, GtkWidget *(*make)(void)) {
  GtkWidget *child = first_spare(refill);
  while (child != NULL && !gtk_widget_has_css_class(child, kind))
    child = gtk_widget_get_next_sibling(child);
  if (child == NULL) {
    child = make();
    gtk_widget_add_css_class(child, kind);
  }
  if (child != first_spare(refill))
    gtk_widget_insert_after(child, refill->parent, refill->last);
  gtk_widget_set_visible(child, TRUE);
  refill->last = child;
  return child;
}

static GtkWidget *new_label(void) {
  return rk_label_new("", NULL);
}

GtkWidget *rk_refill_label(RkRefill *refill, const char *kind, const char *text) {
  GtkWidget *label = rk_refill_take(refill, kind, new_label);
  rk_label_set_text(label, text);
  return label;
}

void rk_refill_end(const RkRefill *refill) {
  for (GtkWidget *spare = first_spare(refill); spare != NULL;
       spare = gtk_widget_get_next_sibling(spare))
    gtk_widget_set_visible(spare, FALSE);
}
