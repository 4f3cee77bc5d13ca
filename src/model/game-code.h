/* Ways for people to play the same game without a network: a short code, and the daily game.
 * docs/file-formats.md has the layout of a code. */
#pragma once

#include "model/record.h"

/* Seeds below this make the shortest codes. */
#define RK_SHORT_SEEDS (UINT32_C(1) << 30)

/* Like 604Q-7ZP3-HXC: the game, its rules and its seed. */
RkText rk_game_code_write(const RkRecord *record);

/* A new record, or NULL with the reason. Case, spaces and dashes do not matter. */
RkRecord *rk_game_code_read(RkSpan code, RkRefusal *refusal);

/* The one game of that day, under the usual rules. */
RkRecord *rk_daily_game(const RkGame *game, RkDate date);
