/* The system's sound device, which a thread of its own looks after. The thread starts with the
 * first sound, opens the device when it needs it, and closes it when nothing has played for a
 * while. Without a device or the library, sounds are dropped and nothing is said.
 *
 * These are for the main thread, and only rk_speaker_switch_off() ever waits. */
#pragma once

#include "synth/sound.h"

typedef struct {
  double idle_seconds;  /* from the start of the last sound until the device is closed */
  double stale_seconds; /* a sound that has waited so long for the device is dropped */
  double retry_seconds; /* between tries to open a device that is not there */
} RkSpeakerTimes;

extern const RkSpeakerTimes rk_usual_speaker_times;

/* While it is off, as it is at first, all sounds are dropped. */
void rk_speaker_switch_on(const RkSpeakerTimes *times);
void rk_speaker_switch_off(void);

/* Plays the sound's next variant. `gain` is up to 1. */
void rk_speaker_play(RkSound sound, double gain);

/* Ends the sounds that were asked for so far. */
void rk_speaker_hush(void);
