#include "model/rollers/dice.h"

#include <assert.h>
#include <stdlib.h>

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

static double fair_share(int total) {
  return (double)rk_dice_ways(2, total) / RK_DICE_WAYS;
}

const RkCounters rk_roll_counters = {
    .name = "rolled",
    .first = 2,
    .count = RK_MAX_ROLL - 1,
    .titles = {N_("Your rolls; the marks show what fair dice give on average"),
               N_("Your opponent’s rolls")},
    .fair_share = fair_share,
};

void rk_cup_summarize(const RkCup *cup, RkSummary *summary) {
  for (int side = 0; side < RK_N_SIDES; side++)
    for (int i = 0; i < rk_roll_counters.count; i++)
      summary->counters[side][i] = cup->tally[side][rk_roll_counters.first + i];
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
