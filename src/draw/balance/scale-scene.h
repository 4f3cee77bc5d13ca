/* What a picture of the scale shows, and where that puts its parts. */
#pragma once

#include "draw/balance/materials.h"
#include "draw/balance/stage.h"
#include "model/balance/scale.h"

/* The weight on a pan. */
typedef struct {
  char label[24]; /* empty for a bare pan */
  RkMetal metal;
  double size;   /* 0 to 1, from the smallest weight to the largest */
  double aloft;  /* 1 when lifted over the pan, and 0 once it is set down */
  double turned; /* 0 face on, and 1 edge on, as it turns to show its number */
  double glow;   /* 0 to 1 */
} RkLoad;

typedef enum {
  RK_SIGN_NONE,
  RK_SIGN_GREATER,
  RK_SIGN_EQUAL,
  RK_SIGN_LESS,
} RkSign;

typedef enum {
  RK_DIAL_OPEN,
  RK_DIAL_COVERED,
  RK_DIAL_ABSENT,
} RkDial;

typedef struct {
  RkPose pose;
  double arm; /* RK_ARM_SHORTEST to RK_ARM_LONGEST */
  RkLoad loads[2];
  RkSign sign;    /* a tilt can be too slight to see, so the pillar spells it out */
  double grey;    /* 1 takes the colour out, for an angle past the limit */
  bool is_set_up; /* the wall is squared paper */
  RkDial dial;
  bool is_released; /* there is no sign yet, but the beam swings free */
} RkScaleScene;

RkSign rk_sign_of(RkTilt tilt);

/* Where the parts are on the canvas. `side` is 0 for the left and 1 for the right. */
RkRect rk_scale_scene_load(const RkStage *stage, const RkScaleScene *scene, int side);
RkRect rk_scale_scene_hook(const RkStage *stage, const RkScaleScene *scene, int side);
RkRect rk_scale_scene_dial(const RkStage *stage);
RkRect rk_scale_scene_sign(const RkStage *stage);
