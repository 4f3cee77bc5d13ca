/* The one window: three tabs, and the pane beside them. Its actions are in window-actions.h.
 *
 * Signal: "changed", after any change to the game on show, or to whether it is coached. */
#pragma once

#include "app/common/play/game-view.h"
#include "app/shell/practice/practice.h"

#define RK_TYPE_WINDOW (rk_window_get_type())
G_DECLARE_FINAL_TYPE(RkWindow, rk_window, RK, WINDOW, AdwApplicationWindow)

/* It shows nothing until it is given a mode. */
RkWindow *rk_window_new(GtkApplication *application);

/* Shows the player's own game of that mode. */
void rk_window_show_mode(RkWindow *self, const RkMode *mode);

/* Shows a scratch session in its mode's place, until any mode is shown. */
void rk_window_show_scratch(RkWindow *self, RkSession *session);

/* Likewise the session that `practice` has now, with its pane. Its mode is not remembered. */
void rk_window_show_practice(RkWindow *self, RkPractice *practice);

/* NULL unless one is on show. */
RkPractice *rk_window_get_practice(RkWindow *self);

/* Whether a review shows a decision that can be tried again. */
gboolean rk_window_offers_retry(RkWindow *self);

/* The mode that was last on show, in the whole window or in one tab, even before a restart. */
const RkMode *rk_window_last_mode(void);
const RkMode *rk_window_last_mode_in(RkTab tab);

RkGameView *rk_window_get_view(RkWindow *self);
const RkMode *rk_window_get_mode(RkWindow *self);

/* The session on show, which is NULL for a mode without a game; and those of all modes. */
RkSession *rk_window_get_session(RkWindow *self);
RkSessions *rk_window_get_sessions(RkWindow *self);

/* Shows a game in its own mode, in place of the one there. `record` is taken. */
void rk_window_show_record(RkWindow *self, RkRecord *record);

/* Whether the player has asked for the coach in the game on show, and it has one. */
gboolean rk_window_is_coaching(RkWindow *self);

/* Opens the rules popover, for a mode that has one. */
void rk_window_show_rules(RkWindow *self);

/* Says why the chosen rules make no game, in a toast that leads to that popover. */
void rk_window_refuse_rules(RkWindow *self, RkRefusal refusal);
