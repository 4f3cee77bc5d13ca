/* The beam's swing (draw/balance/swing.h), played in real time on a board. */
#pragma once

#include "app/common/board/board.h"
#include "draw/balance/swing.h"

typedef struct {
  RkSwing swing;
  RkMotion motion;
} RkSwinging;

/* Puts the beam at rest at that angle, at once. */
void rk_swinging_rest(RkSwinging *self, double angle);

/* The same for a bare scale (draw/balance/bare-scale.h), whose beam then keeps to its stops. */
void rk_swinging_rest_bare(RkSwinging *self, double angle);

/* Carries on smoothly towards another angle. `knock`, in degrees a second, adds to its speed. */
void rk_swinging_steer(RkSwinging *self, RkBoard *board, double angle, double knock);

RkPose rk_swinging_pose(const RkSwinging *self, RkBoard *board);
