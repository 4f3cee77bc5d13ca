/* The daily game, which is the same for everyone on a date without any network. */
#pragma once

#include "model/record.h"

/* That day's game, not yet begun, under the usual rules. */
RkRecord *rk_daily_game(const RkGame *game, RkDate date);
