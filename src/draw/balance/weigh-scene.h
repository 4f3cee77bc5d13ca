/* The board of Weigh. */
#pragma once

#include "draw/balance/scale.h"
#include "draw/balance/slate.h"

/* The first three are also the RkScalePart that a drag there changes. */
typedef enum {
  RK_WEIGH_SPOT_LEFT = RK_SCALE_LEFT,
  RK_WEIGH_SPOT_RIGHT = RK_SCALE_RIGHT,
  RK_WEIGH_SPOT_RIGHT_END = RK_SCALE_ARM,
  RK_WEIGH_SPOT_LEFT_END,
  RK_WEIGH_SPOT_DIAL,
  RK_WEIGH_SPOT_SLATE, /* puts it away, or brings it back */
} RkWeighSpot;

typedef struct {
  RkScaleScene scale;
  RkWeighCaption caption;
  double angle;       /* in degrees from the level, and not held back by the end stops */
  int held;           /* the spot whose handles show, or RK_NO_SPOT */
  bool slate_is_away; /* and with it the working, on a board too narrow for a slate */
} RkWeighScene;

/* A scale with nothing in motion and no texts. */
RkWeighScene rk_weigh_scene(const RkScale *scale);

RkStage rk_weigh_stage(const RkCanvas *canvas, bool slate_is_away);
void rk_compose_weigh(RkCanvas *canvas, const RkWeighScene *scene);
