#include "draw/balance/weigh-scene.h"

#include <math.h>

#include "draw/ease.h"
#include "draw/label.h"
#include "draw/shapes.h"

/* In pixels at a zoom of 1. */
#define LOW_APRON_HEIGHT 42.0
#define PLATE_WIDTH 128.0

typedef struct {
  RkWeighCaption caption;
  double zoom;
  double grey;
  gint64 in_one_line;
} Plaque;

/* From 0 towards 1, and one half at `usual`: any value has a size that fits the board. */
static double share_of(RkDecimal value, double usual) {
  const double size = (double)value / RK_DECIMAL_ONE;
  return size / (size + usual);
}

RkWeighScene rk_weigh_scene(const RkScale *scale) {
  const double arm = share_of(scale->parts[RK_SCALE_ARM], RK_SCALE_USUAL_ARM);
  RkWeighScene scene = {
      .scale = {.pose = {.angle = rk_scale_beam_angle(scale)},
                .arm = rk_lerp(RK_ARM_SHORTEST, RK_ARM_LONGEST, arm),
                .sign = rk_sign_of(rk_scale_read(scale).tilt),
                .grey = rk_scale_is_drawable(scale) ? 0 : 1},
      .held = RK_NO_SPOT,
  };
  for (int side = 0; side < 2; side++)
    scene.scale.loads[side] = (RkLoad){.metal = side == 0 ? RK_METAL_STEEL : RK_METAL_RUBY,
                                       .size = share_of(scale->parts[side], 40)};
  return scene;
}

/* On a wide board the working goes beside the angle, which leaves more height to the scale. */
static bool plaque_takes_one_line(const RkCanvas *canvas) {
  return canvas->width >= fmax(760, 1.5 * canvas->height);
}

RkStage rk_weigh_stage(const RkCanvas *canvas) {
  return rk_stage(canvas, RK_ARM_LONGEST, 0,
                  plaque_takes_one_line(canvas) ? LOW_APRON_HEIGHT : RK_APRON_HEIGHT);
}

static void paint_plaque(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Plaque *plaque = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkMetalColors brass = rk_metal_colors(palette, RK_METAL_BRASS, 0);
  const double zoom = plaque->zoom;
  const bool alarmed = plaque->grey > 0;
  const double middle = plaque->in_one_line ? (PLATE_WIDTH / 2 + 2) * zoom : width / 2;
  const RkRect plate = rk_rect_around(middle, 23 * zoom, PLATE_WIDTH * zoom, 30 * zoom);
  rk_path_rounded(cr, plate, 6 * zoom);
  if (alarmed)
    rk_set_color(cr, colors.alarm);
  else
    rk_set_vertical(cr, plate, brass.light, brass.body);
  rk_finish_metal(cr, palette, &brass);
  for (int side = -1; side <= 1; side += 2)
    rk_paint_metal_ball(cr, palette, &brass, middle + side * 56 * zoom, 23 * zoom, 2.4 * zoom);
  rk_paint_label(
      cr, palette, plaque->caption.angle, rk_rect_inset(plate, 14 * zoom, 0),
      (RkLabelStyle){21 * zoom, alarmed ? colors.enamel_ink : brass.ink, RK_WEIGHT_HEAVY});
  const double left = plate.x + plate.width + 14 * zoom;
  const RkRect beside = {left, plate.y, width - left - 12, plate.height};
  const RkRect below = rk_rect_around(middle, 51 * zoom, width - 24, 20 * zoom);
  rk_paint_label(cr, palette, plaque->caption.working, plaque->in_one_line ? beside : below,
                 (RkLabelStyle){14 * zoom, colors.apron_ink,
                                .align = plaque->in_one_line ? RK_ALIGN_LEFT : RK_ALIGN_CENTER});
}

/* No wider than its text needs, since a drag paints it anew for every frame. */
static RkRect plaque_bounds(const RkStage *stage, const Plaque *plaque) {
  const RkRect apron = stage->apron;
  const double text = 8 * (double)strlen(plaque->caption.working);
  if (!plaque->in_one_line)
    return rk_rect_inset(apron, fmax(0, apron.width - fmax(80 + text, 160) * stage->zoom) / 2, 0);
  const double left = stage->pivot.x - (PLATE_WIDTH / 2 + 2) * stage->zoom;
  return (RkRect){left, apron.y, fmin((PLATE_WIDTH + 60 + text) * stage->zoom, apron.width - left),
                  apron.height};
}

typedef struct {
  gboolean upright;
  gboolean held;
} Handle;

/* Two arrowheads, which say which way a part can be dragged. */
static void paint_handle(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  const Handle *handle = data;
  const RkRoomColors colors = rk_room_colors(palette);
  cairo_translate(cr, width / 2, height / 2);
  cairo_scale(cr, width / 24, height / 24);
  cairo_rotate(cr, handle->upright ? G_PI_2 : 0);
  rk_path_circle(cr, 0, 0, 11);
  rk_set_color(cr, handle->held ? colors.cursor : colors.ivory);
  cairo_fill_preserve(cr);
  rk_stroke(cr, rk_color_fade(colors.ivory_ink, 0.6), 1);
  for (int way = -1; way <= 1; way += 2) {
    cairo_move_to(cr, way * 8, 0);
    cairo_line_to(cr, way * 2, -4.5);
    cairo_line_to(cr, way * 2, 4.5);
  }
  rk_fill(cr, handle->held ? colors.enamel_ink : colors.ivory_ink);
}

static void compose_handle(RkCanvas *canvas, const RkStage *stage, RkPoint at, Handle handle) {
  const double size = CLAMP(28 / stage->unit, 30, 38);
  RkRect bounds = rk_stage_rect(stage, rk_rect_around(at.x, at.y, size, size));
  bounds.y = fmax(bounds.y, 0);
  RK_CANVAS_ADD(canvas, rk_rect_snap(bounds), paint_handle, &handle);
}

void rk_compose_weigh(RkCanvas *canvas, const RkWeighScene *scene) {
  static const RkWeighSpot ends[] = {RK_WEIGH_SPOT_LEFT_END, RK_WEIGH_SPOT_RIGHT_END};
  const RkStage stage = rk_weigh_stage(canvas);
  const RkScaleScene *scale = &scene->scale;
  rk_compose_scale(canvas, &stage, scale);
  const Plaque plaque = {scene->caption, stage.zoom, ceil(scale->grey),
                         plaque_takes_one_line(canvas)};
  RK_CANVAS_ADD(canvas, rk_rect_snap(plaque_bounds(&stage, &plaque)), paint_plaque, &plaque);

  rk_canvas_add_spot(canvas, RK_WEIGH_SPOT_DIAL, RK_SPOT_LABEL, rk_scale_scene_dial(&stage));
  for (int side = 0; side < 2; side++) {
    const RkPoint pan = rk_stage_pan(&scale->pose, scale->arm, side);
    compose_handle(canvas, &stage, (RkPoint){pan.x, pan.y + 22},
                   (Handle){TRUE, scene->held == side});
    compose_handle(canvas, &stage, rk_stage_hook(&scale->pose, scale->arm, side),
                   (Handle){FALSE, scene->held == (int)ends[side]});
    rk_canvas_add_spot(canvas, side, RK_SPOT_ROUNDED, rk_scale_scene_load(&stage, scale, side));
    rk_canvas_add_spot(canvas, (int)ends[side], RK_SPOT_ROUND,
                       rk_scale_scene_hook(&stage, scale, side));
  }
}
