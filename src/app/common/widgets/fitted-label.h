/* For templates, which give it one wrapping GtkLabel as its child. It keeps the min-height of its
 * CSS by showing a long text in a smaller font, and grows only if even that is not enough. */
#pragma once

#include <gtk/gtk.h>

#define RK_TYPE_FITTED_LABEL (rk_fitted_label_get_type())
G_DECLARE_FINAL_TYPE(RkFittedLabel, rk_fitted_label, RK, FITTED_LABEL, GtkWidget)

void rk_fitted_label_set_text(RkFittedLabel *self, const char *text);
