/* The daily games, which are the same for everyone on a date without any network. */
#pragma once

#include "model/record.h"

#define RK_N_DAILY_GAMES 5

/* In the order in which they are offered. */
extern const RkGame *const rk_daily_games[RK_N_DAILY_GAMES];

/* Its place in that list, or -1. */
int rk_daily_index(const RkGame *game);

/* That day's game, not yet begun. The puzzles grow harder from Monday to Sunday, and every other
 * game has its usual rules. */
RkRecord *rk_daily_game(const RkGame *game, RkDate date);

/* Its rules and its id, without the work of starting it. */
RkRules rk_daily_rules(const RkGame *game, RkDate date);
uint64_t rk_daily_id(const RkGame *game, RkDate date);

/* Whether it is the player's own daily game, which has the id that goes with its date. */
bool rk_is_own_daily(const RkRecord *record);

/* How the coach ends that day's game. It is still RK_OUTCOME_PLAYING if this was cancelled. */
RkSummary rk_daily_coach_result(const RkGame *game, RkDate date, const RkCancel *cancel);
