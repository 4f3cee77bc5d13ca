/* The solver against published values, and against a search that tries every weighing. */
#include <glib.h>

#include "model/coins/coach.h"

#define MOST_TRIED 7 /* coins, which make 3^7 ways to load the pans */

static int needed(int n_suspects, RkFlaw fake, int n_true) {
  const RkCoinCases cases = rk_coin_cases(n_suspects, fake, n_true);
  return rk_weighings_needed(&cases);
}

static void test_most_coins(void) {
  static const struct {
    RkFlaw fake;
    int n_true;
    int most[4]; /* for 1 to 4 weighings */
  } rows[] = {
      {RK_FLAW_HEAVY, 0, {3, 9, 27, 81}},
      {RK_FLAW_LIGHT, 0, {3, 9, 27, 81}},
      {RK_FLAW_EITHER, 0, {0, 3, 12, 39}},
      {RK_FLAW_EITHER, 1, {1, 4, 13, 40}},
  };
  for (size_t row = 0; row < G_N_ELEMENTS(rows); row++)
    for (int weighings = 1; weighings <= 4; weighings++) {
      const int most = rows[row].most[weighings - 1];
      if (most > 0)
        g_assert_cmpint(needed(most, rows[row].fake, rows[row].n_true), ==, weighings);
      g_assert_cmpint(needed(most + 1, rows[row].fake, rows[row].n_true), >, weighings);
    }
}

/* `size` coins from `first` against as many after them. */
static RkCoinPans in_a_row(int first, int size) {
  RkCoinPans pans = {0};
  for (int i = 0; i < 2 * size; i++)
    pans.places[first + i] = i < size ? RK_COIN_LEFT : RK_COIN_RIGHT;
  return pans;
}

static RkCoinCases expect(const RkCoinCases *cases, RkCoinPans pans, RkTilt tilt, int count,
                          int weighings) {
  const RkCoinCases after = rk_coin_cases_after(cases, &pans, tilt);
  g_assert_cmpint(rk_coin_cases_count(&after), ==, count);
  g_assert_cmpint(rk_weighings_needed(&after), ==, weighings);
  return after;
}

static void test_twelve_coins(void) {
  const RkCoinCases all = rk_coin_cases(12, RK_FLAW_EITHER, 0);
  expect(&all, in_a_row(1, 4), RK_TILT_LEFT_DOWN, 8, 2);
  expect(&all, in_a_row(1, 4), RK_TILT_RIGHT_DOWN, 8, 2);
  expect(&all, in_a_row(1, 3), RK_TILT_LEVEL, 12, 3);
  const RkCoinCases last_four = expect(&all, in_a_row(1, 4), RK_TILT_LEVEL, 8, 2);
  expect(&last_four, in_a_row(9, 2), RK_TILT_LEFT_DOWN, 4, 2);

  RkCoinPans pans = in_a_row(1, 3);
  const RkCoinOutlook outlook = rk_coin_outlook(&all, &pans, 3);
  g_assert_true(!outlook.is_enough && outlook.worst == RK_TILT_LEVEL);
  g_assert_true(outlook.most_cases == 12 && outlook.told_apart == 9);
  g_assert_true(rk_tempting_weighing(&last_four, 2, &pans));
  g_assert_cmpmem(&pans, sizeof pans, in_a_row(9, 2).places, sizeof pans);

  /* The tempting weighing is never the one that has just been made. */
  const RkCoinPans first = in_a_row(1, 4);
  const RkCoinCases tipped = rk_coin_cases_after(&all, &first, RK_TILT_LEFT_DOWN);
  g_assert_true(rk_tempting_weighing(&tipped, 2, &pans));
  g_assert_cmpmem(&pans, sizeof pans, in_a_row(1, 3).places, sizeof pans);
}

/* The reference shares nothing with the solver. A position is two sets of bits: the coins that may
 * be heavy, and those that may be light. */
typedef struct {
  int n_coins;
  gint8 known[1 << MOST_TRIED][1 << MOST_TRIED]; /* the weighings needed, plus 1 */
} Reference;

static int count_bits(unsigned bits) {
  return bits == 0 ? 0 : 1 + count_bits(bits & (bits - 1));
}

static int try_every_weighing(Reference *reference, unsigned heavy, unsigned light);

static int try_weighing(Reference *reference, unsigned heavy, unsigned light, unsigned left,
                        unsigned right) {
  const unsigned off = ~(left | right);
  const unsigned results[3][2] = {
      {heavy & left, light & right}, {heavy & off, light & off}, {heavy & right, light & left}};
  int worst = 0;
  for (int i = 0; i < 3; i++) {
    if (results[i][0] == heavy && results[i][1] == light)
      return RK_NEVER_ENOUGH;
    const int rest = try_every_weighing(reference, results[i][0], results[i][1]);
    worst = MAX(worst, rest);
  }
  return MIN(1 + worst, RK_NEVER_ENOUGH);
}

