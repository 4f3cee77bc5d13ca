#include "model/coins/coach.h"

#include <assert.h>

RkCoinOutlook rk_coin_outlook(const RkCoinCases *cases, const RkCoinPans *pans, int left) {
  assert(left > 0 && rk_coin_pans_check(pans) == RK_OK);
  RkCoinOutlook outlook = {.told_apart = rk_cases_told_apart(left - 1), .is_enough = true};
  for (RkTilt tilt = RK_TILT_LEFT_DOWN; tilt <= RK_TILT_RIGHT_DOWN; tilt++) {
    const RkCoinCases after = rk_coin_cases_after(cases, pans, tilt);
    outlook.is_enough = outlook.is_enough && rk_weighings_needed(&after) < left;
    if (rk_coin_cases_count(&after) > outlook.most_cases) {
      outlook.most_cases = rk_coin_cases_count(&after);
      outlook.worst = tilt;
    }
  }
  return outlook;
}

bool rk_tempting_weighing(const RkCoinCases *cases, int left, RkCoinPans *pans) {
  RkCoinList suspects = {0};
  for (int coin = 1; coin <= cases->n_coins; coin++)
    if (cases->flaws[coin] != RK_FLAW_NONE)
      suspects.coins[suspects.count++] = coin;
  for (int size = suspects.count / 2; size > 0; size--) {
    *pans = (RkCoinPans){0};
    for (int i = 0; i < 2 * size; i++)
      pans->places[suspects.coins[i]] = i < size ? RK_COIN_LEFT : RK_COIN_RIGHT;
    const RkCoinOutlook outlook = rk_coin_outlook(cases, pans, left);
    if (!outlook.is_enough && outlook.most_cases < rk_coin_cases_count(cases))
      return true;
  }
  return false;
}
