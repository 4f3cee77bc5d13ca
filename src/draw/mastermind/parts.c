#include "draw/mastermind/parts.h"

#include <math.h>

#include "draw/ease.h"

RkPeg rk_code_scene_peg(const RkCodeScene *scene, const RkCodeLayout *layout, int digit) {
  const bool noted = !rk_mastermind_is_over(scene->board);
  return (RkPeg){.radius = RK_PEG_RADIUS * layout->unit,
                 .digit = digit,
                 .mark = noted ? scene->board->notes.digits[digit] : RK_MARK_NONE};
}

double rk_code_scene_shake(const RkCodeScene *scene, const RkCodeLayout *layout, int spot) {
  if (spot != scene->shaken)
    return 0;
  return round(sin(scene->shake_left * 6 * G_PI) * scene->shake_left * 0.16 * layout->unit);
}

double rk_stagger(double progress, int index, int count) {
  const double span = 2.0 / (count + 1);
  return rk_phase(progress, index * span / 2, fmin(1, index * span / 2 + span));
}
