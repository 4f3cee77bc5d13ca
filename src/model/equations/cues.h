/* What a move does in Equations, besides tipping or levelling a beam (model/balance/cues.h). */
#pragma once

#include "model/cue.h"

/* Pieces are put on the pans, or taken off. The amount is the operation's. */
extern const RkCueKind rk_cue_pieces_added;
extern const RkCueKind rk_cue_pieces_taken;

/* Balloons and weights cancel. The amount is how many balloons are gone. */
extern const RkCueKind rk_cue_balloons_popped;

/* The amount is the number of parts. */
extern const RkCueKind rk_cue_pans_split;

extern const RkCueKind rk_cue_equals_swapped;

/* The amount is what x weighs. */
extern const RkCueKind rk_cue_box_opened;
