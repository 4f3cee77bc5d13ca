/* Plays sounds together on an open device of OpenAL. There can be one mixer at a time, for one
 * thread. It has so few voices that their sum cannot clip. */
#pragma once

#include <glib.h>

#include "app/common/sound/openal.h"
#include "synth/sound.h"

#define RK_N_VOICES 4

typedef struct RkMixer RkMixer;

/* Takes the device, and closes it in the end. `attributes` are for alcCreateContext(). NULL if the
 * device cannot play. */
RkMixer *rk_mixer_new(ALCdevice *device, const ALCint *attributes);
void rk_mixer_free(RkMixer *self);

/* `gain` is up to 1. If every voice is busy, the oldest sound makes way. */
void rk_mixer_play(RkMixer *self, RkSound sound, int variant, double gain);

/* Fades out all that is playing. */
void rk_mixer_hush(RkMixer *self);

/* FALSE for good once the device is unplugged. */
gboolean rk_mixer_is_connected(RkMixer *self);
