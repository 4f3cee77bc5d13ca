/* One date's games, as cards of Today. */
#pragma once

#include "app/common/widgets/panel.h"
#include "model/history/days.h"

/* The streak, as a headline. */
void rk_add_streak_card(RkPanel *panel, RkStreak streak);

/* A row for each game, whose token is its place in rk_daily_games + 1. `of_coach` has the coach's
 * result in each, or RK_OUTCOME_PLAYING while that is not known. */
void rk_add_day_cards(RkPanel *panel, const RkDays *days, RkDate date, RkDate today,
                      const RkSummary of_coach[RK_N_DAILY_GAMES]);
