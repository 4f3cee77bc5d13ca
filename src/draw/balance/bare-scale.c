#include "draw/balance/bare-scale.h"

#include <math.h>

#include "draw/balance/parts.h"
#include "draw/shapes.h"

/* In units. */
#define PILLAR_ROOM 46.0 /* from the middle of the pillar to a pan */
#define ELBOW_ROOM 14.0
#define OVER_HOOK 14.0
#define OVER_FINIAL 48.0
#define OVER_DIAL 148.0
#define LEGROOM 12.0
#define UNDER_PAN 29.0
#define CHAIN_ROOM 9.0
#define HIGHEST_YOKE 58.0 /* so that it clears the bracket */

RkBareScale rk_bare_scale(const RkCanvas *canvas, RkRect area, double pan_width, RkDial dial) {
  g_return_val_if_fail(pan_width >= RK_PAN_NARROW && pan_width <= RK_PAN_WIDEST, (RkBareScale){0});
  const double radius = pan_width / 2;
  const double arm = radius + PILLAR_ROOM;
  const double rise = arm * sin(rk_radians(RK_BARE_STOP));
  const double reach = arm + radius + ELBOW_ROOM;
  const double top = fmax(rise + OVER_HOOK, dial == RK_DIAL_ABSENT ? OVER_FINIAL : OVER_DIAL);
  const double tall = top + RK_FLOOR + LEGROOM;
  const double unit = fmax(0.01, fmin(area.height / tall, area.width / 2 / reach));
  const double edge = round(area.y + area.height);
  const RkStage stage = {
      .pivot = {round(rk_rect_center_x(area)), round(edge - (RK_FLOOR + LEGROOM) * unit)},
      .unit = unit,
      .zoom = rk_stage(canvas, RK_ARM_USUAL, 0).zoom,
      .reach = reach * unit,
      .apron = {0, edge, canvas->width, fmax(0, canvas->height - edge)},
  };
  return (RkBareScale){
      stage, dial, radius, arm, fmax(HIGHEST_YOKE, rise + 20), RK_DESK_BACK - UNDER_PAN - rise};
}

double rk_bare_scale_angle(RkTilt tilt) {
  return tilt * RK_BARE_TILT;
}

/* The yoke keeps it from swaying. */
static RkPoint pan_at(const RkBareScale *scale, const RkPose *pose, int side) {
  const RkPoint hook = rk_stage_hook(pose, scale->arm, side);
  return (RkPoint){hook.x, hook.y + scale->drop};
}

RkRect rk_bare_scale_space(const RkBareScale *scale, const RkPose *pose, int side) {
  const RkStage *stage = &scale->stage;
  const RkPoint pan = pan_at(scale, pose, side);
  const double half_width = floor((scale->pan_radius - CHAIN_ROOM) * stage->unit);
  const double height = floor((scale->drop - scale->yoke - 6) * stage->unit);
  return (RkRect){round(stage->pivot.x + pan.x * stage->unit) - half_width,
                  round(stage->pivot.y + pan.y * stage->unit) - height, 2 * half_width, height};
}

RkRect rk_bare_scale_target(const RkBareScale *scale, const RkPose *pose, int side) {
  const double margin = round((CHAIN_ROOM + 8) * scale->stage.unit);
  RkRect target = rk_rect_inset(rk_bare_scale_space(scale, pose, side), -margin + 3, -margin);
  target.height += margin;
  return target;
}

static void paint_glow(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *data) {
  const RkColor blue = rk_color_shade(rk_room_colors(palette).cursor, palette->dark ? 0.5 : 0);
  rk_path_rounded(cr, rk_rect_inset((RkRect){0, 0, width, height}, 1, 1), height / 12);
  rk_set_color(cr, palette->dark ? rk_color_fade(blue, 0.16) : rk_rgba(0xffffff, 0.6));
  cairo_fill_preserve(cr);
  rk_stroke(cr, blue, 2);
}

static void paint_shelf(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkColor wood = rk_room_colors(palette).wood;
  const RkRect plank = {0, 0, width, height};
  rk_path_rounded(cr, plank, height / 4);
  rk_set_vertical(cr, plank, rk_color_shade(wood, 0.2), rk_color_shade(wood, -0.25));
  cairo_fill(cr);
}

void rk_compose_bare_room(RkCanvas *canvas, const RkBareScale *scale, bool is_set_up) {
  rk_compose_empty_room(canvas, &scale->stage, is_set_up);
}

static void compose_footing(RkCanvas *canvas, const RkBareScale *scale, const RkBareScene *scene) {
  const RkStage *stage = &scale->stage;
  if (scene->on_shelf) {
    const RkRect shelf = rk_stage_rect(stage, (RkRect){-110, RK_FLOOR, 220, LEGROOM});
    rk_canvas_add(canvas, rk_rect_snap(shelf), paint_shelf, NULL, 0);
    return;
  }
  rk_compose_desk_shadow(canvas, stage, (RkPoint){3, RK_FLOOR}, 96);
  for (int side = 0; side < 2; side++)
    rk_compose_desk_shadow(canvas, stage, pan_at(scale, &scene->pose, side), scale->pan_radius);
}

void rk_compose_bare_scale(RkCanvas *canvas, const RkBareScale *scale, const RkBareScene *scene) {
  const RkStage *stage = &scale->stage;
  const RkScaleScene parts = {scene->pose, scale->arm, .sign = scene->sign, .dial = scale->dial};
  compose_footing(canvas, scale, scene);
  rk_compose_stand(canvas, stage, &parts);
  rk_compose_dial(canvas, stage, &parts);
  for (int side = 0; side < 2; side++) {
    const RkPoint pan = pan_at(scale, &scene->pose, side);
    if (scene->glows[side])
      rk_canvas_add(canvas, rk_bare_scale_target(scale, &scene->pose, side), paint_glow, NULL, 0);
    rk_compose_yoked_pan(canvas, stage, pan, scale->pan_radius, scale->drop, scale->yoke);
  }
  rk_compose_beam(canvas, stage, &parts);
}
