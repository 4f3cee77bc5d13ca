/* The sounds that go with a board's motions, each waiting for its moment. It is silent while the
 * app is muted or play is paused.
 *
 * Even a sound with no delay waits for the main loop. So of many moves that are made at once, only
 * the last is heard. */
#pragma once

#include <glib-object.h>

#include "synth/sound.h"

#define RK_MUTE_KEY "mute" /* the setting, and the application's action */
#define RK_MAX_BEATS 12

typedef struct {
  RkSound sound;
  double delay;  /* in seconds */
  double softer; /* in decibels */
} RkBeat;

/* The sounds of one event, in order. The last stands for all when there is no time for more. */
typedef struct {
  int count;
  RkBeat items[RK_MAX_BEATS];
} RkBeats;

void rk_beats_add(RkBeats *beats, RkBeat beat);

#define RK_TYPE_SOUNDTRACK (rk_soundtrack_get_type())
G_DECLARE_FINAL_TYPE(RkSoundtrack, rk_soundtrack, RK, SOUNDTRACK, GObject)

RkSoundtrack *rk_soundtrack_new(void);

/* With animations off only its last sound plays, soon after any that wait, and not if it is among
 * them. Of two endings (synth/sound.h) that wait, only the greater is kept. */
void rk_soundtrack_add(RkSoundtrack *self, const RkBeats *beats);

/* For a motion that is cut short: the last sound that waits is due now, and the others go. */
void rk_soundtrack_hurry(RkSoundtrack *self);

/* Drops the sounds that wait. Those that have begun ring on. */
void rk_soundtrack_clear(RkSoundtrack *self);

/* Ends those too. */
void rk_soundtrack_silence(RkSoundtrack *self);

gboolean rk_soundtrack_is_waiting(RkSoundtrack *self);
