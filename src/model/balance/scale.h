/* How far a balance tilts: the tangent of its angle is the difference in weight, divided by the
 * arm. */
#pragma once

#include "model/decimal.h"
#include "model/refusal.h"

#define RK_SCALE_LIMIT 45.0 /* degrees: where the end stops are */
#define RK_SCALE_USUAL_ARM 100

/* The dial has this many marks on each side of its middle. They are just fine enough that Expert
 * can always be won by reading the nearest one. */
#define RK_DIAL_MARKS 15

typedef enum {
  RK_SCALE_LEFT,  /* the weight on the left pan */
  RK_SCALE_RIGHT, /* and on the right */
  RK_SCALE_ARM,   /* from the pivot to either pan */
  RK_N_SCALE_PARTS,
} RkScalePart;

typedef struct {
  RkDecimal parts[RK_N_SCALE_PARTS];
} RkScale;

typedef enum {
  RK_TILT_LEFT_DOWN = -1,
  RK_TILT_LEVEL,
  RK_TILT_RIGHT_DOWN,
} RkTilt;

/* All that the dial tells someone who cannot measure the angle. */
typedef struct {
  RkTilt tilt;
  int mark; /* the one nearest the needle, from 0 in the middle to RK_DIAL_MARKS */
} RkReading;

RkScale rk_scale_of_wholes(int left, int right, int arm);

/* A weight is 0 or more, and the arm more than 0. */
RkRefusal rk_scale_check_part(RkScalePart part, RkDecimal value);

/* In degrees, positive when the right is down, and not held back by the end stops. */
double rk_scale_angle(const RkScale *scale);

/* The same, but no further than the end stops. */
double rk_scale_beam_angle(const RkScale *scale);

/* The arm with which these weights tilt the beam by exactly the limit. */
RkDecimal rk_scale_shortest_arm(const RkScale *scale);

/* Whether the beam can show the true angle: it is not past the limit. */
bool rk_scale_is_drawable(const RkScale *scale);

RkReading rk_scale_read(const RkScale *scale);

/* The difference in weight that puts the needle exactly on a mark, with the usual arm. */
double rk_scale_mark_surplus(int mark);
