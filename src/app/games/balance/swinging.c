#include "app/games/balance/swinging.h"

#include "draw/balance/bare-scale.h"

void rk_swinging_rest(RkSwinging *self, double angle) {
  *self = (RkSwinging){.swing.target = angle};
}

void rk_swinging_rest_bare(RkSwinging *self, double angle) {
  g_return_if_fail(ABS(angle) <= RK_BARE_STOP);
  *self = (RkSwinging){.swing = {.target = angle, .stop = RK_BARE_STOP}};
}

void rk_swinging_steer(RkSwinging *self, RkBoard *board, double angle, double knock) {
  g_return_if_fail(ABS(angle) <= RK_SCALE_LIMIT);
  if (angle == self->swing.target && knock == 0)
    return;
  rk_swing_steer(&self->swing, rk_board_progress(board, &self->motion), angle);
  self->swing.from.speed += knock;
  rk_board_start(board, &self->motion, 0, RK_SWING_SECONDS);
}

RkPose rk_swinging_pose(const RkSwinging *self, RkBoard *board) {
  return rk_swing_pose(&self->swing, rk_board_progress(board, &self->motion));
}
