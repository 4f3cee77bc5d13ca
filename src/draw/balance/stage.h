/* Where the parts of the scale are. They are measured in units of their own, from the pivot. */
#pragma once

#include "draw/balance/swing.h"
#include "draw/canvas.h"

#define RK_ARM_SHORTEST 184.0
#define RK_ARM_USUAL 204.0
#define RK_ARM_LONGEST 212.0
#define RK_CHAIN_DROP 140.0 /* from a hook to the rim of its pan */
#define RK_PAN_RADIUS 76.0
#define RK_FLOOR 322.0 /* where the scale stands */

#define RK_APRON_HEIGHT 64.0 /* pixels at a zoom of 1 */

typedef struct {
  RkPoint pivot; /* in pixels */
  double unit;   /* pixels to a unit */
  double zoom;   /* for texts and controls: 1 in a window of the usual size */
  RkRect apron;  /* the front of the table, under the scale */
} RkStage;

/* Fits a scale with arms up to `arm` long, at any angle, below `headroom` pixels. */
RkStage rk_stage(const RkCanvas *canvas, double arm, double headroom, double apron_height);

/* `side` is 0 for the left and 1 for the right. */
RkPoint rk_stage_hook(const RkPose *pose, double arm, int side);
RkPoint rk_stage_pan(const RkPose *pose, double arm, int side);

/* From units to pixels. */
RkRect rk_stage_rect(const RkStage *stage, RkRect rect);

/* The start of a layer's data, if its painter works in units. */
typedef struct {
  RkPoint origin; /* in the layer's own pixels */
  double unit;
  double grey; /* 0 to 1 */
} RkPlace;

/* The bounds of a layer that covers `extent` around `anchor`, and the origin of its `place`. The
 * anchor goes to a whole pixel, so that the layer can move without being painted again. */
RkRect rk_stage_place(const RkStage *stage, RkPoint anchor, RkRect extent, RkPlace *place);

void rk_place_enter(cairo_t *cr, const RkPlace *place);
double rk_radians(double degrees);
