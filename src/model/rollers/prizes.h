/* The three eras of the show's rules, and what there is to win. */
#pragma once

#include "model/rollers/tiles.h"

#define RK_CAR_DOLLARS 8000
#define RK_TILE_DOLLARS 100        /* for each tile cleared in Big Numbers, short of all nine */
#define RK_CONSOLATION_DOLLARS 100 /* for winning a game without a prize */

typedef enum {
  RK_ERA_1974,
  RK_ERA_1978,
  RK_ERA_1987,
  RK_N_ERAS,
} RkEra;

bool rk_era_is_insured(RkEra era);
int rk_era_jackpot_cash(RkEra era);
bool rk_era_jackpot_has_car(RkEra era);

/* An ordinary prize is a number from 1 to RK_N_ORDINARY_PRIZES. Seeds depend on their order. */
typedef uint8_t RkPrize;

enum {
  RK_NO_PRIZE = 0,
  RK_N_ORDINARY_PRIZES = 24,
  RK_PRIZE_HALF_CAR,
};

/* In English, which is also the key to its translation. */
const char *rk_prize_name(RkPrize prize);

/* Half a car is worth nothing by itself. */
int rk_prize_dollars(RkPrize prize);

#define RK_MAX_PILE 15 /* three full columns */

typedef struct {
  uint8_t count;
  RkPrize prizes[RK_MAX_PILE];
} RkPile;

void rk_pile_add(RkPile *pile, RkPrize prize);
int rk_pile_count(const RkPile *pile, RkPrize prize);
int rk_pile_dollars(const RkPile *pile);
