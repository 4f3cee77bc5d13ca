/* Toasts: short notices over the window that holds `widget`. Their text is plain, not markup. */
#pragma once

#include <adwaita.h>

/* Says where the toasts of `window` appear. The overlay has no child, so it is as large as its
 * toast: put it in a GtkOverlay, at whichever edge suits. */
void rk_toast_set_overlay(GtkWindow *window, AdwToastOverlay *overlay);

/* Replaces the toast on show. One that is still sliding in cannot be dismissed, so then it stays
 * for its whole time and this one waits. */
void rk_toast(GtkWidget *widget, const char *text);

/* A toast that must not be missed: later ones wait for it. */
void rk_toast_notice(GtkWindow *window, const char *text);

/* With a button that activates `action`, such as "win.undo". */
void rk_toast_with_action(GtkWidget *widget, const char *text, const char *label,
                          const char *action);

/* Dismisses a toast with a button, whose offer is out of date, unless it is still sliding in. */
void rk_toast_withdraw_offer(GtkWindow *window);

/* Puts `text` on the clipboard, and shows `notice`. */
void rk_toast_copied(GtkWidget *widget, const char *text, const char *notice);
