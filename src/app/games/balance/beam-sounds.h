/* The sounds of a swinging beam, for the tables of every game on the balance. */
#pragma once

#include "app/common/play/cue-sounds.h"

/* A creak, and the chains as the beam settles. */
void rk_add_swing_beats(const RkPerformance *performance, RkBeats *beats);

/* A creak and a bell, where a level beam is what the player is after. */
void rk_add_levelling_beats(const RkPerformance *performance, RkBeats *beats);
