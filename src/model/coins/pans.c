#include "model/coins/pans.h"

#include <assert.h>

#include "model/coins/refusals.h"

RkCoinList rk_coins_on(const RkCoinPans *pans, RkCoinPlace pan) {
  assert(pan != RK_COIN_OFF);
  RkCoinList list = {0};
  for (int coin = 1; coin <= RK_MOST_COINS; coin++)
    if (pans->places[coin] == pan)
      list.coins[list.count++] = coin;
  return list;
}

RkRefusal rk_coin_pans_add(RkCoinPans *pans, int n_coins, int64_t coin, RkCoinPlace pan) {
  assert(n_coins <= RK_MOST_COINS);
  if (coin < 1 || coin > n_coins)
    return &rk_refused_no_such_coin;
  if (pans->places[coin] != RK_COIN_OFF)
    return &rk_refused_coin_twice;
  pans->places[coin] = (uint8_t)pan;
  return RK_OK;
}

RkRefusal rk_coin_pans_check(const RkCoinPans *pans) {
  const int on_left = rk_coins_on(pans, RK_COIN_LEFT).count;
  if (on_left != rk_coins_on(pans, RK_COIN_RIGHT).count)
    return &rk_refused_unequal_coins;
  return on_left > 0 ? RK_OK : &rk_refused_no_coins_on_pans;
}

void rk_coin_pans_write(const RkCoinPans *pans, RkText *text) {
  for (RkCoinPlace pan = RK_COIN_LEFT; pan <= RK_COIN_RIGHT; pan++) {
    const RkCoinList list = rk_coins_on(pans, pan);
    rk_text_add(text, pan == RK_COIN_RIGHT ? "/" : "");
    for (int i = 0; i < list.count; i++) {
      rk_text_add(text, i > 0 ? "," : "");
      rk_text_add_int(text, list.coins[i]);
    }
  }
}

const char *rk_coin_tilt_word(RkTilt tilt) {
  static const char *const words[] = {"left", "level", "right"};
  return words[tilt - RK_TILT_LEFT_DOWN];
}
