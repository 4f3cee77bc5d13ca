/* How loud a sound seems, so that a click and a fanfare can be made alike. */
#pragma once

#include "synth/wave.h"

/* The A-weighted root mean square of its loudest tenth of a second. The ear sums over about that
 * long, and the weighting discounts low pitches as the ear does when they are quiet. */
double rk_loudness(const RkWave *wave);
