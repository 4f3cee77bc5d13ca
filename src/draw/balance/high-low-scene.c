#include "draw/balance/high-low-scene.h"

#include <math.h>

#include "draw/balance/scale-scene.h"
#include "draw/ease.h"
#include "draw/label.h"
#include "draw/shapes.h"

/* In pixels at a zoom of 1. */
#define TALLY_WIDTH 132.0
#define TALLY_TEXT 26.0
#define TALLY_MARGIN 12.0
#define PIP_PITCH 22.0
#define PIPS_IN_ROW 5

typedef struct {
  char text[96];
  int n_pips;
  int n_left;
  double zoom;
} Tally;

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

/* The tally goes beside the scale if the wall has room there, and otherwise over it. */
static bool tally_fits_beside(const RkCanvas *canvas) {
  const RkStage stage = rk_stage(canvas, RK_ARM_USUAL, 0, RK_APRON_HEIGHT);
  const double hook = stage.pivot.x - (RK_ARM_USUAL + 12) * stage.unit;
  return hook >= (TALLY_WIDTH + TALLY_MARGIN) * stage.zoom;
}

RkStage rk_high_low_stage(const RkCanvas *canvas) {
  const RkStage roomy = rk_stage(canvas, RK_ARM_USUAL, 0, RK_APRON_HEIGHT);
  return tally_fits_beside(canvas)
             ? roomy
             : rk_stage(canvas, RK_ARM_USUAL, TALLY_TEXT * roomy.zoom, RK_APRON_HEIGHT);
}

static void paint_pip(cairo_t *cr, double x, double y, bool unused, RkColor ink) {
  rk_path_rounded(cr, (RkRect){x - 6, y - 3, 12, 11}, 2.5);
  rk_path_circle(cr, x, y - 6, 2.8);
  if (unused)
    rk_fill(cr, rk_color_fade(ink, 0.85));
  else
    rk_stroke(cr, rk_color_fade(ink, 0.35), 1);
}

static void paint_tally(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *data) {
  const Tally *tally = data;
  const RkColor ink = rk_room_colors(palette).wall_ink;
  const double inset = 5 * tally->zoom;
  rk_paint_label(cr, palette, tally->text,
                 (RkRect){inset, 0, width - inset, TALLY_TEXT * tally->zoom},
                 (RkLabelStyle){17 * tally->zoom, ink, RK_WEIGHT_HEAVY,
                                tally->n_pips > 0 ? RK_ALIGN_LEFT : RK_ALIGN_CENTER});
  cairo_scale(cr, tally->zoom, tally->zoom);
  for (int i = 0; i < tally->n_pips; i++) {
    const int row = i / PIPS_IN_ROW;
    paint_pip(cr, 12 + i % PIPS_IN_ROW * (PIP_PITCH - 5), TALLY_TEXT + (row + 0.6) * PIP_PITCH,
              i < tally->n_left, ink);
  }
}

static void compose_tally(RkCanvas *canvas, const RkStage *stage, const RkHighLowScene *scene) {
  const RkWeighings *seen = &scene->line.seen;
  const double zoom = stage->zoom;
  Tally tally = {.n_left = rk_weighings_left(seen), .zoom = zoom};
  RK_LABEL_COPY(tally.text, scene->tally);
  RkRect bounds = {TALLY_MARGIN, 5 * zoom, canvas->width - 2 * TALLY_MARGIN, TALLY_TEXT * zoom};
  if (tally_fits_beside(canvas)) {
    tally.n_pips = rk_high_low_allowance(seen->level);
    const double rows = ceil((double)tally.n_pips / PIPS_IN_ROW);
    bounds = (RkRect){TALLY_MARGIN * zoom, TALLY_MARGIN * zoom, TALLY_WIDTH * zoom,
                      (TALLY_TEXT + (rows + 0.2) * PIP_PITCH) * zoom};
  }
  if (tally.text[0] != '\0')
    RK_CANVAS_ADD(canvas, rk_rect_snap(bounds), paint_tally, &tally);
}

typedef struct {
  char text[64];
  gint64 balanced;
} Tag;

static void paint_tag(cairo_t *cr, double width, double height, const RkPalette *palette,
                      const void *data) {
  const Tag *tag = data;
  const RkRoomColors colors = rk_room_colors(palette);
  const RkRect plate = rk_rect_inset((RkRect){0, 0, width, height}, 1, 1);
  rk_path_rounded(cr, plate, height);
  rk_set_color(cr, tag->balanced ? colors.level : colors.tilted);
  cairo_fill_preserve(cr);
  rk_stroke(cr, rk_metal_colors(palette, RK_METAL_BRASS, 0).light, height / 18);
  rk_paint_label(cr, palette, tag->text, rk_rect_inset(plate, height / 4, 0),
                 (RkLabelStyle){height * 0.6, colors.enamel_ink, RK_WEIGHT_BOLD});
}

static void compose_tag(RkCanvas *canvas, const RkStage *stage, const RkScaleScene *scale,
                        const char *verdict) {
  const RkPoint pan = rk_stage_pan(&scale->pose, scale->arm, 0);
  const double height = fmax(26, fmin(19 / stage->unit, 44));
  const RkRect bounds = rk_rect_around(pan.x, pan.y + 25 + height / 2, 4.2 * height, height);
  Tag tag = {.balanced = scale->sign == RK_SIGN_EQUAL};
  RK_LABEL_COPY(tag.text, verdict);
  if (verdict[0] != '\0')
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
  compose_tag(canvas, &stage, &scale, scene->verdict);
  compose_tally(canvas, &stage, scene);

  /* Spots that followed the pans would tell the angle by their places. */
  const RkScaleScene level = {.arm = RK_ARM_USUAL};
  rk_canvas_add_spot(canvas, RK_HIGH_LOW_SPOT_DIAL, RK_SPOT_LABEL, rk_scale_scene_dial(&stage));
  for (int side = 0; side < 2; side++)
    rk_canvas_add_spot(canvas, RK_HIGH_LOW_SPOT_GUESS + side, RK_SPOT_LABEL,
                       rk_scale_scene_load(&stage, &level, side));
  rk_canvas_add_spot(canvas, RK_HIGH_LOW_SPOT_LINE,
                     scene->line.secret == 0 ? RK_SPOT_ROUNDED : RK_SPOT_LABEL,
                     rk_rect_inset(stage.apron, 4, 4));
}
