/* All that is known of the fake. A case is a coin with its direction, such as "7 is heavy", and
 * these are the cases that fit every weighing so far. */
#pragma once

#include "model/coins/pans.h"

/* What may be wrong with a coin. The values are bits. */
typedef enum {
  RK_FLAW_NONE,
  RK_FLAW_HEAVY,
  RK_FLAW_LIGHT,
  RK_FLAW_EITHER,
  RK_N_FLAWS,
} RkFlaw;

typedef struct {
  int coin;    /* 0 for no case */
  RkFlaw flaw; /* heavy or light */
} RkCoinCase;

typedef struct {
  int n_coins;                      /* the true ones included */
  uint8_t flaws[RK_MOST_COINS + 1]; /* RkFlaw */
} RkCoinCases;

/* Before any weighing. The coins that are known to be true come last. */
RkCoinCases rk_coin_cases(int n_suspects, RkFlaw fake, int n_true);

/* Those that would give that tilt, which may be none. */
RkCoinCases rk_coin_cases_after(const RkCoinCases *cases, const RkCoinPans *pans, RkTilt tilt);

int rk_coin_cases_count(const RkCoinCases *cases);

/* Number `index`, from 0, in the order of the coins. */
RkCoinCase rk_coin_cases_get(const RkCoinCases *cases, int index);

bool rk_coin_cases_include(const RkCoinCases *cases, RkCoinCase wanted);

/* The coins of which exactly that is known, lowest first. */
RkCoinList rk_coins_with(const RkCoinCases *cases, RkFlaw flaw);

/* "heavy", "light" or "either". */
const char *rk_flaw_word(RkFlaw flaw);
