#include "app/games/balance/weigh-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/system/format.h"
#include "draw/label.h"

#define MOST_PLACES 6

/* Places are added until it reads as 0°, 45° or 90° only if it is. */
static char *format_angle(const RkScale *scale) {
  const double angle = fabs(rk_scale_angle(scale));
  const bool at_limit = rk_scale_shortest_arm(scale) == scale->parts[RK_SCALE_ARM];
  const double margin = angle == 0 || at_limit ? 1 : fabs(remainder(angle, RK_SCALE_LIMIT));
  int places = 2;
  while (places < MOST_PLACES && margin < pow(10, -places))
    places++;
  g_autofree char *number = rk_format_number(angle, places);
  /* Translators: an angle in degrees, like 11.31° */
  return g_strdup_printf(_("%s°"), number);
}

static char *show_working(const RkScale *scale) {
  const RkDecimal *parts = scale->parts;
  g_autofree char *heavy = rk_format_decimal(MAX(parts[RK_SCALE_LEFT], parts[RK_SCALE_RIGHT]));
  g_autofree char *light = rk_format_decimal(MIN(parts[RK_SCALE_LEFT], parts[RK_SCALE_RIGHT]));
  g_autofree char *arm = rk_format_decimal(parts[RK_SCALE_ARM]);
  /* Translators: the formula for the angle: the heavier weight, the lighter one and the arm */
  return g_strdup_printf(_("arctan((%s − %s) / %s)"), heavy, light, arm);
}

const char *rk_weigh_note(void) {
  /* Translators: on the front of Weigh's desk. The app retells a program that was written in 2023.
   */
  return _("This angle is the 2023 program’s formula, not a law of levers.");
}

RkWeighScene rk_weigh_captioned_scene(const RkScale *scale) {
  RkWeighScene scene = rk_weigh_scene(scale);
  for (int side = 0; side < 2; side++) {
    g_autofree char *weight = rk_format_decimal(scale->parts[side]);
    RK_LABEL_COPY(scene.scale.loads[side].label, weight);
  }
  g_autofree char *angle = format_angle(scale);
  g_autofree char *working = show_working(scale);
  g_autofree char *arm = rk_format_decimal(scale->parts[RK_SCALE_ARM]);
  g_autofree char *difference = rk_format_decimal(rk_scale_shortest_arm(scale));
  RK_LABEL_COPY(scene.caption.arm, arm);
  RK_LABEL_COPY(scene.caption.difference, difference);
  RK_LABEL_COPY(scene.caption.angle, angle);
  RK_LABEL_COPY(scene.caption.working,
                rk_scale_is_drawable(scale) ? working : _("Past the limit of 45°"));
  RK_LABEL_COPY(scene.caption.note, rk_weigh_note());
  return scene;
}

char *rk_weigh_status(const RkScale *scale) {
  const RkTilt tilt = rk_scale_read(scale).tilt;
  g_autofree char *angle = format_angle(scale);
  g_autofree char *arm = rk_format_decimal(rk_scale_shortest_arm(scale));
  if (!rk_scale_is_drawable(scale))
    /* Translators: the first %s is an angle like 63.43°, the second a length */
    return g_strdup_printf(_("%s is past 45° and cannot be drawn. It needs an arm of at least %s."),
                           angle, arm);
  if (tilt == RK_TILT_LEVEL)
    return g_strdup(_("Balanced. Drag a weight, or type a new one."));
  return g_strdup_printf(tilt == RK_TILT_LEFT_DOWN
                             /* Translators: %s is an angle, like 11.31° */
                             ? _("The left side is down by %s. Drag a weight, or type a new one.")
                             : _("The right side is down by %s. Drag a weight, or type a new one."),
                         angle);
}

char *rk_weigh_spot_name(const RkScale *scale, RkWeighSpot spot) {
  g_autofree char *value = spot == RK_WEIGH_SPOT_DIAL
                               ? format_angle(scale)
                               : rk_format_decimal(scale->parts[MIN((int)spot, RK_SCALE_ARM)]);
  switch (spot) {
  case RK_WEIGH_SPOT_LEFT:
    return g_strdup_printf(_("Left pan: %s"), value);
  case RK_WEIGH_SPOT_RIGHT:
    return g_strdup_printf(_("Right pan: %s"), value);
  case RK_WEIGH_SPOT_LEFT_END:
    return g_strdup_printf(_("Left arm: %s"), value);
  case RK_WEIGH_SPOT_RIGHT_END:
    return g_strdup_printf(_("Right arm: %s"), value);
  case RK_WEIGH_SPOT_SLATE:
    /* Translators: a button that shows or hides the small blackboard with the angle's formula */
    return g_strdup(_("Slate"));
  case RK_WEIGH_SPOT_DIAL:
    break;
  }
  return g_strdup_printf(_("Dial: %s"), value);
}
