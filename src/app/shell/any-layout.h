/* GTK matches a shortcut by the character typed, so Ctrl+2 is lost on a French keyboard, and Ctrl+Z
 * on a Russian one. This tries such a press as the key that app/common/system/keys.h takes it for.
 */
#pragma once

#include <gtk/gtk.h>

/* Covers every shortcut in a window or a dialog, those of GTK's own widgets too. */
void rk_any_layout_attach(GtkWidget *top);
