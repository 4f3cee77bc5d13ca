/* The views of the dice modes. */
#pragma once

#include "app/games/rollers/dice-view.h"

G_DECLARE_FINAL_TYPE(RkBigNumbersView, rk_big_numbers_view, RK, BIG_NUMBERS_VIEW, RkDiceView)
G_DECLARE_FINAL_TYPE(RkShowView, rk_show_view, RK, SHOW_VIEW, RkDiceView)
G_DECLARE_FINAL_TYPE(RkBoxView, rk_box_view, RK, BOX_VIEW, RkDiceView)

/* Set Up, for all three. */
G_DECLARE_FINAL_TYPE(RkDiceSetUpView, rk_dice_set_up_view, RK, DICE_SET_UP_VIEW, RkGameView)
