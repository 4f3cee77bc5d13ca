#include "model/coins/moves.h"

#include <assert.h>

#define PAIR_BASE 100

const RkVerb rk_coin_verbs[RK_N_COIN_VERBS] = {
    [RK_COIN_WEIGH] = {"weigh", RK_SYNTAX_NUMBERS, 0, RK_MOST_ON_A_PAN, .reveals = true},
    [RK_COIN_NAME_HEAVY] = {"heavy", RK_SYNTAX_NUMBERS, 1, 1, .reveals = true},
    [RK_COIN_NAME_LIGHT] = {"light", RK_SYNTAX_NUMBERS, 1, 1, .reveals = true},
    [RK_COIN_LOAD] = {"load", RK_SYNTAX_NUMBERS, 0, RK_MOST_ON_A_PAN, .role = RK_ROLE_NOTE},
    [RK_COIN_MARK] = {"mark", RK_SYNTAX_NUMBERS, 2, 1 + RK_MOST_MARKED, .role = RK_ROLE_NOTE},
    [RK_COIN_RESULTS] = {"results", RK_SYNTAX_NUMBERS, 0, RK_MOST_WEIGHINGS,
                         .role = RK_ROLE_SET_UP},
};

RkMove rk_coin_pans_move(RkCoinVerb verb, const RkCoinPans *pans) {
  const RkCoinList left = rk_coins_on(pans, RK_COIN_LEFT);
  const RkCoinList right = rk_coins_on(pans, RK_COIN_RIGHT);
  RkMove move = {verb, left.count > right.count ? left.count : right.count};
  assert((verb == RK_COIN_WEIGH || verb == RK_COIN_LOAD) && move.n_values <= RK_MOST_ON_A_PAN);
  for (int i = 0; i < move.n_values; i++)
    move.values[i] = (int64_t)left.coins[i] * PAIR_BASE + right.coins[i];
  return move;
}

RkRefusal rk_coin_move_pans(const RkMove *move, int n_coins, RkCoinPans *pans) {
  RkRefusal refusal = RK_OK;
  *pans = (RkCoinPans){0};
  for (int i = 0; i < move->n_values && refusal == RK_OK; i++) {
    const int64_t left = move->values[i] / PAIR_BASE;
    const int64_t right = move->values[i] % PAIR_BASE;
    if (left != 0)
      refusal = rk_coin_pans_add(pans, n_coins, left, RK_COIN_LEFT);
    if (right != 0 && refusal == RK_OK)
      refusal = rk_coin_pans_add(pans, n_coins, right, RK_COIN_RIGHT);
  }
  return refusal;
}

RkMove rk_coin_name_move(RkCoinCase named) {
  assert(named.flaw == RK_FLAW_HEAVY || named.flaw == RK_FLAW_LIGHT);
  return (RkMove){
      named.flaw == RK_FLAW_HEAVY ? RK_COIN_NAME_HEAVY : RK_COIN_NAME_LIGHT, 1, {named.coin}};
}

bool rk_coin_move_names(const RkMove *move) {
  return move->verb == RK_COIN_NAME_HEAVY || move->verb == RK_COIN_NAME_LIGHT;
}

RkCoinCase rk_coin_move_case(const RkMove *move) {
  assert(rk_coin_move_names(move));
  return (RkCoinCase){(int)move->values[0],
                      move->verb == RK_COIN_NAME_HEAVY ? RK_FLAW_HEAVY : RK_FLAW_LIGHT};
}
