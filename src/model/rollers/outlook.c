#include "model/rollers/outlook.h"

#include <assert.h>

RkFate rk_outlook_fate(RkOutlook outlook, RkRoll roll) {
  const int total = rk_roll_total(roll);
  if (rk_tiles_can_make(outlook.tiles, total))
    return total == rk_tiles_sum(outlook.tiles) ? RK_FATE_FINISHES : RK_FATE_FITS;
  return outlook.insured && rk_roll_is_double(roll) ? RK_FATE_INSURED : RK_FATE_FAILS;
}

int rk_outlook_n_rolls(RkOutlook outlook) {
  assert(outlook.n_dice == 1 || outlook.n_dice == 2);
  return outlook.n_dice == 1 ? RK_DIE_FACES : RK_DICE_WAYS;
}

RkRoll rk_outlook_roll(RkOutlook outlook, int index) {
  assert(index >= 0 && index < rk_outlook_n_rolls(outlook));
  return (RkRoll){index % RK_DIE_FACES + 1, outlook.n_dice == 1 ? 0 : index / RK_DIE_FACES + 1};
}

int rk_outlook_count(RkOutlook outlook, RkFate fate) {
  int count = 0;
  for (int i = 0; i < rk_outlook_n_rolls(outlook); i++)
    count += rk_outlook_fate(outlook, rk_outlook_roll(outlook, i)) == fate;
  return count;
}
