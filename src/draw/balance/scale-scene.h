/* A brass balance on its table, as both modes show it. */
#pragma once

#include "draw/balance/materials.h"
#include "draw/balance/stage.h"
#include "model/balance/scale.h"

typedef struct {
  char label[24]; /* empty for a bare pan */
  RkMetal metal;
  double size;   /* 0 to 1, from the smallest weight to the largest */
  double aloft;  /* 0 to 1: it is still being set down */
  double turned; /* 0 to 1: it is seen edge on, as it turns to show its number */
  double glow;   /* 0 to 1 */
} RkLoad;

typedef enum {
  RK_SIGN_NONE,
  RK_SIGN_GREATER,
  RK_SIGN_EQUAL,
  RK_SIGN_LESS,
} RkSign;

typedef struct {
  RkPose pose;
  double arm; /* RK_ARM_SHORTEST to RK_ARM_LONGEST */
  RkLoad loads[2];
  RkSign sign; /* a tilt can be too slight to see, so the pillar spells it out */
  double grey; /* 0 to 1 */
} RkScaleScene;

RkSign rk_sign_of(RkTilt tilt);
void rk_compose_scale(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scene);

/* Where the parts are on the canvas. */
RkRect rk_scale_scene_load(const RkStage *stage, const RkScaleScene *scene, int side);
RkRect rk_scale_scene_hook(const RkStage *stage, const RkScaleScene *scene, int side);
RkRect rk_scale_scene_dial(const RkStage *stage);
