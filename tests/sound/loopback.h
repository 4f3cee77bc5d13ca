/* The app's mixer on OpenAL's loopback device, which mixes only when it is asked to and hands back
 * the samples. They are floats, which the library does not limit. */
#pragma once

#include "app/common/sound/mixer.h"

typedef struct {
  RkMixer *mixer;
  ALCdevice *device;
} RkLoopback;

RkLoopback rk_loopback_open(void);

/* The left of its two channels, for the time to come. */
RkWave rk_loopback_record(const RkLoopback *loopback, double seconds);

/* The name of the sound that a recording begins with, in its first variant; or "nothing known". */
const char *rk_recognize_sound(const RkWave *recording);
