/* Every sound, made from numbers alone. All are equally loud. */
#pragma once

#include "synth/wave.h"

typedef enum {
  RK_SOUND_RATTLE,  /* dice in the hand */
  RK_SOUND_BOUNCE,  /* one die on the felt */
  RK_SOUND_LAND,    /* dice come to rest */
  RK_SOUND_FLIP,    /* a wooden tile falls over */
  RK_SOUND_TAP,     /* a piece is touched */
  RK_SOUND_PEG,     /* one is pushed home */
  RK_SOUND_KEY_PEG, /* a small one drops in */
  RK_SOUND_CLINK,   /* coins */
  RK_SOUND_SPIN,    /* a tossed coin */
  RK_SOUND_WEIGHT,  /* brass on a pan */
  RK_SOUND_CREAK,   /* a beam starts to swing */
  RK_SOUND_SETTLE,  /* its chains, as it comes to rest */
  RK_SOUND_CLANK,   /* it hits an end stop */
  RK_SOUND_POP,     /* a balloon */
  RK_SOUND_SLIDE,   /* a card or a lid */
  RK_SOUND_PENCIL,  /* two strokes */
  RK_SOUND_TICK,    /* a clock: its variants tick and tock in turn */
  RK_SOUND_BUZZ_IN, /* a contestant's buzzer */
  RK_SOUND_WRONG,   /* a lower buzzer, twice */
  RK_SOUND_RIGHT,   /* two chimes, rising */
  RK_SOUND_BELL,    /* one chime */
  RK_SOUND_PRIZE,   /* a run of chimes */
  RK_SOUND_SETBACK, /* a note that droops */
  RK_SOUND_FINISH,  /* the endings come last, from the least to the greatest */
  RK_SOUND_LOSS,
  RK_SOUND_FANFARE,
  RK_N_SOUNDS,
} RkSound;

#define RK_FIRST_ENDING RK_SOUND_FINISH

/* The noise of a thing differs a little in each variant. A tune is always the same. */
#define RK_N_VARIANTS 16

/* No sample is further from 0 than this. */
#define RK_SOUND_PEAK 0.24

RkWave rk_sound_make(RkSound sound, int variant);

/* For files and tests, such as "key-peg". */
const char *rk_sound_name(RkSound sound);
