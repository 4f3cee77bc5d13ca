#include "synth/loudness.h"

#include <assert.h>
#include <math.h>
#include <stddef.h>

#define TURN 6.283185307179586
#define BLOCK_SAMPLES 240 /* 5 ms */
#define BLOCKS_HEARD_AS_ONE 20
#define N_CORNERS 4
#define GAIN_AT_1_KHZ 0.8 /* of the filters, which the weighting is to leave at 1 */

/* The A curve is these high-pass filters, and a fall above 12 kHz, where no sound here reaches. */
static const double corners[N_CORNERS] = {20.6, 20.6, 107.7, 737.9};

static double weigh(double sample, double memory[N_CORNERS]) {
  for (int i = 0; i < N_CORNERS; i++) {
    const double tuning = TURN / 2 * corners[i] / RK_SAMPLE_RATE;
    const double step = (sample - memory[i]) * tuning / (1 + tuning);
    sample -= memory[i] + step;
    memory[i] += 2 * step;
  }
  return sample / GAIN_AT_1_KHZ;
}

double rk_loudness(const RkWave *wave) {
  assert(wave != NULL);
  double memory[N_CORNERS] = {0};
  double blocks[BLOCKS_HEARD_AS_ONE] = {0};
  double energy = 0;
  double most = 0;
  for (int i = 0; i < wave->count; i++) {
    double *block = &blocks[i / BLOCK_SAMPLES % BLOCKS_HEARD_AS_ONE];
    if (i % BLOCK_SAMPLES == 0) {
      energy -= *block;
      *block = 0;
    }
    const double sample = weigh((double)wave->samples[i], memory);
    *block += sample * sample;
    energy += sample * sample;
    most = fmax(most, energy);
  }
  return sqrt(most / BLOCK_SAMPLES / BLOCKS_HEARD_AS_ONE);
}
