#include "draw/balance/stage.h"

#include <math.h>

#include "model/balance/scale.h"

#define OVER_HOOK 16.0  /* for its ball or handle, and some air */
#define LEGROOM 8.0     /* of desk top in front of the scale */
#define ELBOW_ROOM 14.0 /* beside a pan, for its sway */
#define BAY_DROP 50.0   /* from the pivot to the middle of the furniture */

#define HIGH_WALL 70.0 /* pixels at a zoom of 1: so much spare height goes to the wall alone */

/* A bay's unit, as a share of the scale's. */
#define SMALLEST_BAY 0.82
#define LARGEST_BAY 1.2

RkStage rk_stage(const RkCanvas *canvas, double arm, double apron_height) {
  const double least_zoom = CLAMP(canvas->height / 310, 0.7, 1);
  const double zoom = fmax(least_zoom, fmin(canvas->width / 680, canvas->height / 540));
  const double apron = round(apron_height * zoom);
  const double room = canvas->height - apron;
  const double tall = OVER_HOOK + arm * sin(rk_radians(RK_SCALE_LIMIT)) + RK_FLOOR + LEGROOM;
  const double reach = arm + RK_PAN_RADIUS + ELBOW_ROOM;
  const double unit = fmax(0.01, fmin(room / tall, canvas->width / 2 / reach));
  /* In a tall window the desk comes up, so that the scale stays near the middle. */
  const double spare = fmax(0, room - tall * unit - HIGH_WALL * zoom);
  const double floor_y = room - LEGROOM * unit - spare * 0.3;
  return (RkStage){
      .pivot = {round(canvas->width / 2), round(floor_y - RK_FLOOR * unit)},
      .unit = unit,
      .zoom = zoom,
      .reach = reach * unit,
      .apron = {0, room, canvas->width, apron},
  };
}

bool rk_stage_bay(const RkStage *stage, int side, RkStage *bay) {
  g_return_val_if_fail(side == 0 || side == 1, false);
  const double left = side == 0 ? 0 : stage->pivot.x + stage->reach;
  const double right = side == 0 ? stage->pivot.x - stage->reach : stage->apron.width;
  *bay = *stage;
  bay->pivot = (RkPoint){round((left + right) / 2), round(stage->pivot.y + BAY_DROP * stage->unit)};
  bay->unit = fmin((right - left) / RK_BAY_WIDTH, LARGEST_BAY * stage->unit);
  return bay->unit >= SMALLEST_BAY * stage->unit;
}

void rk_stage_make_way(RkStage *stage) {
  const double spare = stage->apron.width - 2 * stage->reach;
  const double usual = RK_BAY_WIDTH * stage->unit;
  RkStage bay;
  if (rk_stage_bay(stage, 0, &bay) || spare < SMALLEST_BAY * usual + 1)
    return;
  const double width = fmin(spare, LARGEST_BAY * usual);
  stage->pivot.x = floor(stage->reach + (spare + width) / 2);
}

double rk_stage_reach_above(const RkStage *stage, double y) {
  const double depth = (y - stage->pivot.y) / stage->unit;
  double reach = 0;
  for (int angle = 0; angle <= RK_SCALE_LIMIT; angle += 3) {
    const RkPoint hook = rk_stage_hook(&(RkPose){.angle = angle}, RK_ARM_USUAL, 0);
    const double down_chain = CLAMP((depth - hook.y) / RK_CHAIN_DROP, 0, 1);
    if (depth > hook.y - OVER_HOOK)
      reach = fmax(reach, ELBOW_ROOM + down_chain * RK_PAN_RADIUS - hook.x);
  }
  return reach * stage->unit;
}

double rk_radians(double degrees) {
  return degrees * G_PI / 180;
}

RkPoint rk_stage_hook(const RkPose *pose, double arm, int side) {
  g_return_val_if_fail(side == 0 || side == 1, (RkPoint){0});
  const double reach = side == 0 ? -arm : arm;
  return (RkPoint){reach * cos(rk_radians(pose->angle)), reach * sin(rk_radians(pose->angle))};
}

RkPoint rk_stage_pan(const RkPose *pose, double arm, int side) {
  g_return_val_if_fail(side == 0 || side == 1, (RkPoint){0});
  const RkPoint hook = rk_stage_hook(pose, arm, side);
  const double sway = rk_radians(pose->sway[side]);
  return (RkPoint){hook.x + RK_CHAIN_DROP * sin(sway), hook.y + RK_CHAIN_DROP * cos(sway)};
}

RkRect rk_stage_rect(const RkStage *stage, RkRect rect) {
  return (RkRect){stage->pivot.x + rect.x * stage->unit, stage->pivot.y + rect.y * stage->unit,
                  rect.width * stage->unit, rect.height * stage->unit};
}

RkRect rk_stage_place(const RkStage *stage, RkPoint anchor, RkRect extent, RkPlace *place) {
  const double unit = stage->unit;
  place->origin = (RkPoint){ceil(-extent.x * unit), ceil(-extent.y * unit)};
  place->unit = unit;
  return (RkRect){round(stage->pivot.x + anchor.x * unit) - place->origin.x,
                  round(stage->pivot.y + anchor.y * unit) - place->origin.y,
                  ceil(extent.width * unit) + 1, ceil(extent.height * unit) + 1};
}

void rk_place_enter(cairo_t *cr, const RkPlace *place) {
  cairo_translate(cr, place->origin.x, place->origin.y);
  cairo_scale(cr, place->unit, place->unit);
}
