#include "draw/balance/stage.h"

#include <math.h>

#define HEADROOM 166.0  /* over the pivot: the dial, and the hook of the longest arm */
#define LEGROOM 12.0    /* of table top in front of the scale */
#define ELBOW_ROOM 14.0 /* beside a pan, for its sway */

RkStage rk_stage(const RkCanvas *canvas, double arm, double headroom, double apron_height) {
  const double least_zoom = CLAMP(canvas->height / 310, 0.7, 1);
  const double zoom = fmax(least_zoom, fmin(canvas->width / 680, canvas->height / 540));
  const double apron = round(apron_height * zoom);
  const double room = canvas->height - apron - headroom;
  const double tall = HEADROOM + RK_FLOOR + LEGROOM;
  const double wide = 2 * (arm + RK_PAN_RADIUS + ELBOW_ROOM);
  const double unit = fmax(0.01, fmin(room / tall, canvas->width / wide));
  /* In a tall window the table comes up, so that the scale stays near the middle. */
  const double spare = room - tall * unit;
  const double floor_y = canvas->height - apron - LEGROOM * unit - spare * 0.3;
  return (RkStage){
      .pivot = {round(canvas->width / 2), round(floor_y - RK_FLOOR * unit)},
      .unit = unit,
      .zoom = zoom,
      .apron = {0, canvas->height - apron, canvas->width, apron},
  };
}

double rk_radians(double degrees) {
  return degrees * G_PI / 180;
}

RkPoint rk_stage_hook(const RkPose *pose, double arm, int side) {
  const double reach = side == 0 ? -arm : arm;
  return (RkPoint){reach * cos(rk_radians(pose->angle)), reach * sin(rk_radians(pose->angle))};
}

RkPoint rk_stage_pan(const RkPose *pose, double arm, int side) {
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
