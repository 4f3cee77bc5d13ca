#include "synth/tunes.h"

/* Pitches in equal temperament. The tunes are all in C, so that two at once agree. */
#define E3 164.81
#define C4 261.63
#define E4 329.63
#define G4 392.00
#define A4 440.00
#define C5 523.25
#define D5 587.33
#define E5 659.26
#define G5 783.99
#define C6 1046.50
#define E6 1318.51
#define G6 1567.98
#define C7 2093.00

/* A held timbre is for chords, and is softer so that they do not drown the notes before them. */
static const RkTimbre chime = {
    {1, 0.12, 0.05, 0.1}, .attack = 0.002, .release = 0.15, .decay = 0.16};
static const RkTimbre flute = {{1, 0.3, 0.12, 0.03}, .attack = 0.03, .release = 0.15, .decay = 0.6};
static const RkTimbre held_flute = {
    {0.55, 0.17, 0.07, 0.02}, .attack = 0.04, .release = 0.3, .decay = 0.6};
static const RkTimbre buzzer = {
    {1, 0.3, 0.8, 0.25, 0.6, 0.15, 0.4, 0.1, 0.2}, .attack = 0.006, .release = 0.04, .decay = 2};
static const RkTimbre brass = {{1, 0.8, 0.6, 0.42, 0.28, 0.17, 0.1, 0.05, 0.02},
                               .attack = 0.018,
                               .release = 0.04,
                               .decay = 1.2};
static const RkTimbre held_brass = {{0.5, 0.4, 0.3, 0.21, 0.14, 0.08, 0.05, 0.02, 0.01},
                                    .attack = 0.025,
                                    .release = 0.45,
                                    .decay = 1.2};

/* The notes end on one without a pitch. */
static void play(RkWave *wave, const RkTimbre *timbre, const RkNote *notes) {
  for (const RkNote *note = notes; note->pitch > 0; note++)
    rk_wave_add_note(wave, *note, timbre);
}

void rk_add_buzz_in(RkWave *wave) {
  play(wave, &buzzer, (const RkNote[]){{0, 0.28, G4}, {0, 0.28, C5}, {0}});
}

/* Two pitches that nearly agree sound rough. */
void rk_add_wrong(RkWave *wave) {
  static const RkNote notes[] = {
      {0, 0.15, E3}, {0, 0.15, E3 * 1.04}, {0.19, 0.27, E3}, {0.19, 0.27, E3 * 1.04}, {0},
  };
  play(wave, &buzzer, notes);
}

void rk_add_right(RkWave *wave) {
  play(wave, &chime, (const RkNote[]){{0, 0.5, C6}, {0.11, 0.58, E6}, {0}});
}

void rk_add_bell(RkWave *wave) {
  rk_wave_add_note(wave, (RkNote){0, 0.59, G5}, &chime);
}

void rk_add_prize(RkWave *wave) {
  static const RkNote notes[] = {
      {0, 0.4, G5}, {0.06, 0.4, C6}, {0.12, 0.4, E6}, {0.18, 0.45, G6}, {0.24, 0.55, C7}, {0},
  };
  play(wave, &chime, notes);
}

void rk_add_setback(RkWave *wave) {
  static const RkTimbre muted_brass = {
      {1, 0.7, 0.5, 0.25, 0.1}, .attack = 0.02, .release = 0.15, .decay = 0.5};
  rk_wave_add_note(wave, (RkNote){0, 0.41, E4, .bend = -0.25}, &muted_brass);
}

void rk_add_finish(RkWave *wave) {
  rk_wave_add_note(wave, (RkNote){0, 0.3, G4}, &flute);
  play(wave, &held_flute, (const RkNote[]){{0.2, 0.68, C5}, {0.2, 0.68, E4}, {0}});
}

void rk_add_loss(RkWave *wave) {
  play(wave, &flute, (const RkNote[]){{0, 0.32, E5}, {0.22, 0.32, D5}, {0.44, 0.32, C5}, {0}});
  play(wave, &held_flute, (const RkNote[]){{0.66, 0.63, A4}, {0.66, 0.63, C4}, {0}});
}

void rk_add_fanfare(RkWave *wave) {
  static const RkNote call[] = {
      {0, 0.11, G4}, {0.12, 0.11, C5}, {0.24, 0.11, E5}, {0.36, 0.21, G5}, {0.6, 0.11, E5}, {0},
  };
  static const RkNote chord[] = {
      {0.72, 0.9, C5}, {0.72, 0.9, E5}, {0.72, 0.9, G5}, {0.72, 0.9, C6}, {0},
  };
  play(wave, &brass, call);
  play(wave, &held_brass, chord);
}
