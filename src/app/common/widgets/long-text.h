/* Text of any length for the clipboard. GTK would hand it to an X server in one piece, and a piece
 * of over 16 MiB never arrives. */
#pragma once

#include <gtk/gtk.h>

#define RK_TYPE_LONG_TEXT (rk_long_text_get_type())
G_DECLARE_FINAL_TYPE(RkLongText, rk_long_text, RK, LONG_TEXT, GdkContentProvider)

/* Shares `text`, which is UTF-8. */
GdkContentProvider *rk_long_text_new(GBytes *text);
