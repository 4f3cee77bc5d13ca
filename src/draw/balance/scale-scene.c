#include "draw/balance/scale-scene.h"

#include <math.h>

#define TOUCH_SIZE 44.0

/* In units. */
#define DIAL_BOUNDS ((RkRect){-86, -145, 172, 118})
#define SIGN_SIZE 28.0

RkSign rk_sign_of(RkTilt tilt) {
  return (RkSign)(RK_SIGN_EQUAL + tilt);
}

RkRect rk_scale_scene_load(const RkStage *stage, const RkScaleScene *scene, int side) {
  const RkPoint pan = rk_stage_pan(&scene->pose, scene->arm, side);
  return rk_stage_rect(stage, rk_rect_around(pan.x, pan.y - 30, 2 * RK_PAN_RADIUS, 132));
}

RkRect rk_scale_scene_hook(const RkStage *stage, const RkScaleScene *scene, int side) {
  const RkPoint hook = rk_stage_hook(&scene->pose, scene->arm, side);
  const double size = CLAMP(TOUCH_SIZE / stage->unit + 1, 36, 60);
  RkRect rect = rk_stage_rect(stage, rk_rect_around(hook.x, hook.y, size, size));
  rect.y = fmax(rect.y, 0);
  return rect;
}

RkRect rk_scale_scene_dial(const RkStage *stage) {
  return rk_stage_rect(stage, DIAL_BOUNDS);
}

RkRect rk_scale_scene_sign(const RkStage *stage) {
  return rk_stage_rect(stage, rk_rect_around(0, RK_SIGN_Y, SIGN_SIZE, SIGN_SIZE));
}