static int try_every_weighing(Reference *reference, unsigned heavy, unsigned light) {
  if (count_bits(heavy) + count_bits(light) <= 1)
    return 0;
  if (reference->known[heavy][light] > 0)
    return reference->known[heavy][light] - 1;
  const unsigned all = (1U << reference->n_coins) - 1;
  int fewest = RK_NEVER_ENOUGH;
  for (unsigned left = 1; left <= all; left++)
    for (unsigned right = all & ~left; right > left; right = (right - 1) & all & ~left)
      if (count_bits(left) == count_bits(right)) {
        const int weighings = try_weighing(reference, heavy, light, left, right);
        fewest = MIN(fewest, weighings);
      }
  reference->known[heavy][light] = (gint8)(fewest + 1);
  return fewest;
}

static unsigned bits_on(const RkCoinPans *pans, RkCoinPlace pan) {
  unsigned bits = 0;
  for (int coin = 1; coin <= MOST_TRIED; coin++)
    bits |= (unsigned)(pans->places[coin] == pan) << (coin - 1);
  return bits;
}

static void compare(Reference *reference, unsigned heavy, unsigned light) {
  RkCoinCases cases = {reference->n_coins};
  for (int i = 0; i < cases.n_coins; i++)
    cases.flaws[i + 1] = (heavy >> i & 1) * RK_FLAW_HEAVY | (light >> i & 1) * RK_FLAW_LIGHT;
  const int fewest = try_every_weighing(reference, heavy, light);
  g_assert_cmpint(rk_weighings_needed(&cases), ==, fewest);
  if (fewest == 0 || fewest == RK_NEVER_ENOUGH)
    return;
  const RkCoinPans pans = rk_best_weighing(&cases);
  g_assert_null(rk_coin_pans_check(&pans));
  g_assert_cmpint(try_weighing(reference, heavy, light, bits_on(&pans, RK_COIN_LEFT),
                               bits_on(&pans, RK_COIN_RIGHT)),
                  ==, fewest);
}

/* In play, either every suspect's direction is known or none is. */
static void test_against_every_weighing(void) {
  for (int n_coins = 1; n_coins <= MOST_TRIED; n_coins++) {
    g_autofree Reference *reference = g_new0(Reference, 1);
    reference->n_coins = n_coins;
    for (unsigned heavy = 0; heavy < 1U << n_coins; heavy++)
      for (unsigned light = 0; light < 1U << n_coins; light++)
        if (heavy == light || (heavy & light) == 0)
          compare(reference, heavy, light);
  }
}

/* Follows the solver through every result. Returns how many cases it singled out. */
static int follow(const RkCoinCases *cases, int left, RkRng *rng) {
  const int count = rk_coin_cases_count(cases);
  if (count <= 1)
    return count;
  g_assert_cmpint(left, >, 0);
  const RkCoinPans pans =
      rng != NULL ? rk_random_sure_weighing(cases, rng) : rk_best_weighing(cases);
  g_assert_true(rk_coin_outlook(cases, &pans, left).is_enough);
  int found = 0;
  for (RkTilt tilt = RK_TILT_LEFT_DOWN; tilt <= RK_TILT_RIGHT_DOWN; tilt++) {
    const RkCoinCases after = rk_coin_cases_after(cases, &pans, tilt);
    found += follow(&after, left - 1, rng);
  }
  return found;
}

static void test_every_size_is_solved(void) {
  RkRng rng = {1};
  for (int n_suspects = 3; n_suspects <= 41; n_suspects++)
    for (RkFlaw fake = RK_FLAW_HEAVY; fake <= RK_FLAW_EITHER; fake++)
      for (int n_true = 0; n_true <= 1; n_true++) {
        const RkCoinCases cases = rk_coin_cases(n_suspects, fake, n_true);
        const int allowed = rk_weighings_needed(&cases);
        g_assert_cmpint(follow(&cases, allowed, NULL), ==, rk_coin_cases_count(&cases));
        g_assert_cmpint(follow(&cases, allowed, &rng), ==, rk_coin_cases_count(&cases));
      }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/coins/most-coins", test_most_coins);
  g_test_add_func("/coins/twelve-coins", test_twelve_coins);
  g_test_add_func("/coins/against-every-weighing", test_against_every_weighing);
  g_test_add_func("/coins/every-size-is-solved", test_every_size_is_solved);
  return g_test_run();
}
