/* Times all that Odd Coin's coach works out for a position, at every size: before the first
 * weighing, and after each result of each size of first weighing. The largest searches are there.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "model/coins/coach.h"
#include "model/coins/levels.h"

#define TARGET_MILLISECONDS 16.0

static double time_coach(const RkCoinCases *cases) {
  const clock_t start = clock();
  const int needed = rk_weighings_needed(cases);
  if (needed > 0) {
    RkCoinPans pans;
    rk_tempting_weighing(cases, needed, &pans);
    pans = rk_best_weighing(cases);
    if (!rk_coin_outlook(cases, &pans, needed).is_enough)
      abort();
  }
  return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double slower(double a, double b) {
  return a > b ? a : b;
}

static double time_positions(const RkCoinCases *cases) {
  double worst = time_coach(cases);
  for (int size = 1; 2 * size <= cases->n_coins; size++) {
    RkCoinPans pans = {0};
    for (int i = 0; i < 2 * size; i++)
      pans.places[1 + i] = i < size ? RK_COIN_LEFT : RK_COIN_RIGHT;
    for (RkTilt tilt = RK_TILT_LEFT_DOWN; tilt <= RK_TILT_RIGHT_DOWN; tilt++) {
      const RkCoinCases after = rk_coin_cases_after(cases, &pans, tilt);
      worst = slower(worst, time_coach(&after));
    }
  }
  return worst;
}

int main(void) {
  double worst_of_all = 0;
  printf("%5s %10s\n", "coins", "worst ms");
  for (int n_suspects = RK_FEWEST_SUSPECTS; n_suspects <= RK_MOST_SUSPECTS; n_suspects++) {
    double worst = 0;
    for (RkFlaw fake = RK_FLAW_HEAVY; fake <= RK_FLAW_EITHER; fake++)
      for (int n_true = 0; n_true <= 1; n_true++) {
        const RkCoinCases cases = rk_coin_cases(n_suspects, fake, n_true);
        worst = slower(worst, time_positions(&cases));
      }
    printf("%5d %10.2f\n", n_suspects, worst);
    worst_of_all = slower(worst_of_all, worst);
  }
  printf("Odd Coin's coach, any size: %.2f ms at worst, against %.0f\n", worst_of_all,
         TARGET_MILLISECONDS);
  return worst_of_all < TARGET_MILLISECONDS ? EXIT_SUCCESS : EXIT_FAILURE;
}
