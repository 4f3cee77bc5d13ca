#include "app/common/sound/mixer.h"

#include <stdlib.h>

struct RkMixer {
  const RkOpenAl *al;
  ALCdevice *device;
  ALCcontext *context;
  ALuint sources[RK_N_VOICES];
  ALuint buffers[RK_N_VOICES];
  guint64 turns[RK_N_VOICES]; /* when each voice last began, counted in sounds; 0 once hushed */
  guint64 n_played;
};

RkMixer *rk_mixer_new(ALCdevice *device, const ALCint *attributes) {
  const RkOpenAl *al = rk_openal();
  g_return_val_if_fail(al != NULL && device != NULL, NULL);
  ALCcontext *context = al->alcCreateContext(device, attributes);
  if (context == NULL) {
    al->alcCloseDevice(device);
    return NULL;
  }
  RkMixer *self = g_new(RkMixer, 1);
  *self = (RkMixer){al, device, context};
  al->alcMakeContextCurrent(context);
  al->alGenSources(RK_N_VOICES, self->sources);
  al->alGenBuffers(RK_N_VOICES, self->buffers);
  return self;
}

void rk_mixer_free(RkMixer *self) {
  g_return_if_fail(self != NULL);
  const RkOpenAl *al = self->al;
  al->alDeleteSources(RK_N_VOICES, self->sources);
  al->alDeleteBuffers(RK_N_VOICES, self->buffers);
  al->alcMakeContextCurrent(NULL);
  al->alcDestroyContext(self->context);
  al->alcCloseDevice(self->device);
  g_free(self);
}

static int choose_voice(const RkMixer *self) {
  int oldest = 0;
  for (int voice = 0; voice < RK_N_VOICES; voice++) {
    ALint state = AL_STOPPED;
    self->al->alGetSourcei(self->sources[voice], AL_SOURCE_STATE, &state);
    if (state != AL_PLAYING)
      return voice;
    if (self->turns[voice] < self->turns[oldest])
      oldest = voice;
  }
  return oldest;
}

void rk_mixer_play(RkMixer *self, RkSound sound, int variant, double gain) {
  g_return_if_fail(self != NULL && sound < RK_N_SOUNDS && gain >= 0 && gain <= 1);
  g_return_if_fail(variant >= 0 && variant < RK_N_VARIANTS);
  const RkOpenAl *al = self->al;
  const RkWave wave = rk_sound_make(sound, variant);
  const int voice = choose_voice(self);
  const ALuint source = self->sources[voice];
  al->alSourceStop(source);
  al->alSourcei(source, AL_BUFFER, AL_NONE); /* a buffer cannot be filled while a source has it */
  al->alBufferData(self->buffers[voice], AL_FORMAT_MONO_FLOAT32, wave.samples,
                   wave.count * (ALsizei)sizeof *wave.samples, RK_SAMPLE_RATE);
  free(wave.samples);
  al->alSourcei(source, AL_BUFFER, (ALint)self->buffers[voice]);
  al->alSourcef(source, AL_GAIN, (ALfloat)gain);
  al->alSourcePlay(source);
  self->turns[voice] = ++self->n_played;
}

/* The library fades to a new gain, where stopping a source may click. */
void rk_mixer_hush(RkMixer *self) {
  g_return_if_fail(self != NULL);
  for (int voice = 0; voice < RK_N_VOICES; voice++) {
    self->al->alSourcef(self->sources[voice], AL_GAIN, 0);
    self->turns[voice] = 0;
  }
}

gboolean rk_mixer_is_connected(RkMixer *self) {
  g_return_val_if_fail(self != NULL, FALSE);
  ALCint is_connected = ALC_TRUE;
  self->al->alcGetIntegerv(self->device, ALC_CONNECTED, 1, &is_connected);
  return is_connected != ALC_FALSE;
}
