#include "app/games/balance/beam-sounds.h"

/* By then the beam has gathered speed. A weight that is still being changed never gets so far. */
#define CREAK_DELAY 0.25

/* The end of its first swing there and back, by the rates in draw/balance/swing.c. */
#define SETTLING_DELAY 1.26

void rk_add_swing_beats(const RkPerformance *performance, RkBeats *beats) {
  rk_beats_add(beats, (RkBeat){RK_SOUND_CREAK, CREAK_DELAY, .softer = 3});
  rk_beats_add(beats, (RkBeat){RK_SOUND_SETTLE, SETTLING_DELAY, .softer = 3});
}

void rk_add_levelling_beats(const RkPerformance *performance, RkBeats *beats) {
  rk_beats_add(beats, (RkBeat){RK_SOUND_CREAK, CREAK_DELAY, .softer = 3});
  rk_beats_add(beats, (RkBeat){RK_SOUND_BELL, SETTLING_DELAY});
}
