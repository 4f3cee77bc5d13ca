/* The one window: three tabs, and the pane beside them. */
#pragma once

#include "app/common/play/game-view.h"

#define RK_TYPE_WINDOW (rk_window_get_type())
G_DECLARE_FINAL_TYPE(RkWindow, rk_window, RK, WINDOW, AdwApplicationWindow)

/* It shows nothing until it is given a mode. */
RkWindow *rk_window_new(GtkApplication *application);

/* Shows the player's own game of that mode. */
void rk_window_show_mode(RkWindow *self, const RkMode *mode);

/* Shows a scratch session in its mode's place, until any mode is shown. */
void rk_window_show_scratch(RkWindow *self, RkSession *session);

/* The mode that was on show when the app last ran, in all or in one tab. */
const RkMode *rk_window_last_mode(void);
const RkMode *rk_window_last_mode_in(RkTab tab);

RkGameView *rk_window_get_view(RkWindow *self);
const RkMode *rk_window_get_mode(RkWindow *self);

/* The session on show, and the player's own of any mode. NULL for a mode without a game. */
RkSession *rk_window_get_session(RkWindow *self);
RkSession *rk_window_get_saved_session(RkWindow *self, const RkMode *mode);

/* Shows a game in its own mode, in place of the one there. `record` is taken. */
void rk_window_show_record(RkWindow *self, RkRecord *record);
