/* Fills a container again from its first child, reusing the children that it has. A new widget
 * costs a style, a layout and a repaint, where an old one that stays as it is costs nothing. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *parent;
  GtkWidget *last; /* the child taken last, or NULL */
} RkRefill;

/* The next child: one that is not yet taken and has the CSS class `kind`, or else a new one from
 * `make`. */
GtkWidget *rk_refill_take(RkRefill *refill, const char *kind, GtkWidget *(*make)(void));

/* The same for a label that wraps. */
GtkWidget *rk_refill_label(RkRefill *refill, const char *kind, const char *text);

/* Hides the children that were not taken, and keeps them for the next time. */
void rk_refill_end(const RkRefill *refill);
