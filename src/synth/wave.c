#include "synth/wave.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#define TURN 6.283185307179586
#define STRIKE_SECONDS 0.0004 /* a sharper onset would splash over the whole spectrum */
#define AUDIBLE_DECAYS 9      /* by then a ring is 78 dB down */
#define HISS_DAMPING 0.8
#define HIGHEST_HISS 7000 /* its filter is stable up to a sixth of the sample rate */
#define RUMBLE_PITCH 90
#define FADE_OUT_SECONDS 0.02

static int samples_in(double seconds) {
  return (int)lround(seconds * RK_SAMPLE_RATE);
}

typedef struct {
  float *samples;
  int count;
} Stretch;

static Stretch stretch_of(RkWave *wave, double start, double seconds) {
  assert(wave != NULL && start >= 0 && seconds > 0);
  const int first = samples_in(start);
  if (first >= wave->count)
    return (Stretch){0};
  const int room = wave->count - first;
  return (Stretch){wave->samples + first, samples_in(seconds) < room ? samples_in(seconds) : room};
}

/* From 0 up to 1 without a corner, as `share` does the same. */
static double ramp(double share) {
  return share >= 1 ? 1 : share * share * (3 - 2 * share);
}

RkWave rk_wave_new(double seconds) {
  assert(seconds > 0);
  float *samples = calloc((size_t)samples_in(seconds), sizeof *samples);
  return (RkWave){samples, samples != NULL ? samples_in(seconds) : 0};
}

void rk_wave_add_ring(RkWave *wave, double start, RkRing ring) {
  assert(ring.pitch > 0 && ring.pitch < RK_SAMPLE_RATE / 2.0);
  const Stretch stretch = stretch_of(wave, start, ring.decay * AUDIBLE_DECAYS);
  /* Each sample follows from the two before it, which saves a sine and an exponential. */
  const double angle = TURN * ring.pitch / RK_SAMPLE_RATE;
  const double loss = exp(-1 / (ring.decay * RK_SAMPLE_RATE));
  const double pull = 2 * loss * cos(angle);
  double now = 0;
  double next = ring.level * loss * sin(angle);
  for (int i = 0; i < stretch.count; i++) {
    stretch.samples[i] += (float)(now * ramp(i / (STRIKE_SECONDS * RK_SAMPLE_RATE)));
    const double after = pull * next - loss * loss * now;
    now = next;
    next = after;
  }
}

void rk_wave_add_hiss(RkWave *wave, double start, RkHiss hiss, RkRng *rng) {
  assert(hiss.from > 0 && hiss.to > 0 && fmax(hiss.from, hiss.to) <= HIGHEST_HISS);
  assert(hiss.swell > 0 && hiss.fade > 0 && rng != NULL);
  const double seconds = hiss.swell + hiss.fade;
  const Stretch stretch = stretch_of(wave, start, seconds);
  double band = 0;
  double low = 0;
  double smoothed = 0;
  for (int i = 0; i < stretch.count; i++) {
    const double time = (double)i / RK_SAMPLE_RATE;
    const double pitch = hiss.from + (hiss.to - hiss.from) * time / seconds;
    const double tuning = 2 * sin(TURN / 2 * pitch / RK_SAMPLE_RATE);
    const double white = rk_rng_between(rng, -1000, 1000) / 1000.0;
    low += tuning * band;
    band += tuning * (white - low - HISS_DAMPING * band);
    smoothed += tuning * (band - smoothed);
    const double left = fmin(1, (seconds - time) / hiss.fade);
    stretch.samples[i] += (float)(hiss.level * smoothed * ramp(time / hiss.swell) * left * left);
  }
}

void rk_wave_add_note(RkWave *wave, RkNote note, const RkTimbre *timbre) {
  assert(timbre != NULL && timbre->attack > 0 && timbre->release > 0 && timbre->decay > 0);
  assert(note.pitch > 0 && note.pitch * (1 + note.bend) * RK_N_HARMONICS < RK_SAMPLE_RATE / 2.0);
  const Stretch stretch = stretch_of(wave, note.start, note.seconds);
  for (int i = 0; i < stretch.count; i++) {
    const double time = (double)i / RK_SAMPLE_RATE;
    const double angle = TURN * note.pitch * time * (1 + note.bend * time / note.seconds / 2);
    /* The sine of each multiple of the angle follows from the two below it. */
    const double twice_cosine = 2 * cos(angle);
    double below = 0;
    double sine = sin(angle);
    double sum = 0;
    for (int harmonic = 0; harmonic < RK_N_HARMONICS; harmonic++) {
      sum += timbre->harmonics[harmonic] * sine;
      const double above = twice_cosine * sine - below;
      below = sine;
      sine = above;
    }
    stretch.samples[i] += (float)(sum * ramp(time / timbre->attack) * exp(-time / timbre->decay) *
                                  ramp((note.seconds - time) / timbre->release));
  }
}

void rk_wave_remove_rumble(RkWave *wave) {
  assert(wave != NULL);
  double rumble = 0;
  for (int i = 0; i < wave->count; i++) {
    rumble += TURN * RUMBLE_PITCH / RK_SAMPLE_RATE * ((double)wave->samples[i] - rumble);
    wave->samples[i] -= (float)rumble;
  }
}

void rk_wave_fade_out(RkWave *wave) {
  assert(wave != NULL);
  const int count = samples_in(FADE_OUT_SECONDS);
  for (int i = 0; i < count && i < wave->count; i++)
    wave->samples[wave->count - 1 - i] *= (float)ramp((double)i / count);
}

double rk_wave_peak(const RkWave *wave) {
  assert(wave != NULL);
  double peak = 0;
  for (int i = 0; i < wave->count; i++)
    peak = fmax(peak, fabs((double)wave->samples[i]));
  return peak;
}

void rk_wave_amplify(RkWave *wave, double gain) {
  assert(wave != NULL && gain >= 0);
  for (int i = 0; i < wave->count; i++)
    wave->samples[i] *= (float)gain;
}
