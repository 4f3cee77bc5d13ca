/* Children side by side, going on to a new line when there is no room. Spare width goes to those
 * that expand; a line without any is centred. */
#pragma once

#include <gtk/gtk.h>

#define RK_TYPE_WRAP_BOX (rk_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(RkWrapBox, rk_wrap_box, RK, WRAP_BOX, GtkWidget)

GtkWidget *rk_wrap_box_new(void);
void rk_wrap_box_append(GtkWidget *box, GtkWidget *child);
