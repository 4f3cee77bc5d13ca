#include "draw/balance/high-low-scene.h"

#include <math.h>

#include "draw/balance/cabinet.h"
#include "draw/balance/scale.h"
#include "draw/ease.h"
#include "draw/label.h"
#include "draw/shapes.h"

double rk_high_low_rest_angle(const RkHighLow *game) {
  const RkWeighing *last = rk_weighings_last(&game->seen);
  const RkScale scale =
      rk_high_low_scale(game->seen.level, last != NULL ? last->guess : game->secret, game->secret);
  return rk_scale_beam_angle(&scale);
}

RkHighLowScene rk_high_low_scene(const RkHighLow *game) {
  const bool over = rk_weighings_outcome(&game->seen) != RK_OUTCOME_PLAYING;
  return (RkHighLowScene){
      .line = {game->seen, over ? game->secret : 0},
      .pose = {.angle = rk_high_low_rest_angle(game)},
      .landing = 1,
      .reveal = 1,
  };
}

RkStage rk_high_low_stage(const RkCanvas *canvas) {
  return rk_stage(canvas, RK_ARM_USUAL, RK_NUMBER_LINE_HEIGHT);
}

typedef enum {
  TAG_VERDICT,
  TAG_WON,
  TAG_LOST,
  TAG_SET_UP,
} TagKind;

typedef struct {
  char text[64];
  TagKind kind;
} Tag;

static void paint_tag(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const Tag *tag = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect plate = rk_rect_inset((RkRect){0, 0, width, height}, 1, 1);
  rk_path_rounded(cr, plate, height);
  const RkColor enamels[] = {[TAG_VERDICT] = colors.tilted,
                             [TAG_WON] = colors.level,
                             [TAG_LOST] = colors.alarm,
                             [TAG_SET_UP] = colors.cursor};
  rk_set_color(cr, enamels[tag->kind]);
  cairo_fill_preserve(cr);
  rk_stroke(cr, rk_metal_colors(palette, RK_METAL_BRASS, 0).light, height / 18);
  rk_paint_label(cr, palette, tag->text, rk_rect_inset(plate, height / 4, 0),
                 (RkLabelStyle){height * 0.6, colors.enamel_ink, RK_WEIGHT_BOLD});
}

/* It hangs under the pan, and rides up over the bowl rather than touch the desk. */
static void compose_tag(RkCanvas *canvas, const RkStage *stage, const RkPose *pose, int side,
                        const char *text, TagKind kind) {
  const RkPoint pan = rk_stage_pan(pose, RK_ARM_USUAL, side);
  const double height = CLAMP(19 / stage->unit, 28, 38);
  const double y = fmin(pan.y + 29, RK_DESK_BACK - height) + height / 2;
  const RkRect bounds = rk_rect_around(pan.x, y, fmin(4.4 * height, 150), height);
  Tag tag = {.kind = kind};
  RK_LABEL_COPY(tag.text, text);
  if (tag.text[0] != '\0')
    RK_CANVAS_ADD(canvas, rk_rect_snap(rk_stage_rect(stage, bounds)), paint_tag, &tag);
}

static RkLoad numbered_load(int weight, RkMetal metal) {
  RkLoad load = {.metal = metal, .size = (double)weight / RK_HIGHEST_WEIGHT};
  g_snprintf(load.label, sizeof load.label, "%d", weight);
  return load;
}

static RkScaleScene scale_scene(const RkHighLowScene *scene) {
  /* The hidden weight has one size, whatever it weighs. */
  RkScaleScene scale = {scene->pose, RK_ARM_USUAL, {{.size = 0}, {"?", RK_METAL_RUBY, 0.8}}};
  const RkWeighing *last = rk_weighings_last(&scene->line.seen);
  scale.dial = rk_high_low_has_dial(scene->line.seen.level) ? RK_DIAL_OPEN : RK_DIAL_COVERED;
  scale.is_released = scene->pending != 0;
  if (last == NULL && !scale.is_released)
    return scale;
  scale.loads[0] = numbered_load(scale.is_released ? scene->pending : last->guess, RK_METAL_STEEL);
  scale.loads[0].aloft = 1 - scene->landing * scene->landing;
  if (scale.is_released)
    return scale;
  scale.sign = rk_sign_of(last->reading.tilt);
  if (scene->line.secret == 0)
    return scale;

  const bool won = last->reading.tilt == RK_TILT_LEVEL;
  const double turn = rk_ease_in_out(rk_phase(scene->reveal, 0, 0.5));
  if (turn >= 0.5)
    scale.loads[1] = numbered_load(scene->line.secret, won ? RK_METAL_GOLD : RK_METAL_RUBY);
  scale.loads[1].turned = 1 - fabs(cos(turn * G_PI));
  scale.loads[1].glow = won ? rk_ease_out(rk_phase(scene->reveal, 0.25, 1)) : 0;
  return scale;
}

