/* One tab: its mode switch, and the views of its modes, each built when it is first shown. */
#pragma once

#include "app/common/play/game-view.h"

#define RK_TYPE_TAB_VIEW (rk_tab_view_get_type())
G_DECLARE_FINAL_TYPE(RkTabView, rk_tab_view, RK, TAB_VIEW, AdwBin)

RkTabView *rk_tab_view_new(RkTab tab, RkSessions *sessions);

/* Shows one of the tab's modes: the player's own game of it, or else the `scratch` session. */
RkGameView *rk_tab_view_show(RkTabView *self, const RkMode *mode, RkSession *scratch);

/* Takes it all out of sight, for screen readers too. */
void rk_tab_view_leave(RkTabView *self);

/* After the game on show has changed. */
void rk_tab_view_update_rules(RkTabView *self);
