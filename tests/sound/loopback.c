#include "sound/loopback.h"

#include <math.h>

#define COMPARED_SAMPLES (RK_SAMPLE_RATE / 5)
#define LEAST_LIKENESS 0.99

#define FIND(type, name) ((type)rk_openal()->alcGetProcAddress(NULL, name))

RkLoopback rk_loopback_open(void) {
  static const ALCint attributes[] = {ALC_FORMAT_CHANNELS_SOFT,
                                      ALC_STEREO_SOFT,
                                      ALC_FORMAT_TYPE_SOFT,
                                      ALC_FLOAT_SOFT,
                                      ALC_FREQUENCY,
                                      RK_SAMPLE_RATE,
                                      0};
  g_assert_nonnull(rk_openal());
  ALCdevice *device = FIND(LPALCLOOPBACKOPENDEVICESOFT, "alcLoopbackOpenDeviceSOFT")(NULL);
  g_assert_nonnull(device);
  RkMixer *mixer = rk_mixer_new(device, attributes);
  g_assert_nonnull(mixer);
  return (RkLoopback){mixer, device};
}

RkWave rk_loopback_record(const RkLoopback *loopback, double seconds) {
  const RkWave wave = rk_wave_new(seconds);
  g_autofree float *both = g_new(float, 2 * (gsize)wave.count);
  FIND(LPALCRENDERSAMPLESSOFT, "alcRenderSamplesSOFT")(loopback->device, both, wave.count);
  for (int i = 0; i < wave.count; i++)
    wave.samples[i] = both[2 * (gsize)i];
  return wave;
}

/* The cosine of the angle between their beginnings: 1 for the same shape at any level. */
static double likeness(const RkWave *a, const RkWave *b) {
  double ab = 0;
  double aa = 0;
  double bb = 0;
  for (int i = 0; i < COMPARED_SAMPLES; i++) {
    const double x = i < a->count ? (double)a->samples[i] : 0;
    const double y = i < b->count ? (double)b->samples[i] : 0;
    ab += x * y;
    aa += x * x;
    bb += y * y;
  }
  return aa > 0 ? ab / sqrt(aa * bb) : 0;
}

const char *rk_recognize_sound(const RkWave *recording) {
  static RkWave known[RK_N_SOUNDS];
  for (RkSound sound = 0; sound < RK_N_SOUNDS; sound++) {
    if (known[sound].count == 0)
      known[sound] = rk_sound_make(sound, 0);
    if (likeness(recording, &known[sound]) >= LEAST_LIKENESS)
      return rk_sound_name(sound);
  }
  return "nothing known";
}
