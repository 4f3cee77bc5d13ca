/* Play is paused while the board cannot be played, as under a dialog or in a minimised window.
 * Clocks and the computer's turns then wait. */
#pragma once

#include <gtk/gtk.h>

gboolean rk_is_paused(void);

/* Play goes on once no reason holds. `reason` is any pointer that tells one from another. */
void rk_pause_for(gconstpointer reason, gboolean holds);

/* Pauses play whenever `widget`, such as a dialog or a menu, is on screen. */
void rk_pause_while_shown(GtkWidget *widget);

/* Calls `changed` with `owner` whenever play pauses or goes on, for as long as `owner` lives. */
void rk_pause_watch(gpointer owner, GCallback changed);
