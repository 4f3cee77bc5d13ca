/* The sounds that are made of notes, as synth/sound.h lists them. Each is added at any level. */
#pragma once

#include "synth/wave.h"

void rk_add_buzz_in(RkWave *wave);
void rk_add_wrong(RkWave *wave);
void rk_add_right(RkWave *wave);
void rk_add_bell(RkWave *wave);
void rk_add_prize(RkWave *wave);
void rk_add_setback(RkWave *wave);
void rk_add_finish(RkWave *wave);
void rk_add_loss(RkWave *wave);
void rk_add_fanfare(RkWave *wave);
