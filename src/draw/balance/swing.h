/* How a balance moves: a damped beam between two end stops, and a pan on each end that sways. */
#pragma once

#define RK_SWING_SECONDS 3.6
#define RK_MAX_SWAY 4.5 /* degrees */

/* Angles are in degrees, and speeds in degrees a second. */
typedef struct {
  double angle; /* positive when the right is down */
  double speed;
  double sway[2]; /* of the left and the right pan's chains, positive to the right */
  double sway_speed[2];
} RkPose;

typedef struct {
  RkPose from;
  double target; /* between the end stops */
  double stop;   /* how far out they are; 0 for RK_SCALE_LIMIT */
} RkSwing;

/* The pose at a `progress` from 0, which is `from`, to 1, which is at rest on the target. */
RkPose rk_swing_pose(const RkSwing *swing, double progress);

/* Heads for another target, from where the swing is and as fast as it goes. */
void rk_swing_steer(RkSwing *swing, double progress, double target);
