/* A short notice over the window that holds `widget`. The text is plain. */
#pragma once

#include "app/common/widgets/split.h"

/* It takes the place of the last one. If that has been up for less than 0.7 s it may still be
 * sliding in, so it stays for its whole time and this one waits. */
void rk_toast(GtkWidget *widget, const char *text);

/* One that must not be missed: later toasts wait for it. */
void rk_toast_notice(GtkWindow *window, const char *text);

/* With a button that activates `action`, such as "win.undo". */
void rk_toast_with_action(GtkWidget *widget, const char *text, const char *label,
                          const char *action);

/* Takes such a toast away, unless it is as new as that. */
void rk_toast_withdraw_offer(GtkWindow *window);

/* Puts `text` on the clipboard, and shows `notice`. */
void rk_toast_copied(GtkWidget *widget, const char *text, const char *notice);

/* Where the toasts of `window` appear: at the foot of `child`, or floating in `split`. */
GtkWidget *rk_toast_overlay_new(GtkWindow *window, GtkWidget *child);
void rk_toast_float_in(GtkWindow *window, RkSplit *split);
