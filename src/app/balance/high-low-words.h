/* What High-Low says. No text gives the angle, which would give the secret away. All results but
 * the first are newly allocated. */
#pragma once

#include "app/panel.h"
#include "model/balance/high-low-coach.h"

/* "too heavy" */
const char *rk_high_low_verdict(RkTilt tilt);

char *rk_high_low_status(const RkHighLow *game);
char *rk_high_low_tally(const RkWeighings *seen);

/* The heavy side and the nearest mark, for a player who cannot see the dial. */
char *rk_high_low_reading(const RkWeighings *seen);

char *rk_high_low_range(RkWeightRange range);
char *rk_high_low_hint(const RkHighLowAdvice *advice);

/* The row of the best guess has that guess for its token. */
void rk_high_low_fill_coach(RkPanel *panel, const RkWeighings *seen);
