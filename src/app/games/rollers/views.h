/* The views of the dice modes. */
#pragma once

#include "app/games/rollers/dice-view.h"

/* Settings of the coach, which are no part of any game's rules. */
#define RK_SKILL_KEY "coach-toss-up-skill"
#define RK_BOX_GOAL_KEY "coach-shuts-the-box"

G_DECLARE_FINAL_TYPE(RkBigNumbersView, rk_big_numbers_view, RK, BIG_NUMBERS_VIEW, RkDiceView)
G_DECLARE_FINAL_TYPE(RkShowView, rk_show_view, RK, SHOW_VIEW, RkDiceView)
G_DECLARE_FINAL_TYPE(RkBoxView, rk_box_view, RK, BOX_VIEW, RkDiceView)
