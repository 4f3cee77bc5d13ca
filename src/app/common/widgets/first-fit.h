/* For templates, which give it two children. It shows the first where that has room, and otherwise
 * the second. AdwSqueezer would do, but is deprecated from libadwaita 1.4 on. */
#pragma once

#include <gtk/gtk.h>

#define RK_TYPE_FIRST_FIT (rk_first_fit_get_type())
G_DECLARE_FINAL_TYPE(RkFirstFit, rk_first_fit, RK, FIRST_FIT, GtkWidget)
