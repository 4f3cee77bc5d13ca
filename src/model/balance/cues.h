/* What a move can do to the scale. */
#pragma once

#include "model/balance/scale.h"
#include "model/cue.h"

/* A guess is set down on the left pan. The amount is its weight. */
extern const RkCueKind rk_cue_weighed;

/* In Weigh, a weight or the arm is changed. The amount is its RkScalePart. */
extern const RkCueKind rk_cue_adjusted;

/* The beam swings to a tilt. The amount is the nearest mark of the dial, negative on the left. */
extern const RkCueKind rk_cue_tipped;

/* The beam comes level. */
extern const RkCueKind rk_cue_levelled;

/* The beam comes up against an end stop, because the true angle is past the limit. */
extern const RkCueKind rk_cue_overloaded;

/* Tipped or levelled. */
RkCue rk_reading_cue(RkReading reading);
