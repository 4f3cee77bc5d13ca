/* What a move can do to the coins. A weighing also has the scale's cues (model/balance/cues.h). */
#pragma once

#include "model/cue.h"

/* Coins are put on the pans, or taken off. The amount is how many are on them now. */
extern const RkCueKind rk_cue_coins_moved;

/* The amount is how many coins were marked. */
extern const RkCueKind rk_cue_coins_marked;

/* The beam is let go. */
extern const RkCueKind rk_cue_beam_released;

/* The amount is the coin that the player calls the fake. */
extern const RkCueKind rk_cue_coin_named;
