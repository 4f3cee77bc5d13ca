/* The app's secondary windows, which Escape closes. */
#pragma once

#include <adwaita.h>

/* Presents `content` under a header bar. `start`, if not NULL, goes into that bar, where it
 * takes the place of the title if there is no room for both. */
GtkWindow *rk_dialog_show(GtkWindow *parent, const char *title, GtkWidget *content,
                          GtkWidget *start, int width, int height);

/* Adds a group with a plain title to an AdwPreferencesPage. */
AdwPreferencesGroup *rk_dialog_add_group(GtkWidget *page, const char *title);
