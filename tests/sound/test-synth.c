/* The sounds as they are made, before any library has them. */
#include <glib.h>
#include <math.h>
#include <stdlib.h>

#include "synth/loudness.h"
#include "synth/sound.h"

static void clear_wave(RkWave *wave) {
  free(wave->samples);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RkWave, clear_wave)

static gboolean are_same(const RkWave *a, const RkWave *b) {
  for (int i = 0; i < a->count && i < b->count; i++)
    if (a->samples[i] != b->samples[i])
      return FALSE;
  return a->count == b->count;
}

static double decibels(double level) {
  return 20 * log10(level);
}

/* Against the usual table of the A curve. */
static void test_loudness_is_a_weighted(void) {
  static const struct {
    double pitch, weight;
  } points[] = {{100, -19.1}, {250, -8.6}, {500, -3.2}, {1000, 0}, {2000, 1.2}};
  static const RkTimbre sine = {{G_SQRT2}, .attack = 0.1, .release = 0.1, .decay = 1e9};
  for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
    g_auto(RkWave) wave = rk_wave_new(0.5);
    rk_wave_add_note(&wave, (RkNote){0, 0.5, points[i].pitch}, &sine);
    g_assert_cmpfloat_with_epsilon(decibels(rk_loudness(&wave)), points[i].weight, 0.3);
  }
}

static void test_ring_is_a_damped_sine(void) {
  g_auto(RkWave) wave = rk_wave_new(0.05);
  rk_wave_add_ring(&wave, 0, (RkRing){.pitch = 700, .decay = 0.02, .level = 0.5});
  for (int i = RK_SAMPLE_RATE / 1000; i < wave.count; i++) {
    const double time = (double)i / RK_SAMPLE_RATE;
    g_assert_cmpfloat_with_epsilon((double)wave.samples[i],
                                   0.5 * exp(-time / 0.02) * sin(2 * G_PI * 700 * time), 1e-6);
  }
}

static void test_what_overruns_is_cut_off(void) {
  g_auto(RkWave) wave = rk_wave_new(0.01);
  rk_wave_add_ring(&wave, 0.02, (RkRing){700, 1, 1});
  g_assert_cmpfloat(rk_wave_peak(&wave), ==, 0);
  rk_wave_add_ring(&wave, 0.005, (RkRing){700, 1, 1});
  g_assert_cmpfloat_with_epsilon(rk_wave_peak(&wave), 1, 0.01);
}

/* A sound that began or ended away from 0, or lay to one side of it, would click or thump. */
static void check_shape(const RkWave *wave) {
  double sum = 0;
  for (int i = 0; i < wave->count; i++)
    sum += (double)wave->samples[i];
  g_assert_cmpfloat(fabs(sum / wave->count), <, 0.001);
  g_assert_cmpfloat(wave->samples[0], ==, 0);
  g_assert_cmpfloat(wave->samples[wave->count - 1], ==, 0);
  g_assert_cmpfloat(rk_wave_peak(wave), <=, RK_SOUND_PEAK + 1e-6);
}

static void test_every_variant_is_clean_and_as_loud(void) {
  for (RkSound sound = 0; sound < RK_N_SOUNDS; sound++) {
    for (int variant = 0; variant < RK_N_VARIANTS; variant++) {
      g_auto(RkWave) wave = rk_sound_make(sound, variant);
      const double loudness = decibels(rk_loudness(&wave));
      check_shape(&wave);
      if (!(fabs(loudness + 32) < 1))
        g_test_fail_printf("%s %d is at %.1f dB", rk_sound_name(sound), variant, loudness);
    }
  }
}

static void test_noises_vary_and_nothing_else_does(void) {
  for (RkSound sound = 0; sound < RK_N_SOUNDS; sound++) {
    g_auto(RkWave) first = rk_sound_make(sound, 0);
    g_auto(RkWave) again = rk_sound_make(sound, 0);
    g_auto(RkWave) other = rk_sound_make(sound, 2);
    g_assert_true(are_same(&first, &again));
    g_assert_cmpint(are_same(&first, &other), ==, sound > RK_SOUND_TICK);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/synth/loudness-is-a-weighted", test_loudness_is_a_weighted);
  g_test_add_func("/synth/ring-is-a-damped-sine", test_ring_is_a_damped_sine);
  g_test_add_func("/synth/what-overruns-is-cut-off", test_what_overruns_is_cut_off);
  g_test_add_func("/synth/every-variant-is-clean-and-as-loud",
                  test_every_variant_is_clean_and_as_loud);
  g_test_add_func("/synth/noises-vary-and-nothing-else-does",
                  test_noises_vary_and_nothing_else_does);
  return g_test_run();
}
