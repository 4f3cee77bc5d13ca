/* The noises that things make, as synth/sound.h lists them. Each is added at any level. */
#pragma once

#include "synth/wave.h"

void rk_add_rattle(RkWave *wave, RkRng *rng);
void rk_add_bounce(RkWave *wave, RkRng *rng);
void rk_add_landing(RkWave *wave, RkRng *rng);
void rk_add_flip(RkWave *wave, RkRng *rng);
void rk_add_tap(RkWave *wave, RkRng *rng);
void rk_add_peg(RkWave *wave, RkRng *rng);
void rk_add_key_peg(RkWave *wave, RkRng *rng);
void rk_add_clink(RkWave *wave, RkRng *rng);
void rk_add_spin(RkWave *wave, RkRng *rng);
void rk_add_weight(RkWave *wave, RkRng *rng);
void rk_add_creak(RkWave *wave, RkRng *rng);
void rk_add_settling(RkWave *wave, RkRng *rng);
void rk_add_clank(RkWave *wave, RkRng *rng);
void rk_add_pop(RkWave *wave, RkRng *rng);
void rk_add_slide(RkWave *wave, RkRng *rng);
void rk_add_pencil(RkWave *wave, RkRng *rng);
void rk_add_tick(RkWave *wave, RkRng *rng);
void rk_add_tock(RkWave *wave, RkRng *rng);
