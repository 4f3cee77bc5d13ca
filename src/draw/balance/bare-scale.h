/* A scale with wide, bare pans, for a game that puts its own pieces on them. Its beam only tips, so
 * it can be larger than one that swings to the limit. Each pan hangs from a yoke, which keeps the
 * chains beside the pieces.
 *
 *   const RkBareScale scale = rk_bare_scale(canvas, area, RK_PAN_WIDE, RK_DIAL_ABSENT);
 *   rk_compose_bare_room(canvas, &scale, false);
 *   rk_compose_bare_scale(canvas, &scale, &(RkBareScene){pose, rk_sign_of(tilt)});
 *   const RkRect space = rk_bare_scale_space(&scale, &pose, side);
 *
 * What is added after that lies in front of the pans. A view gets its poses from an RkSwinging,
 * which it begins with rk_swinging_rest_bare() and steers to rk_bare_scale_angle(). All places are
 * in pixels on the canvas, and `side` is 0 for the left and 1 for the right. */
#pragma once

#include "draw/balance/scale-scene.h"

/* In degrees: where a tipped beam comes to rest, and the furthest that it swings. */
#define RK_BARE_TILT 9.0
#define RK_BARE_STOP 12.0

/* Widths of a pan, in the stage's units. Any between them will do. The space over a pan is from
 * 197 units high, for the narrowest, to 162. The whole scale is about 400 high, and as wide as both
 * pans and 120 more. */
#define RK_PAN_NARROW 184.0
#define RK_PAN_WIDE 280.0
#define RK_PAN_WIDEST 400.0

typedef struct {
  RkStage stage; /* its apron is all of the canvas under the scale's area */
  RkDial dial;
  double pan_radius, arm; /* in units */
  double yoke, drop;      /* in units, from a hook down to its yoke, and to its pan */
} RkBareScale;

typedef struct {
  RkPose pose;   /* within RK_BARE_STOP */
  RkSign sign;   /* with RK_SIGN_NONE, a bracket holds the beam */
  bool glows[2]; /* a drag is over that pan */
  bool on_shelf; /* it brings a shelf to stand on, for a scale above the one on the desk */
} RkBareScene;

/* The largest that stays in `area` however it swings. It stands on the middle of the lower edge. */
RkBareScale rk_bare_scale(const RkCanvas *canvas, RkRect area, double pan_width, RkDial dial);

double rk_bare_scale_angle(RkTilt tilt);

/* The backdrop: a plain wall, and a desk under `scale` and any other whose area ends as low. The
 * desk's front fills the stage's apron, which suits a tray, or a text in RK_INK_APRON. */
void rk_compose_bare_room(RkCanvas *canvas, const RkBareScale *scale, bool is_set_up);
void rk_compose_bare_scale(RkCanvas *canvas, const RkBareScale *scale, const RkBareScene *scene);

/* The free space over a pan, between its chains. Pieces stand on its lower edge. Its size is the
 * same in every pose, and it moves by whole pixels, as the pan does. */
RkRect rk_bare_scale_space(const RkBareScale *scale, const RkPose *pose, int side);

/* Where a drop counts for a pan: its space, with the bowl and the chains. */
RkRect rk_bare_scale_target(const RkBareScale *scale, const RkPose *pose, int side);
