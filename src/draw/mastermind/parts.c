#include "draw/mastermind/parts.h"

#include <math.h>

#include "draw/ease.h"

RkPeg rk_code_scene_peg(const RkCodeScene *scene, double radius, int digit, int place) {
  RkPeg peg = {.radius = radius, .digit = digit, .note = rk_shown_note(scene, digit, RK_ANY_PLACE)};
  if (place != RK_ANY_PLACE)
    peg.place_note = rk_shown_note(scene, digit, place);
  return peg;
}

bool rk_code_scene_points_at(const RkCodeScene *scene, int spot) {
  return scene->hovered == spot && !scene->drag.active;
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
