/* The coach's reasons in words: counts of rolls, which a player can check against the tiles. */
#pragma once

#include <glib.h>

#include "model/rollers/reasons.h"

/* How many of those rolls fail. */
void rk_tell_risk(GString *text, RkOutlook outlook);

/* Sets one clear against another. Unless `in_full`, it keeps to one short line. It adds nothing for
 * RK_WHY_NONE. */
void rk_tell_clear_reason(GString *text, const RkClearReason *reason, gboolean in_full);

/* Why the best of `advice` is to roll, to roll one die, or to pass. */
void rk_tell_roll_reason(GString *text, const RkDiceTerms *terms, RkTiles tiles,
                         const RkDiceAdvice *advice);

/* The roll that a choice of Roll, One Die or Pass leads to. */
RkOutlook rk_outlook_of_roll(const RkDiceTerms *terms, RkTiles tiles, RkDiceVerb verb);
