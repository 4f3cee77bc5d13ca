#include "draw/balance/high-low-scene.h"

#include <math.h>

#include "draw/balance/cabinet.h"
#include "draw/balance/scale-scene.h"
#include "draw/ease.h"
#include "draw/label.h"
#include "draw/shapes.h"

double rk_high_low_rest_angle(const RkHighLow *game) {
  const RkWeighing *last = rk_weighings_last(&game->seen);
  const RkScale scale = rk_high_low_scale(last != NULL ? last->guess : game->secret, game->secret);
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

typedef struct {
  char text[64];
  gint64 outcome;
} Tag;

static void paint_tag(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const Tag *tag = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect plate = rk_rect_inset((RkRect){0, 0, width, height}, 1, 1);
  rk_path_rounded(cr, plate, height);
  rk_set_color(cr, tag->outcome == RK_OUTCOME_PLAYING ? colors.tilted
                   : tag->outcome == RK_OUTCOME_WON   ? colors.level
                                                      : colors.alarm);
  cairo_fill_preserve(cr);
  rk_stroke(cr, rk_metal_colors(palette, RK_METAL_BRASS, 0).light, height / 18);
  rk_paint_label(cr, palette, tag->text, rk_rect_inset(plate, height / 4, 0),
                 (RkLabelStyle){height * 0.6, colors.enamel_ink, RK_WEIGHT_BOLD});
}

/* It hangs under the pan, and rides up over the bowl rather than touch the table. */
static void compose_tag(RkCanvas *canvas, const RkStage *stage, const RkHighLowScene *scene) {
  const RkPoint pan = rk_stage_pan(&scene->pose, RK_ARM_USUAL, 0);
  const double height = CLAMP(19 / stage->unit, 28, 38);
  const double y = fmin(pan.y + 29, RK_TABLE_BACK - height) + height / 2;
  const RkRect bounds = rk_rect_around(pan.x, y, fmin(4.4 * height, 150), height);
  Tag tag = {.outcome = rk_weighings_outcome(&scene->line.seen)};
  RK_LABEL_COPY(tag.text, scene->verdict);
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
  if (last == NULL)
    return scale;
  scale.sign = rk_sign_of(last->reading.tilt);
  scale.loads[0] = numbered_load(last->guess, RK_METAL_STEEL);
  scale.loads[0].aloft = 1 - scene->landing * scene->landing;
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

void rk_compose_high_low(RkCanvas *canvas, const RkHighLowScene *scene) {
  const RkStage stage = rk_high_low_stage(canvas);
  const RkScaleScene scale = scale_scene(scene);
  rk_compose_scale(canvas, &stage, &scale);
  rk_compose_number_line(canvas, &stage, &scene->line);
  compose_tag(canvas, &stage, scene);
  if (scene->tally[0] != '\0')
    rk_compose_cabinet(canvas, &stage, &scene->line.seen, scene->tally);

  /* Spots that followed the pans would tell the angle by their places. */
  const RkScaleScene level = {.arm = RK_ARM_USUAL};
  rk_canvas_add_spot(canvas, RK_HIGH_LOW_SPOT_DIAL, RK_SPOT_LABEL, rk_scale_scene_dial(&stage));
  for (int side = 0; side < 2; side++)
    rk_canvas_add_spot(canvas, RK_HIGH_LOW_SPOT_GUESS + side, RK_SPOT_LABEL,
                       rk_scale_scene_load(&stage, &level, side));
  rk_canvas_add_spot(canvas, RK_HIGH_LOW_SPOT_LINE,
                     scene->line.secret == 0 ? RK_SPOT_ROUNDED : RK_SPOT_LABEL,
                     rk_rect_inset(stage.apron, 4, 2));
}
