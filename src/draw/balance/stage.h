/* A stage fits the scale onto a canvas. The scale is measured from its pivot, in units that grow
 * and shrink with the board. */
#pragma once

#include "draw/balance/swing.h"
#include "draw/canvas.h"

#define RK_ARM_SHORTEST 188.0
#define RK_ARM_USUAL 204.0
#define RK_ARM_LONGEST 210.0
#define RK_CHAIN_DROP 142.0 /* from a hook to the rim of its pan */
#define RK_PAN_RADIUS 92.0
#define RK_DESK_BACK 319.0              /* where the desk meets the wall, under the lowest pan */
#define RK_FLOOR 332.0                  /* where the scale stands */
#define RK_SIGN_Y 132.0                 /* the middle of the sign on the pillar */
#define RK_DIAL_HUB ((RkPoint){0, -37}) /* what the needle turns on */

/* A bay is the free wall on one side of the scale. Furniture needs this much, in the bay's units.
 */
#define RK_BAY_WIDTH 216.0

typedef struct {
  RkPoint pivot; /* in pixels */
  double unit;   /* pixels to a unit */
  double zoom;   /* for texts and controls: 1 in a window of the usual size */
  double reach;  /* in pixels, from the pivot to as far as a pan can swing */
  RkRect apron;  /* the front of the desk, under the scale */
} RkStage;

/* Fits a scale with arms up to `arm` long, at any angle. `apron_height` is in pixels at a zoom
 * of 1. */
RkStage rk_stage(const RkCanvas *canvas, double arm, double apron_height);

/* The wall on one side of the scale, as a stage of its own with the pivot in its middle. False if
 * it is too narrow to furnish. */
bool rk_stage_bay(const RkStage *stage, int side, RkStage *bay);

/* Moves the scale to the right, if that is what it takes to have a bay on the left. */
void rk_stage_make_way(RkStage *stage);

/* How far to either side of the pivot, in pixels, the scale can swing in the part of the canvas
 * above `y`. */
double rk_stage_reach_above(const RkStage *stage, double y);

/* `side` is 0 for the left and 1 for the right. */
RkPoint rk_stage_hook(const RkPose *pose, double arm, int side);
RkPoint rk_stage_pan(const RkPose *pose, double arm, int side);

/* From units to pixels. */
RkRect rk_stage_rect(const RkStage *stage, RkRect rect);

/* Where a layer's units begin, and how large they are. It is the first member of the layer's data.
 */
typedef struct {
  RkPoint origin; /* in the layer's own pixels */
  double unit;
  double grey; /* 0 to 1 */
} RkPlace;

/* The bounds of a layer that covers `extent` around `anchor`, and the origin of its `place`. The
 * anchor goes to a whole pixel, so that the layer can move without being painted again. */
RkRect rk_stage_place(const RkStage *stage, RkPoint anchor, RkRect extent, RkPlace *place);

/* Makes `cr` draw in units, from the anchor. */
void rk_place_enter(cairo_t *cr, const RkPlace *place);
double rk_radians(double degrees);
