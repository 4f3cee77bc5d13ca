/* About Reckoner. */
#pragma once

#include <gtk/gtk.h>

void rk_about_show(GtkWindow *parent);
