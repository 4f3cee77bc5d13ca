/* Every branch on the version of GTK or libadwaita. */
#pragma once

#include <adwaita.h>

/* Before GTK starts. Unless GSK_RENDERER says otherwise, picks cairo and keeps GL from loading:
 * boards are painted by cairo anyway, and without a GPU it is many times faster. */
void rk_compat_choose_renderer(void);

gboolean rk_compat_prefers_reduced_motion(void);

/* Pixels to a unit: 1.25 at 125%. Before GTK 4.12 it is always a whole number. */
double rk_compat_surface_scale(GdkSurface *surface);

/* Has a screen reader speak `text`. */
void rk_compat_announce(GtkWidget *widget, const char *text);

/* Takes the properties that libadwaita's About window and About dialog share, ending on NULL. */
void rk_compat_show_about(GtkWindow *parent, const char *first_property,
                          ...) G_GNUC_NULL_TERMINATED;

/* Called only if the player chose a file. */
typedef void (*RkFileChosen)(GtkWindow *parent, GFile *file, gpointer data);

/* Asks for a file to save, under `name` at first, or to open if `name` is NULL. `filter` is taken,
 * and may be NULL. */
void rk_compat_choose_file(GtkWindow *parent, const char *title, const char *name,
                           GtkFileFilter *filter, RkFileChosen chosen, gpointer data);

/* Sets the button's menu, with a name on each item for screen readers. */
void rk_compat_set_menu(GtkMenuButton *button, GMenuModel *menu);
