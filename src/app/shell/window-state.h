/* What the desktop does to the window: its size is kept for the next start, and while it is out of
 * sight, play and long work wait. */
#pragma once

#include <gtk/gtk.h>

/* Gives a new window the size that it was left at, and follows it from then on. */
void rk_window_state_restore(GtkWindow *window);

/* Before the window closes: saves its size, if the last change is still to be saved. */
void rk_window_state_save(GtkWindow *window);
