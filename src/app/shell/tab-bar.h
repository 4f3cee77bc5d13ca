/* The row over a board: the switch between a tab's modes in the middle, and the rules button at the
 * end. Where the switch has no room, a menu at the start takes its place. */
#pragma once

#include "app/common/play/game-view.h"

#define RK_TYPE_TAB_BAR (rk_tab_bar_get_type())
G_DECLARE_FINAL_TYPE(RkTabBar, rk_tab_bar, RK, TAB_BAR, GtkWidget)

RkTabBar *rk_tab_bar_new(RkTab tab);

/* Names the mode and the rules of the game on show. */
void rk_tab_bar_describe(RkTabBar *self, RkGameView *view);