static void compose_board(RkCanvas *canvas, const RkStage *stage, const RkHighLowScene *scene,
                          const RkScaleScene *scale) {
  static const TagKind kinds[] = {
      [RK_OUTCOME_PLAYING] = TAG_VERDICT, [RK_OUTCOME_WON] = TAG_WON, [RK_OUTCOME_LOST] = TAG_LOST};
  rk_compose_scale(canvas, stage, scale);
  rk_compose_number_line(canvas, stage, &scene->line);
  compose_tag(canvas, stage, &scene->pose, 0, scene->verdict,
              kinds[rk_weighings_outcome(&scene->line.seen)]);
  if (scene->tally[0] != '\0')
    rk_compose_cabinet(canvas, stage, &scene->line.seen, scene->tally);
}

static void add_spots(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scale,
                      RkSpotKind pans, RkSpotKind line) {
  rk_canvas_add_spot(canvas, RK_HIGH_LOW_SPOT_DIAL, RK_SPOT_LABEL, rk_scale_scene_dial(stage));
  for (int side = 0; side < 2; side++) {
    RkRect pan = rk_scale_scene_load(stage, scale, side);
    /* A button takes in the tag under its pan. */
    if (pans != RK_SPOT_LABEL)
      pan.height = fmin(pan.height + 32 * stage->unit, stage->apron.y - pan.y);
    rk_canvas_add_spot(canvas, RK_HIGH_LOW_SPOT_GUESS + side, pans, pan);
  }
  rk_canvas_add_spot(canvas, RK_HIGH_LOW_SPOT_LINE, line, rk_number_line_target(stage));
}

void rk_compose_high_low(RkCanvas *canvas, const RkHighLowScene *scene) {
  const RkStage stage = rk_high_low_stage(canvas);
  const RkScaleScene scale = scale_scene(scene);
  compose_board(canvas, &stage, scene, &scale);
  /* Spots that followed the pans would tell the angle by their places. */
  const RkScaleScene level = {.arm = RK_ARM_USUAL};
  add_spots(canvas, &stage, &level, RK_SPOT_LABEL,
            scene->line.secret == 0 ? RK_SPOT_ROUNDED : RK_SPOT_LABEL);
}

static void paint_frame(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const RkColor blue = rk_color_shade(rk_room_colors(palette).cursor, palette->dark ? 0.5 : 0);
  const double thickness = fmax(2, height / 56);
  rk_path_rounded(cr, rk_rect_inset((RkRect){0, 0, width, height}, thickness, thickness),
                  height / 8);
  rk_set_color(cr, rk_color_fade(blue, 0.08));
  cairo_fill_preserve(cr);
  cairo_set_dash(cr, (const double[]){4 * thickness, 2.5 * thickness}, 2, 0);
  rk_stroke(cr, blue, thickness);
}

void rk_compose_high_low_draft(RkCanvas *canvas, const RkHighLowScene *scene,
                               const RkHighLowDraft *draft) {
  g_return_if_fail(draft->side == 0 || draft->side == 1);
  const RkStage stage = rk_high_low_stage(canvas);
  RkScaleScene scale = scale_scene(scene);
  scale.is_set_up = true;
  if (draft->weight != 0) {
    scale.loads[1] = numbered_load(draft->weight, RK_METAL_RUBY);
    scale.loads[1].size = fmin(scale.loads[1].size, 1);
  }
  compose_board(canvas, &stage, scene, &scale);
  const RkRect frame = rk_rect_inset(rk_scale_scene_load(&stage, &scale, draft->side),
                                     -10 * stage.unit, -4 * stage.unit);
  rk_canvas_add(canvas, rk_rect_snap(frame), paint_frame, NULL, 0);
  for (int side = 0; side < 2; side++)
    compose_tag(canvas, &stage, &scene->pose, side, draft->tags[side], TAG_SET_UP);
  add_spots(canvas, &stage, &scale, RK_SPOT_ROUNDED, RK_SPOT_ROUNDED);
}
