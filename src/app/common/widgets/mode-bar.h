/* The row over a board: the mode switch in the middle and the rules at the end. Where the switch
 * has no room, its short form stands at the start and leaves the rest to the rules. */
#pragma once

#include "app/common/widgets/first-fit.h"

#define RK_TYPE_MODE_BAR (rk_mode_bar_get_type())
G_DECLARE_FINAL_TYPE(RkModeBar, rk_mode_bar, RK, MODE_BAR, GtkWidget)

GtkWidget *rk_mode_bar_new(RkFirstFit *modes, GtkWidget *rules);
