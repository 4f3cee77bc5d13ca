#include "model/rollers/prizes.h"

#include <assert.h>

#include "model/translatable.h"

static const struct {
  const char *name;
  int dollars;
} catalogue[] = {
    [RK_NO_PRIZE] = {"", 0},
    /* Translators: this and the next are prizes in a game show. Keep them short. */
    {N_("Toaster"), 150},
    {N_("Roller skates"), 200},
    {N_("Tent"), 300},
    {N_("Bicycle"), 400},
    {N_("Guitar"), 450},
    {N_("Camera"), 500},
    {N_("Telescope"), 600},
    {N_("Television"), 700},
    {N_("Gold watch"), 800},
    {N_("Canoe"), 900},
    {N_("Sofa"), 1000},
    {N_("Jukebox"), 1200},
    {N_("Pool table"), 1400},
    {N_("Scooter"), 1600},
    {N_("Piano"), 1800},
    {N_("Hot tub"), 2000},
    {N_("Ski holiday"), 2200},
    {N_("Diamond ring"), 2500},
    {N_("New kitchen"), 2800},
    {N_("Trip to Rome"), 3200},
    {N_("Trip to Tokyo"), 3600},
    {N_("Safari"), 4000},
    {N_("Sailing boat"), 4500},
    {N_("World cruise"), 5000},
    [RK_PRIZE_HALF_CAR] = {N_("Half a car"), 0},
};

bool rk_era_is_insured(RkEra era) {
  return era != RK_ERA_1974;
}

int rk_era_jackpot_cash(RkEra era) {
  return era == RK_ERA_1978 ? 5000 : 10000;
}

bool rk_era_jackpot_has_car(RkEra era) {
  return era == RK_ERA_1978;
}

const char *rk_prize_name(RkPrize prize) {
  assert(prize <= RK_PRIZE_HALF_CAR);
  return catalogue[prize].name;
}

int rk_prize_dollars(RkPrize prize) {
  assert(prize <= RK_PRIZE_HALF_CAR);
  return catalogue[prize].dollars;
}

void rk_pile_add(RkPile *pile, RkPrize prize) {
  assert(pile->count < RK_MAX_PILE);
  pile->prizes[pile->count++] = prize;
}

int rk_pile_count(const RkPile *pile, RkPrize prize) {
  int count = 0;
  for (int i = 0; i < pile->count; i++)
    count += pile->prizes[i] == prize;
  return count;
}

int rk_pile_dollars(const RkPile *pile) {
  int dollars = rk_pile_count(pile, RK_PRIZE_HALF_CAR) == 2 ? RK_CAR_DOLLARS : 0;
  for (int i = 0; i < pile->count; i++)
    dollars += rk_prize_dollars(pile->prizes[i]);
  return dollars;
}
