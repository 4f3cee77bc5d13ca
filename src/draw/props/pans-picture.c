/* The Balance tab's scale, with a row of weights on each pan. */
#include <math.h>

#include "draw/balance/bare-scale.h"
#include "draw/balance/parts.h"
#include "draw/props/question-pictures.h"
#include "draw/shapes.h"

/* In the units of a stage. */
#define SCALE_HEIGHT 400.0
#define BESIDE_PANS 120.0
#define LEAST_PAN 320.0
#define WEIGHT_PITCH 92.0
#define WEIGHT_HEIGHT 100.0

static void paint_room(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const double *desk_top = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect all = {0, 0, width, height};
  const RkRect desk = {0, *desk_top, width, height - *desk_top};
  rk_path_rounded(cr, all, RK_BOARD_RADIUS);
  rk_set_vertical(cr, all, colors.wall, colors.wall_edge);
  cairo_fill(cr);
  cairo_rectangle(cr, desk.x, desk.y, desk.width, desk.height);
  cairo_clip(cr);
  rk_path_rounded(cr, all, RK_BOARD_RADIUS);
  rk_set_vertical(cr, desk, colors.desk, colors.apron);
  cairo_fill(cr);
}

static int count_weights(const int weights[RK_PAN_WEIGHTS]) {
  int count = 0;
  for (int i = 0; i < RK_PAN_WEIGHTS; i++)
    count += weights[i] != 0;
  return count;
}

/* They have a stage of their own, so as to be as large as `places` of them can be in `space`. */
static void add_weights(RkCanvas *canvas, const int weights[RK_PAN_WEIGHTS], int places,
                        RkMetal metal, RkRect space) {
  const RkStage stage = {
      .pivot = {rk_rect_center_x(space), space.y + space.height},
      .unit = fmin(space.width / (places * WEIGHT_PITCH), space.height / WEIGHT_HEIGHT),
  };
  RkPoint at = {-(count_weights(weights) - 1) * WEIGHT_PITCH / 2, 0};
  for (int i = 0; i < RK_PAN_WEIGHTS; i++) {
    if (weights[i] == 0)
      continue;
    RkLoad load = {.metal = metal, .size = 1};
    g_snprintf(load.label, sizeof load.label, "%d", weights[i]);
    rk_compose_load(canvas, &stage, &load, at, 0);
    at.x += WEIGHT_PITCH;
  }
}

void rk_compose_pans_picture(RkCanvas *canvas, const int weights[2][RK_PAN_WEIGHTS], double tilt,
                             RkRect rect) {
  rect = rk_rect_snap(rect);
  if (rk_rect_is_empty(rect))
    return;
  const double pan = (SCALE_HEIGHT * rect.width / rect.height - BESIDE_PANS) / 2;
  RkRect area = rk_rect_part(rect, 0.005, 0.02, 0.995, 1);
  /* A scale that the width holds back goes halfway up the room to spare. */
  area.height -=
      fmax(0, area.height - area.width * SCALE_HEIGHT / (2 * LEAST_PAN + BESIDE_PANS)) / 2;
  const RkBareScale scale =
      rk_bare_scale(canvas, area, CLAMP(pan, LEAST_PAN, RK_PAN_WIDEST), RK_DIAL_ABSENT);
  const double desk_top = round(scale.stage.pivot.y + RK_DESK_BACK * scale.stage.unit) - rect.y;
  RK_CANVAS_ADD(canvas, rect, paint_room, &desk_top);

  const RkBareScene scene = {
      .pose.angle = CLAMP(tilt * RK_BARE_TILT, -RK_BARE_STOP, RK_BARE_STOP),
      .sign = tilt < 0   ? RK_SIGN_GREATER
              : tilt > 0 ? RK_SIGN_LESS
                         : RK_SIGN_NONE,
  };
  rk_compose_bare_scale(canvas, &scale, &scene);
  const int places = MAX(2, MAX(count_weights(weights[0]), count_weights(weights[1])));
  for (int side = 0; side < 2; side++)
    add_weights(canvas, weights[side], places, side == 0 ? RK_METAL_STEEL : RK_METAL_RUBY,
                rk_bare_scale_space(&scale, &scene.pose, side));
}
