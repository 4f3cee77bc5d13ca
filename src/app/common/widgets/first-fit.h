/* Shows its wide child where that has room, and its narrow one elsewhere. */
#pragma once

#include <gtk/gtk.h>

#define RK_TYPE_FIRST_FIT (rk_first_fit_get_type())
G_DECLARE_FINAL_TYPE(RkFirstFit, rk_first_fit, RK, FIRST_FIT, GtkWidget)

GtkWidget *rk_first_fit_new(GtkWidget *wide, GtkWidget *narrow);
GtkWidget *rk_first_fit_get_narrow(RkFirstFit *self);
