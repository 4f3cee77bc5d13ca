#include "draw/balance/swing.h"

#include <glib.h>
#include <math.h>

#include "draw/ease.h"
#include "model/balance/scale.h"

#define STEP_SECONDS (1.0 / 240)
#define BEAM_RATE 5.2 /* radians a second, if nothing slowed it */
#define BEAM_DAMPING 0.29
#define PAN_RATE 6.8
#define PAN_DAMPING 0.17
#define PAN_COUPLING 0.55
#define REBOUND 0.35
#define CALM_FROM 0.7 /* friction takes the last of the motion from this progress on */

static void stop_at(double limit, double *angle, double *speed) {
  if (fabs(*angle) <= limit)
    return;
  *angle = copysign(limit, *angle);
  *speed *= -REBOUND;
}

static double pull(double offset, double speed, double rate, double damping) {
  return -rate * (rate * offset + 2 * damping * speed);
}

/* How fast the right end of the beam moves to the right. */
static double drift(const RkPose *pose) {
  return -sin(pose->angle * G_PI / 180) * pose->speed;
}

static void step(RkPose *pose, double target, double stop, double seconds) {
  const double drift_before = drift(pose);
  pose->speed += seconds * pull(pose->angle - target, pose->speed, BEAM_RATE, BEAM_DAMPING);
  pose->angle += seconds * pose->speed;
  stop_at(stop, &pose->angle, &pose->speed);

  /* A pan lags behind its hook. */
  const double jolt = (drift(pose) - drift_before) * PAN_COUPLING;
  for (int side = 0; side < 2; side++) {
    double *speed = &pose->sway_speed[side];
    *speed += seconds * pull(pose->sway[side], *speed, PAN_RATE, PAN_DAMPING);
    *speed += side == 0 ? jolt : -jolt;
    pose->sway[side] += seconds * *speed;
    stop_at(RK_MAX_SWAY, &pose->sway[side], speed);
  }
}

RkPose rk_swing_pose(const RkSwing *swing, double progress) {
  if (progress >= 1)
    return (RkPose){.angle = swing->target};
  const double seconds = fmax(progress, 0) * RK_SWING_SECONDS;
  const int n_steps = (int)(seconds / STEP_SECONDS);
  const double stop = swing->stop > 0 ? fmin(swing->stop, RK_SCALE_LIMIT) : RK_SCALE_LIMIT;
  RkPose pose = swing->from;
  for (int i = 0; i < n_steps; i++)
    step(&pose, swing->target, stop, STEP_SECONDS);
  step(&pose, swing->target, stop, seconds - n_steps * STEP_SECONDS);

  const double calm = rk_ease_in_out(rk_phase(progress, CALM_FROM, 1));
  pose.angle = CLAMP(rk_lerp(pose.angle, swing->target, calm), -stop, stop);
  pose.speed *= 1 - calm;
  for (int side = 0; side < 2; side++) {
    pose.sway[side] *= 1 - calm;
    pose.sway_speed[side] *= 1 - calm;
  }
  return pose;
}

void rk_swing_steer(RkSwing *swing, double progress, double target) {
  *swing = (RkSwing){rk_swing_pose(swing, progress), target, swing->stop};
}
