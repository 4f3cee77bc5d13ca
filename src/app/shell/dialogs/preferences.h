/* Preferences: what concerns the whole app. A game's own options are in rules-popover.h. */
#pragma once

#include <gtk/gtk.h>

void rk_preferences_show(GtkWindow *parent);
