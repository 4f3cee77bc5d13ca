/* One tab: its bar, and the views of its modes, each built when it is first shown. */
#pragma once

#include "app/common/play/game-view.h"

#define RK_TYPE_TAB_VIEW (rk_tab_view_get_type())
G_DECLARE_FINAL_TYPE(RkTabView, rk_tab_view, RK, TAB_VIEW, AdwBin)

RkTabView *rk_tab_view_new(RkTab tab, RkSessions *sessions);

/* Shows one of the tab's modes: the player's own game of it, or else the `scratch` session. */
RkGameView *rk_tab_view_show(RkTabView *self, const RkMode *mode, RkSession *scratch);

/* When another tab is shown. Screen readers would otherwise still find this one's controls. */
void rk_tab_view_leave(RkTabView *self);

/* After the game on show has changed. */
void rk_tab_view_update(RkTabView *self);

/* Opens the rules popover of the game on show. NULL if it is open already. */
GtkPopover *rk_tab_view_show_rules(RkTabView *self, double zoom);
