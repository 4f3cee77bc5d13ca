/* Which coins lie on which pan. Coins are numbered from 1, and arrays are indexed by that number.
 */
#pragma once

#include "model/balance/scale.h"
#include "model/text.h"

#define RK_MOST_COINS 255 /* for the solver; a game has far fewer */

typedef enum {
  RK_COIN_OFF,
  RK_COIN_LEFT,
  RK_COIN_RIGHT,
} RkCoinPlace;

typedef struct {
  uint8_t places[RK_MOST_COINS + 1]; /* RkCoinPlace */
} RkCoinPans;

typedef struct {
  RkCoinPans pans;
  RkTilt tilt;
} RkCoinWeighing;

typedef struct {
  int count;
  int coins[RK_MOST_COINS];
} RkCoinList;

/* The coins on a pan, lowest first. */
RkCoinList rk_coins_on(const RkCoinPans *pans, RkCoinPlace pan);

/* Puts one of `n_coins` coins on a pan, unless it is on one already. */
RkRefusal rk_coin_pans_add(RkCoinPans *pans, int n_coins, int64_t coin, RkCoinPlace pan);

/* Whether the beam can be released: the pans hold equally many coins, and some. */
RkRefusal rk_coin_pans_check(const RkCoinPans *pans);

/* Like 1,2/3,4. */
void rk_coin_pans_write(const RkCoinPans *pans, RkText *text);

/* "left" or "right" for the side that went down, or "level". */
const char *rk_coin_tilt_word(RkTilt tilt);
