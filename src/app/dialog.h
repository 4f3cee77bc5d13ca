/* The app's secondary windows, which Escape closes. */
#pragma once

#include "app/mode.h"

/* Presents `content` under a header bar. `start`, if not NULL, goes into that bar, where it
 * takes the place of the title if there is no room for both. */
GtkWindow *rk_dialog_show(GtkWindow *parent, const char *title, GtkWidget *content,
                          GtkWidget *start, int width, int height);

/* A list to choose among modes from, showing `current` if it passes `filter`. */
typedef gboolean (*RkModeFilter)(const RkMode *mode);
GtkWidget *rk_mode_chooser_new(const RkMode *current, RkModeFilter filter);
const RkMode *rk_mode_chooser_get(GtkWidget *chooser);

/* Adds a group with a plain title to an AdwPreferencesPage. */
AdwPreferencesGroup *rk_dialog_add_group(GtkWidget *page, const char *title);
