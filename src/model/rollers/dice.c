#include "model/rollers/dice.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static RkRoll seeded_roll(const RkCup *cup, int n_dice) {
  RkRng rng = rk_rng_for(cup->seed, RK_STREAM_DICE, cup->n_rolls);
  RkRoll roll = {.first = rk_rng_between(&rng, 1, RK_DIE_FACES)};
  if (n_dice == 2)
    roll.second = rk_rng_between(&rng, 1, RK_DIE_FACES);
  return roll;
}

RkRoll rk_cup_roll(RkCup *cup, RkSide side, int n_dice) {
  assert((side == RK_SIDE_PLAYER || side == RK_SIDE_RIVAL) && (n_dice == 1 || n_dice == 2));
  const bool is_stated = cup->n_rolls == 0 && rk_roll_n_dice(cup->stated) == n_dice;
  const RkRoll roll = is_stated ? cup->stated : seeded_roll(cup, n_dice);
  cup->n_rolls++;
  if (n_dice == 2)
    cup->tally[side][rk_roll_total(roll)]++;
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
