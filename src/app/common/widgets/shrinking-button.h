/* A button under a board that is only an icon in a small window. There its words would start a new
 * line of buttons, and the board would shrink when it appears. */
#pragma once

#include <gtk/gtk.h>

/* `icon` is static. The label stays its name, and its tooltip unless it has one. */
void rk_button_shrink_to_icon(GtkWidget *button, const char *icon);
