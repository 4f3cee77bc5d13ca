/* Holds a wrapping label to the least height in its own CSS, which is two lines or more, by
 * setting a long text smaller. It grows only for a text that does not fit even then. */
#pragma once

#include <gtk/gtk.h>

#define RK_TYPE_FITTED_LABEL (rk_fitted_label_get_type())
G_DECLARE_FINAL_TYPE(RkFittedLabel, rk_fitted_label, RK, FITTED_LABEL, GtkWidget)

RkFittedLabel *rk_fitted_label_new(GtkLabel *label);
void rk_fitted_label_set_text(RkFittedLabel *self, const char *text);
