/* Odd Coin's moves. A move has too few numbers for 40 coins, so those on the pans go in pairs: 105
 * is coin 1 on the left and coin 5 on the right. In a pair, 0 is no coin. */
#pragma once

#include "model/coins/cases.h"
#include "model/move.h"

#define RK_MOST_ON_A_PAN 20
#define RK_MOST_MARKED 19   /* by one move */
#define RK_MOST_WEIGHINGS 5 /* in one game */

typedef enum {
  RK_COIN_WEIGH,      /* the pairs */
  RK_COIN_NAME_HEAVY, /* the coin */
  RK_COIN_NAME_LIGHT,
  RK_COIN_LOAD,    /* the pairs, with the beam held still */
  RK_COIN_MARK,    /* an RkCoinMark, and the coins */
  RK_COIN_RESULTS, /* sets up how the weighings fall: 0 is left down, 1 level and 2 right down */
  RK_N_COIN_VERBS,
} RkCoinVerb;

typedef enum {
  RK_COIN_UNMARKED,
  RK_COIN_MARKED_HEAVY,
  RK_COIN_MARKED_LIGHT,
  RK_COIN_MARKED_TRUE,
  RK_N_COIN_MARKS,
} RkCoinMark;

extern const RkVerb rk_coin_verbs[RK_N_COIN_VERBS];

/* To weigh or to load. No pan may hold more than RK_MOST_ON_A_PAN. */
RkMove rk_coin_pans_move(RkCoinVerb verb, const RkCoinPans *pans);
RkRefusal rk_coin_move_pans(const RkMove *move, int n_coins, RkCoinPans *pans);

RkMove rk_coin_name_move(RkCoinCase named);
RkCoinCase rk_coin_move_case(const RkMove *move);
bool rk_coin_move_names(const RkMove *move);
