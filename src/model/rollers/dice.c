#include "model/rollers/dice.h"

#include <stdlib.h>
#include <string.h>

RkRoll rk_cup_roll(RkCup *cup, RkSide side, int n_dice) {
  RkRng rng = rk_rng_for(cup->seed, RK_STREAM_DICE, cup->n_rolls++);
  RkRoll roll = {.first = rk_rng_between(&rng, 1, RK_DIE_FACES)};
  if (n_dice == 2) {
    roll.second = rk_rng_between(&rng, 1, RK_DIE_FACES);
    cup->tally[side][rk_roll_total(roll)]++;
  }
  return roll;
}

void rk_cup_summarize(const RkCup *cup, RkSummary *summary) {
  memcpy(summary->rolls, cup->tally, sizeof summary->rolls);
}

int rk_dice_ways(int n_dice, int total) {
  if (total < n_dice || total > n_dice * RK_DIE_FACES)
    return 0;
  return n_dice == 1 ? RK_DIE_FACES : RK_DIE_FACES - abs(total - (RK_DIE_FACES + 1));
}

int rk_dice_bad_ways(int n_dice, RkTiles tiles) {
  int ways = 0;
  for (int total = 1; total <= RK_MAX_ROLL; total++)
    ways += rk_tiles_can_make(tiles, total) ? 0 : rk_dice_ways(n_dice, total);
  return ways;
}
