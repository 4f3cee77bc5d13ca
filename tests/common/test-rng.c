#include <glib.h>

#include "model/rng.h"

static void test_bits_never_change(void) {
  /* The first outputs of SplitMix64 from a state of zero, as its authors' program gives them. */
  RkRng rng = {0};
  g_assert_cmphex(rk_rng_next(&rng), ==, UINT64_C(0xe220a8397b1dcdaf));
  g_assert_cmphex(rk_rng_next(&rng), ==, UINT64_C(0x6e789e6aa1b965f4));
  rng = rk_rng_for(1, 2, 3);
  g_assert_cmpuint(rk_rng_next(&rng), ==, UINT64_C(18106437220738762080));
}

/* Neighbouring seeds and events are what games really ask for. */
static void test_pairs_of_dice_are_even(void) {
  int counts[36] = {0};
  const int expected = 1000;
  for (uint64_t seed = 0; seed < 360; seed++) {
    for (uint32_t event = 0; event < 100; event++) {
      RkRng rng = rk_rng_for(seed, 0, event);
      const uint32_t first = rk_rng_below(&rng, 6);
      counts[first * 6 + rk_rng_below(&rng, 6)]++;
    }
  }
  double chi_square = 0;
  for (int i = 0; i < 36; i++)
    chi_square += (double)(counts[i] - expected) * (counts[i] - expected) / expected;
  g_assert_cmpfloat(chi_square, <, 66.6); /* the 99.9% point for 35 degrees of freedom */
}

static void test_shuffles_are_even(void) {
  int counts[3][3] = {{0}};
  RkRng rng = {7};
  for (int i = 0; i < 9000; i++) {
    int items[] = {0, 1, 2};
    rk_rng_shuffle(&rng, items, 3);
    for (int place = 0; place < 3; place++)
      counts[place][items[place]]++;
  }
  for (int place = 0; place < 3; place++)
    for (int item = 0; item < 3; item++)
      g_assert_cmpfloat_with_epsilon(counts[place][item], 3000, 150);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rng/bits-never-change", test_bits_never_change);
  g_test_add_func("/rng/pairs-of-dice-are-even", test_pairs_of_dice_are_even);
  g_test_add_func("/rng/shuffles-are-even", test_shuffles_are_even);
  return g_test_run();
}
