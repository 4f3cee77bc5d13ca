/* What comes out of OpenAL, through its loopback device. */
#include <math.h>
#include <stdlib.h>

#include "sound/loopback.h"
#include "synth/loudness.h"

#define LONGEST_SECONDS 1.8

static double record_peak(const RkLoopback *loopback, double seconds) {
  const RkWave wave = rk_loopback_record(loopback, seconds);
  const double peak = rk_wave_peak(&wave);
  free(wave.samples);
  return peak;
}

/* Unweighted, as a second opinion on the measure that the sounds are levelled by. */
static double plain_loudness(const RkWave *wave) {
  const int span = RK_SAMPLE_RATE / 10;
  double energy = 0;
  double most = 0;
  for (int i = 0; i < wave->count; i++) {
    const double entering = (double)wave->samples[i];
    const double leaving = i >= span ? (double)wave->samples[i - span] : 0;
    energy += entering * entering - leaving * leaving;
    most = fmax(most, energy);
  }
  return sqrt(most / span);
}

typedef struct {
  double least, most;
} Range;

static void widen(Range *range, double level) {
  range->least = fmin(range->least, 20 * log10(level));
  range->most = fmax(range->most, 20 * log10(level));
}

static void test_each_sound_comes_out_as_itself_and_as_loud(void) {
  const RkLoopback loopback = rk_loopback_open();
  Range weighted = {HUGE_VAL, -HUGE_VAL};
  Range plain = weighted;
  for (RkSound sound = 0; sound < RK_N_SOUNDS; sound++) {
    rk_mixer_play(loopback.mixer, sound, 0, 1);
    const RkWave wave = rk_loopback_record(&loopback, LONGEST_SECONDS);
    g_assert_cmpstr(rk_recognize_sound(&wave), ==, rk_sound_name(sound));
    widen(&weighted, rk_loudness(&wave));
    widen(&plain, plain_loudness(&wave));
    free(wave.samples);
    g_assert_cmpfloat(record_peak(&loopback, 0.05), <, 1e-6);
  }
  g_test_message("A-weighted %.1f to %.1f dB, unweighted %.1f to %.1f dB", weighted.least,
                 weighted.most, plain.least, plain.most);
  g_assert_cmpfloat(weighted.most - weighted.least, <, 1);
  g_assert_cmpfloat(plain.most - plain.least, <, 7);
  g_assert_cmpfloat(plain.most, <, -26);
  rk_mixer_free(loopback.mixer);
}

/* Copies that start together add up sample for sample, which is the worst that can happen. */
static void test_a_pile_of_sounds_does_not_clip(void) {
  const RkLoopback loopback = rk_loopback_open();
  double highest = 0;
  g_assert_cmpfloat(RK_N_VOICES * RK_SOUND_PEAK, <, 1);
  for (RkSound sound = 0; sound < RK_N_SOUNDS; sound++) {
    rk_mixer_play(loopback.mixer, sound, 0, 1);
    const double alone = record_peak(&loopback, LONGEST_SECONDS);
    for (int i = 0; i < 2 * RK_N_VOICES; i++)
      rk_mixer_play(loopback.mixer, sound, 0, 1);
    const double together = record_peak(&loopback, LONGEST_SECONDS);
    g_assert_cmpfloat_with_epsilon(together / alone, RK_N_VOICES, 0.01);
    highest = fmax(highest, together);
  }
  g_test_message("The highest peak is %.2f", highest);
  g_assert_cmpfloat(highest, <, 1);
  rk_mixer_free(loopback.mixer);
}

static void test_oldest_sound_makes_way(void) {
  const RkLoopback loopback = rk_loopback_open();
  rk_mixer_play(loopback.mixer, RK_SOUND_LOSS, 0, 1);
  rk_mixer_play(loopback.mixer, RK_SOUND_FANFARE, 0, 1);
  for (int i = 1; i < RK_N_VOICES; i++)
    rk_mixer_play(loopback.mixer, RK_SOUND_TAP, 0, 0);
  const RkWave wave = rk_loopback_record(&loopback, 0.3);
  g_assert_cmpstr(rk_recognize_sound(&wave), ==, "fanfare");
  free(wave.samples);
  rk_mixer_free(loopback.mixer);
}

static void test_hush_ends_all_and_the_next_plays(void) {
  const RkLoopback loopback = rk_loopback_open();
  for (int i = 0; i < RK_N_VOICES; i++)
    rk_mixer_play(loopback.mixer, RK_SOUND_FANFARE, 0, 1);
  g_assert_cmpfloat(record_peak(&loopback, 0.1), >, 0.01);
  rk_mixer_hush(loopback.mixer);
  record_peak(&loopback, 0.05);
  g_assert_cmpfloat(record_peak(&loopback, 0.3), <, 1e-6);
  rk_mixer_play(loopback.mixer, RK_SOUND_BELL, 0, 1);
  g_assert_cmpfloat(record_peak(&loopback, 0.1), >, 0.01);
  rk_mixer_free(loopback.mixer);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_setenv("ALSOFT_DRIVERS", "null", TRUE);
  g_test_add_func("/mixer/each-sound-comes-out-as-itself-and-as-loud",
                  test_each_sound_comes_out_as_itself_and_as_loud);
  g_test_add_func("/mixer/a-pile-of-sounds-does-not-clip", test_a_pile_of_sounds_does_not_clip);
  g_test_add_func("/mixer/oldest-sound-makes-way", test_oldest_sound_makes_way);
  g_test_add_func("/mixer/hush-ends-all-and-the-next-plays", test_hush_ends_all_and_the_next_plays);
  return g_test_run();
}
