/* A stretch of sound, and the three things that every sound here is a sum of. Times are in seconds
 * and pitches in hertz. Whatever is added is cut off at the wave's end. */
#pragma once

#include "model/rng.h"

#define RK_SAMPLE_RATE 48000

typedef struct {
  float *samples; /* of one channel, from -1 to 1; free() them */
  int count;
} RkWave;

/* Silence. It has no samples if there is no memory for them. */
RkWave rk_wave_new(double seconds);

/* A sine that starts at once and dies away, as one mode of a struck object does. */
typedef struct {
  double pitch;
  double decay; /* the time in which it falls to 1/e */
  double level;
} RkRing;

void rk_wave_add_ring(RkWave *wave, double start, RkRing ring);

/* Noise in a band that glides from one pitch to another. It swells, and then fades to nothing. */
typedef struct {
  double from, to;
  double swell, fade;
  double level;
} RkHiss;

void rk_wave_add_hiss(RkWave *wave, double start, RkHiss hiss, RkRng *rng);

#define RK_N_HARMONICS 9

/* How an instrument sounds. */
typedef struct {
  double harmonics[RK_N_HARMONICS]; /* their levels, from the fundamental up */
  double attack, release;
  double decay; /* as for RkRing */
} RkTimbre;

typedef struct {
  double start, seconds;
  double pitch;
  double bend; /* the share by which the pitch has risen at the end */
} RkNote;

void rk_wave_add_note(RkWave *wave, RkNote note, const RkTimbre *timbre);

/* Takes out the lowest pitches, which a blow leaves and a small loudspeaker cannot play. */
void rk_wave_remove_rumble(RkWave *wave);

/* Fades its last moments, since a sound that is cut off clicks. */
void rk_wave_fade_out(RkWave *wave);

double rk_wave_peak(const RkWave *wave);
void rk_wave_amplify(RkWave *wave, double gain);
