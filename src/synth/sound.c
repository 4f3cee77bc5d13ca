#include "synth/sound.h"

#include <assert.h>
#include <math.h>
#include <stddef.h>

#include "synth/loudness.h"
#include "synth/noises.h"
#include "synth/tunes.h"

#define LOUDNESS 0.025 /* 32 dB below full scale */

typedef struct {
  const char *name;
  double seconds;
  void (*add_noise)(RkWave *wave, RkRng *rng);
  void (*add_tune)(RkWave *wave);
} Recipe;

static const Recipe recipes[RK_N_SOUNDS] = {
    [RK_SOUND_RATTLE] = {"rattle", 0.26, rk_add_rattle},
    [RK_SOUND_BOUNCE] = {"bounce", 0.09, rk_add_bounce},
    [RK_SOUND_LAND] = {"land", 0.22, rk_add_landing},
    [RK_SOUND_FLIP] = {"flip", 0.16, rk_add_flip},
    [RK_SOUND_TAP] = {"tap", 0.08, rk_add_tap},
    [RK_SOUND_PEG] = {"peg", 0.09, rk_add_peg},
    [RK_SOUND_KEY_PEG] = {"key-peg", 0.17, rk_add_key_peg},
    [RK_SOUND_CLINK] = {"clink", 0.35, rk_add_clink},
    [RK_SOUND_SPIN] = {"spin", 0.7, rk_add_spin},
    [RK_SOUND_WEIGHT] = {"weight", 0.4, rk_add_weight},
    [RK_SOUND_CREAK] = {"creak", 0.5, rk_add_creak},
    [RK_SOUND_SETTLE] = {"settle", 0.35, rk_add_settling},
    [RK_SOUND_CLANK] = {"clank", 0.35, rk_add_clank},
    [RK_SOUND_POP] = {"pop", 0.1, rk_add_pop},
    [RK_SOUND_SLIDE] = {"slide", 0.26, rk_add_slide},
    [RK_SOUND_PENCIL] = {"pencil", 0.18, rk_add_pencil},
    [RK_SOUND_TICK] = {"tick", 0.09, rk_add_tick},
    [RK_SOUND_BUZZ_IN] = {"buzz-in", 0.3, .add_tune = rk_add_buzz_in},
    [RK_SOUND_WRONG] = {"wrong", 0.48, .add_tune = rk_add_wrong},
    [RK_SOUND_RIGHT] = {"right", 0.7, .add_tune = rk_add_right},
    [RK_SOUND_BELL] = {"bell", 0.6, .add_tune = rk_add_bell},
    [RK_SOUND_PRIZE] = {"prize", 0.8, .add_tune = rk_add_prize},
    [RK_SOUND_SETBACK] = {"setback", 0.42, .add_tune = rk_add_setback},
    [RK_SOUND_FINISH] = {"finish", 0.9, .add_tune = rk_add_finish},
    [RK_SOUND_LOSS] = {"loss", 1.3, .add_tune = rk_add_loss},
    [RK_SOUND_FANFARE] = {"fanfare", 1.65, .add_tune = rk_add_fanfare},
};

const char *rk_sound_name(RkSound sound) {
  assert(sound < RK_N_SOUNDS);
  return recipes[sound].name;
}

RkWave rk_sound_make(RkSound sound, int variant) {
  assert(sound < RK_N_SOUNDS && variant >= 0 && variant < RK_N_VARIANTS);
  const Recipe *recipe = &recipes[sound];
  RkWave wave = rk_wave_new(recipe->seconds);
  if (wave.count == 0)
    return wave;
  RkRng rng = rk_rng_for(0, sound, (uint32_t)variant);
  if (sound == RK_SOUND_TICK && variant % 2 == 1)
    rk_add_tock(&wave, &rng);
  else if (recipe->add_noise != NULL)
    recipe->add_noise(&wave, &rng);
  else
    recipe->add_tune(&wave);
  rk_wave_remove_rumble(&wave);
  rk_wave_fade_out(&wave);
  rk_wave_amplify(&wave, fmin(LOUDNESS / rk_loudness(&wave), RK_SOUND_PEAK / rk_wave_peak(&wave)));
  return wave;
}
