#include "model/coins/cases.h"

#include <assert.h>

RkCoinCases rk_coin_cases(int n_suspects, RkFlaw fake, int n_true) {
  assert(n_suspects > 0 && n_true >= 0 && n_suspects + n_true <= RK_MOST_COINS);
  RkCoinCases cases = {n_suspects + n_true};
  for (int coin = 1; coin <= n_suspects; coin++)
    cases.flaws[coin] = (uint8_t)fake;
  return cases;
}

/* What would have to be wrong with a coin in that place, for it to cause that tilt. */
static RkFlaw flaw_behind(RkTilt tilt, RkCoinPlace place) {
  if (tilt == RK_TILT_LEVEL)
    return place == RK_COIN_OFF ? RK_FLAW_EITHER : RK_FLAW_NONE;
  if (place == RK_COIN_OFF)
    return RK_FLAW_NONE;
  return (place == RK_COIN_LEFT) == (tilt == RK_TILT_LEFT_DOWN) ? RK_FLAW_HEAVY : RK_FLAW_LIGHT;
}

RkCoinCases rk_coin_cases_after(const RkCoinCases *cases, const RkCoinPans *pans, RkTilt tilt) {
  RkCoinCases after = *cases;
  for (int coin = 1; coin <= cases->n_coins; coin++)
    after.flaws[coin] &= (uint8_t)flaw_behind(tilt, pans->places[coin]);
  return after;
}

bool rk_coin_cases_include(const RkCoinCases *cases, RkCoinCase wanted) {
  assert(wanted.coin >= 0 && wanted.coin <= cases->n_coins);
  return (cases->flaws[wanted.coin] & wanted.flaw) != 0;
}

int rk_coin_cases_count(const RkCoinCases *cases) {
  int count = 0;
  for (int coin = 1; coin <= cases->n_coins; coin++)
    for (RkFlaw flaw = RK_FLAW_HEAVY; flaw <= RK_FLAW_LIGHT; flaw++)
      count += rk_coin_cases_include(cases, (RkCoinCase){coin, flaw});
  return count;
}

RkCoinCase rk_coin_cases_get(const RkCoinCases *cases, int index) {
  assert(index >= 0 && index < rk_coin_cases_count(cases));
  for (int coin = 1;; coin++)
    for (RkFlaw flaw = RK_FLAW_HEAVY; flaw <= RK_FLAW_LIGHT; flaw++)
      if (rk_coin_cases_include(cases, (RkCoinCase){coin, flaw}) && index-- == 0)
        return (RkCoinCase){coin, flaw};
}

RkCoinList rk_coins_with(const RkCoinCases *cases, RkFlaw flaw) {
  RkCoinList list = {0};
  for (int coin = 1; coin <= cases->n_coins; coin++)
    if (cases->flaws[coin] == flaw)
      list.coins[list.count++] = coin;
  return list;
}

const char *rk_flaw_word(RkFlaw flaw) {
  static const char *const words[RK_N_FLAWS] = {NULL, "heavy", "light", "either"};
  assert(flaw > RK_FLAW_NONE && flaw < RK_N_FLAWS);
  return words[flaw];
}
