/* What must hold of the Balance pictures, whatever the art. Places and colours come from the
 * painters, or from comparing two pictures. */
#include <math.h>

#include "draw/balance/bare-scale.h"
#include "draw/balance/cabinet.h"
#include "draw/balance/high-low-scene.h"
#include "draw/balance/parts.h"
#include "draw/balance/weigh-scene.h"
#include "draw/label.h"
#include "support/picture.h"
#include "support/refusals.h"

#define N_FRAMES 216
#define HIGH_CONTRAST 2 /* the palette without soft shadows */
#define LEAST_SHAPE_CONTRAST 3.0

static const RkRect boards[] = {{0, 0, 338, 310},  {0, 0, 338, 700}, {0, 0, 676, 500},
                                {0, 0, 1000, 420}, {0, 0, 966, 510}, {0, 0, 990, 600},
                                {0, 0, 3800, 1850}};

static const RkRect parts_board = {0, 0, 560, 540};

static RkHighLow played(int secret, const int *guesses, size_t count) {
  RkHighLow game = {secret};
  for (size_t i = 0; i < count; i++) {
    const RkMove move = rk_high_low_move(guesses[i]);
    rk_assert_refusal(rk_game_play(&rk_high_low_game, &game, &move), RK_OK);
  }
  return game;
}

static void test_swing_overshoots_and_settles(void) {
  const RkSwing swing = {.target = 20};
  double furthest = 0;
  double widest_sway = 0;
  for (int frame = 0; frame < N_FRAMES; frame++) {
    const RkPose pose = rk_swing_pose(&swing, (double)frame / N_FRAMES);
    furthest = fmax(furthest, pose.angle);
    widest_sway = fmax(widest_sway, fabs(pose.sway[0]));
  }
  g_assert_true(furthest > 24 && furthest < 30);
  g_assert_cmpfloat(widest_sway, >, 1);
  g_assert_cmpfloat_with_epsilon(rk_swing_pose(&swing, 0.99).angle, 20, 0.01);
  const RkPose rest = rk_swing_pose(&swing, 1);
  g_assert_true(rest.angle == 20 && rest.sway[0] == 0 && rest.sway[1] == 0);
}

static void test_new_weights_never_jump_or_pass_the_stops(void) {
  RkRng rng = rk_rng_for(1, 0, 0);
  RkSwing swing = {0};
  for (int round = 0; round < 60; round++) {
    const double progress = rk_rng_between(&rng, 0, 60) / 200.0;
    const RkPose before = rk_swing_pose(&swing, progress);
    const int target = rk_rng_between(&rng, -70, 70);
    rk_swing_steer(&swing, progress, CLAMP(target, -45, 45));
    RkPose last = rk_swing_pose(&swing, 0);
    g_assert_true(last.angle == before.angle && last.speed == before.speed);
    for (int frame = 1; frame <= N_FRAMES; frame++) {
      const RkPose pose = rk_swing_pose(&swing, (double)frame / N_FRAMES);
      g_assert_cmpfloat(fabs(pose.angle), <=, RK_SCALE_LIMIT);
      g_assert_cmpfloat(fabs(pose.angle - last.angle), <, 7);
      g_assert_cmpfloat(fmax(fabs(pose.sway[0]), fabs(pose.sway[1])), <=, RK_MAX_SWAY);
      last = pose;
    }
  }
}

static void test_beam_is_rigid_and_pans_hang_plumb(void) {
  for (int angle = -45; angle <= 45; angle += 5) {
    const RkPose pose = {.angle = angle};
    const RkPoint left = rk_stage_hook(&pose, RK_ARM_USUAL, 0);
    const RkPoint right = rk_stage_hook(&pose, RK_ARM_USUAL, 1);
    g_assert_cmpfloat_with_epsilon(hypot(right.x - left.x, right.y - left.y), 2 * RK_ARM_USUAL,
                                   1e-9);
    g_assert_cmpfloat_with_epsilon(atan2(right.y - left.y, right.x - left.x), rk_radians(angle),
                                   1e-9);
    g_assert_cmpfloat(rk_stage_pan(&pose, RK_ARM_USUAL, 1).x, ==, right.x);
  }
}

static RkStage stage_of_parts(void) {
  g_autoptr(RkCanvas) canvas = rk_canvas_new(parts_board.width, parts_board.height);
  return rk_weigh_stage(canvas, false);
}

static RkPicture *paint_part(void (*compose)(RkCanvas *, const RkStage *, const RkScaleScene *),
                             const RkScaleScene *scene) {
  const RkPalette palette = rk_test_palette(HIGH_CONTRAST);
  g_autoptr(RkCanvas) canvas = rk_canvas_new(parts_board.width, parts_board.height);
  const RkStage stage = stage_of_parts();
  compose(canvas, &stage, scene);
  return rk_test_paint(canvas, &palette, NULL);
}

static void assert_apart(RkPicture *a, RkPicture *b) {
  for (int y = 0; y < cairo_image_surface_get_height(a); y += 2)
    for (int x = 0; x < cairo_image_surface_get_width(a); x += 2)
      g_assert_false(rk_test_pixel(a, x, y).alpha > 0 && rk_test_pixel(b, x, y).alpha > 0);
}

static RkWeighScene at_extreme(int index) {
  const RkScale scale = rk_scale_of_wholes(9999, 9999, 1);
  RkWeighScene scene = rk_weigh_scene(&scale);
  const double sway = index & 1 ? RK_MAX_SWAY : -RK_MAX_SWAY;
  const double angles[] = {-45, 0, 45};
  scene.scale.arm = index & 2 ? RK_ARM_LONGEST : RK_ARM_SHORTEST;
  scene.scale.pose = (RkPose){angles[index / 4], .sway = {sway, -sway}};
  for (int side = 0; side < 2; side++)
    RK_LABEL_COPY(scene.scale.loads[side].label, "9999");
  return scene;
}

static void test_nothing_collides(void) {
  for (int i = 0; i < 12; i++) {
    const RkWeighScene scene = at_extreme(i);
    g_autoptr(RkPicture) stand = paint_part(rk_compose_stand, &scene.scale);
    g_autoptr(RkPicture) dial = paint_part(rk_compose_dial, &scene.scale);
    g_autoptr(RkPicture) pans = paint_part(rk_compose_pans, &scene.scale);
    g_autoptr(RkPicture) beam = paint_part(rk_compose_beam, &scene.scale);
    assert_apart(pans, stand);
    assert_apart(pans, dial);
    assert_apart(beam, dial);
  }
}

/* The slope in degrees of the line through `hub` that a shape lies along. The shape is where the
 * first picture differs from both of the others. */
static double slope_of(RkPicture *const pictures[3], RkPoint hub) {
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (int y = 0; y < parts_board.height; y++)
    for (int x = 0; x < parts_board.width; x++) {
      const RkColor color = rk_test_pixel(pictures[0], x, y);
      if (color.alpha == 0 ||
          rk_test_color_distance(color, rk_test_pixel(pictures[1], x, y)) < 0.1 ||
          rk_test_color_distance(color, rk_test_pixel(pictures[2], x, y)) < 0.1)
        continue;
      const RkPoint from_hub = {x + 0.5 - hub.x, y + 0.5 - hub.y};
      xx += from_hub.x * from_hub.x;
      xy += from_hub.x * from_hub.y;
      yy += from_hub.y * from_hub.y;
    }
  g_assert_cmpfloat(xx + yy, >, 0);
  return atan2(2 * xy, xx - yy) / 2 / rk_radians(1);
}

/* The needle has to be well within half a mark, which is 1.5 degrees. */
static void test_beam_and_needle_show_the_true_angle(void) {
  static const int lefts[] = {200, 150, 110, 100, 75, 20, 0};
  const RkStage stage = stage_of_parts();
  const RkRect hub = rk_stage_rect(&stage, (RkRect){RK_DIAL_HUB.x, RK_DIAL_HUB.y});
  for (size_t i = 0; i < G_N_ELEMENTS(lefts); i++) {
    const RkScale scale = rk_scale_of_wholes(lefts[i], 100, 100);
    const double angle = rk_scale_angle(&scale);
    RkScaleScene scene = rk_weigh_scene(&scale).scale;
    RkPicture *beams[3];
    RkPicture *dials[3];
    for (int j = 0; j < 3; j++) {
      beams[j] = paint_part(rk_compose_beam, &scene);
      dials[j] = paint_part(rk_compose_dial, &scene);
      scene.pose.angle += scene.pose.angle < 15 ? 30 : -60;
    }
    g_assert_cmpfloat_with_epsilon(slope_of(beams, stage.pivot), angle, 0.5);
    g_assert_cmpfloat_with_epsilon(remainder(slope_of(dials, (RkPoint){hub.x, hub.y}) + 90, 180),
                                   angle, 0.75);
    for (int j = 0; j < 3; j++) {
      cairo_surface_destroy(beams[j]);
      cairo_surface_destroy(dials[j]);
    }
  }
}

static void test_nothing_leaves_the_board(void) {
  for (size_t size = 0; size < G_N_ELEMENTS(boards); size++)
    for (int i = 0; i < 24; i++) {
      RkWeighScene scene = at_extreme(i / 2);
      scene.slate_is_away = i % 2 == 1;
      g_autoptr(RkCanvas) canvas = rk_canvas_new(boards[size].width, boards[size].height);
      const RkStage stage = rk_weigh_stage(canvas, scene.slate_is_away);
      rk_compose_dial(canvas, &stage, &scene.scale);
      rk_compose_pans(canvas, &stage, &scene.scale);
      for (guint layer = 0; layer < canvas->layers->len; layer++) {
        const RkRect bounds = g_array_index(canvas->layers, RkLayer, layer).bounds;
        g_assert_true(bounds.x >= -1 && bounds.x + bounds.width <= canvas->width + 1);
        g_assert_true(bounds.y >= 0 &&
                      bounds.y + bounds.height <= stage.pivot.y + RK_DESK_BACK * stage.unit + 2);
      }
      rk_compose_weigh(canvas, &scene);
      rk_test_assert_spots(canvas, size == 2 ? 44 : 24);
    }
}

static RkPicture *paint_game(const RkHighLow *game, int style, RkStage *stage) {
  const RkPalette palette = rk_test_palette(style);
  const RkHighLowScene scene = rk_high_low_scene(game);
  g_autoptr(RkCanvas) canvas = rk_canvas_new(676, 500);
  rk_compose_high_low(canvas, &scene);
  rk_test_assert_spots(canvas, 44);
  *stage = rk_high_low_stage(canvas);
  return rk_test_paint(canvas, &palette, NULL);
}

/* How far what is written in a box keeps from its middle row, on average. It is told from what it
 * is written on by light and dark alone. */
static double spread_of_ink(RkPicture *picture, RkRect box, RkColor ink) {
  double distance = 0;
  int count = 0;
  for (int y = (int)box.y; y < box.y + box.height; y++)
    for (int x = (int)box.x; x < box.x + box.width; x++)
      if (rk_color_contrast(ink, rk_test_pixel(picture, x, y)) < 1.5) {
        distance += fabs(y + 0.5 - rk_rect_center_y(box));
        count++;
      }
  g_assert_cmpint(count, >, 0);
  return distance / count;
}

/* < opens to the right, > to the left, and = to neither side. */
static void test_one_off_does_not_look_like_balance(void) {
  for (int style = 0; style < RK_TEST_N_PALETTES; style++)
    for (int guess = 54; guess <= 56; guess++) {
      const RkPalette palette = rk_test_palette(style);
      const RkColor ink = rk_room_colors(&palette).enamel_ink;
      const RkHighLow game = played(55, &guess, 1);
      RkStage stage;
      g_autoptr(RkPicture) picture = paint_game(&game, style, &stage);
      const RkRect sign = rk_scale_scene_sign(&stage);
      const double left = spread_of_ink(picture, rk_rect_column(sign, 0, 2, 0), ink);
      const double right = spread_of_ink(picture, rk_rect_column(sign, 1, 2, 0), ink);
      g_assert_cmpint(right > 1.4 * left, ==, guess < 55);
      g_assert_cmpint(left > 1.4 * right, ==, guess > 55);
    }
}

static void test_the_secret_does_not_show_before_a_guess(void) {
  RkStage stage;
  g_autoptr(RkPicture) light = paint_game(&(RkHighLow){10}, 0, &stage);
  g_autoptr(RkPicture) heavy = paint_game(&(RkHighLow){99}, 0, &stage);
  g_assert_cmpint(rk_test_count_differences(light, heavy, boards[2]), ==, 0);
}

static RkCanvas *compose_game(const RkHighLowScene *scene) {
  RkCanvas *canvas = rk_canvas_new(966, 510);
  rk_compose_high_low(canvas, scene);
  return canvas;
}

static const RkLayer *layer_at(const RkCanvas *canvas, guint index) {
  return &g_array_index(canvas->layers, RkLayer, index);
}

/* The pixels that a board has to paint to go from one picture to the next. */
static double area_to_paint(const RkCanvas *before, const RkCanvas *after) {
  double area = 0;
  for (guint i = 0; i < after->layers->len; i++) {
    bool kept = false;
    for (guint j = 0; j < before->layers->len; j++)
      kept = kept || rk_layers_look_alike(layer_at(after, i), layer_at(before, j));
    area += kept ? 0 : layer_at(after, i)->bounds.width * layer_at(after, i)->bounds.height;
  }
  return area;
}

static double area_between(const RkHighLowScene *before, const RkHighLowScene *after) {
  g_autoptr(RkCanvas) first = compose_game(before);
  g_autoptr(RkCanvas) second = compose_game(after);
  return area_to_paint(first, second);
}

static void test_only_the_tilt_tells_of_the_secret(void) {
  const RkHighLow near = played(51, (const int[]){90, 50}, 2);
  const RkHighLow far = played(89, (const int[]){90, 50}, 2);
  RkHighLowScene scenes[] = {rk_high_low_scene(&near), rk_high_low_scene(&far)};
  scenes[1].pose = scenes[0].pose;
  for (int i = 0; i < 2; i++)
    RK_LABEL_COPY(scenes[i].tally, "23 guesses left");
  g_assert_cmpfloat(area_between(&scenes[0], &scenes[1]), ==, 0);
}

static void test_a_covered_scale_only_tips(void) {
  const RkMove move = rk_high_low_move(50);
  RkHighLow games[] = {{51, {RK_HIGH_LOW_COVERED}}, {99, {RK_HIGH_LOW_COVERED}}};
  for (int i = 0; i < 2; i++)
    rk_assert_refusal(rk_game_play(&rk_high_low_game, &games[i], &move), RK_OK);
  const RkHighLowScene scenes[] = {rk_high_low_scene(&games[0]), rk_high_low_scene(&games[1])};
  g_autoptr(RkCanvas) one_off = compose_game(&scenes[0]);
  g_autoptr(RkCanvas) way_off = compose_game(&scenes[1]);
  g_assert_cmpfloat(scenes[0].pose.angle, >, 10);
  g_assert_true(rk_canvases_look_alike(one_off, way_off));
}

static void test_the_line_hops_once_for_each_mark(void) {
  const RkHighLow game = played(55, (const int[]){25}, 1);
  RkHighLowScene scene = rk_high_low_scene(&game);
  g_autoptr(RkCanvas) plain = compose_game(&scene);
  scene.line.counts_marks = true;
  g_autoptr(RkCanvas) counted = compose_game(&scene);
  g_assert_cmpuint(counted->layers->len - plain->layers->len, ==, 6);
}

static void test_a_bare_scale_keeps_to_its_stops(void) {
  RkSwing swing = {.target = -RK_BARE_TILT, .stop = RK_BARE_STOP};
  for (int round = 0; round < 4; round++) {
    rk_swing_steer(&swing, 0.17, -swing.target);
    for (int frame = 0; frame <= N_FRAMES; frame++)
      g_assert_cmpfloat(fabs(rk_swing_pose(&swing, (double)frame / N_FRAMES).angle), <=,
                        RK_BARE_STOP);
  }
}

/* It stays in its area, and nothing of it but the rim of a pan is where the pieces go. */
static void test_a_bare_scale_leaves_room(void) {
  static const double widths[] = {RK_PAN_NARROW, RK_PAN_WIDE, RK_PAN_WIDEST};
  const RkPalette palette = rk_test_palette(HIGH_CONTRAST);
  for (int i = 0; i < 12; i++) {
    const RkRect area = {20, 20, i < 6 ? 520 : 330, 200};
    const RkPose pose = {i % 2 == 0 ? RK_BARE_STOP : -RK_BARE_STOP};
    g_autoptr(RkCanvas) canvas = rk_canvas_new(560, 240);
    const RkBareScale scale =
        rk_bare_scale(canvas, area, widths[i % 3], i % 4 < 2 ? RK_DIAL_ABSENT : RK_DIAL_COVERED);
    rk_compose_bare_scale(canvas, &scale, &(RkBareScene){pose, RK_SIGN_LESS});
    g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
    RkRect spaces[2];
    for (int side = 0; side < 2; side++) {
      spaces[side] = rk_bare_scale_space(&scale, &pose, side);
      spaces[side].height -= 13 * scale.stage.unit;
    }
    for (int y = 0; y < canvas->height; y++)
      for (int x = 0; x < canvas->width; x++)
        g_assert_true(rk_test_pixel(picture, x, y).alpha < 0.2 ||
                      (rk_rect_contains(area, x + 0.5, y + 0.5) &&
                       !rk_rect_contains(spaces[0], x + 0.5, y + 0.5) &&
                       !rk_rect_contains(spaces[1], x + 0.5, y + 0.5)));
  }
}

static void test_a_guess_paints_little(void) {
  const int guesses[] = {80, 25};
  const RkHighLow games[] = {played(55, guesses, 1), played(55, guesses, 2)};
  RkHighLowScene before = rk_high_low_scene(&games[0]);
  RkHighLowScene after = rk_high_low_scene(&games[1]);
  RK_LABEL_COPY(before.tally, "24 guesses left");
  RK_LABEL_COPY(after.tally, "23 guesses left");
  after.pose = before.pose;
  g_assert_cmpfloat(area_between(&before, &after), <, 0.06 * 966 * 510);

  RkHighLowScene landing = after;
  for (int tenths = 0; tenths < 10; tenths++) {
    landing.landing = tenths / 10.0;
    g_assert_cmpfloat(area_between(&after, &landing), ==, 0);
  }
}

static RkPicture *paint_small(const RkCanvas *canvas) {
  const RkPalette palette = rk_test_palette(HIGH_CONTRAST);
  return rk_test_paint_scaled(canvas, &palette, fmin(1, 1000 / canvas->width));
}

/* All that the scale covers as it swings from stop to stop. */
static RkPicture *paint_sweep(RkRect board, const RkStage *stage, double arm) {
  g_autoptr(RkCanvas) canvas = rk_canvas_new(board.width, board.height);
  for (int angle = -45; angle <= 45; angle += 3) {
    const RkScaleScene scene = {{angle, .sway = {-RK_MAX_SWAY, RK_MAX_SWAY}}, arm};
    rk_compose_dial(canvas, stage, &scene);
    rk_compose_beam(canvas, stage, &scene);
    rk_compose_pans(canvas, stage, &scene);
  }
  return paint_small(canvas);
}

static void assert_out_of_reach(const RkCanvas *furniture, const RkStage *stage, RkPicture *sweep) {
  for (guint i = 0; i < furniture->layers->len; i++) {
    const RkRect piece = layer_at(furniture, i)->bounds;
    g_assert_true(piece.x >= 0 && piece.y >= 0 && piece.y + piece.height <= stage->apron.y);
  }
  g_autoptr(RkPicture) picture = paint_small(furniture);
  assert_apart(picture, sweep);
}

static RkCanvas *compose_cabinet(RkRect board, const RkWeighings *seen) {
  RkCanvas *canvas = rk_canvas_new(board.width, board.height);
  const RkStage stage = rk_high_low_stage(canvas);
  rk_compose_cabinet(canvas, &stage, seen, "Guesses");
  return canvas;
}

/* It counts the guesses on every board but the smallest. */
static void test_cabinet_is_out_of_reach(void) {
  for (size_t size = 0; size < G_N_ELEMENTS(boards); size++) {
    g_autoptr(RkCanvas) empty = rk_canvas_new(boards[size].width, boards[size].height);
    const RkStage stage = rk_high_low_stage(empty);
    g_autoptr(RkPicture) sweep = paint_sweep(boards[size], &stage, RK_ARM_USUAL);
    for (RkHighLowLevel level = 0; level < RK_N_HIGH_LOW_LEVELS; level++) {
      const RkWeighings one = {level, 1, {{20, {RK_TILT_RIGHT_DOWN}}}};
      g_autoptr(RkCanvas) full = compose_cabinet(boards[size], &(RkWeighings){level});
      g_autoptr(RkCanvas) used = compose_cabinet(boards[size], &one);
      g_assert_true(size == 0 || !rk_canvases_look_alike(full, used));
      assert_out_of_reach(full, &stage, sweep);
    }
  }
}

/* Every wide board has one. */
static void test_slate_is_out_of_reach(void) {
  for (size_t size = 0; size < G_N_ELEMENTS(boards); size++) {
    g_autoptr(RkCanvas) canvas = rk_canvas_new(boards[size].width, boards[size].height);
    const RkStage stage = rk_weigh_stage(canvas, false);
    RkStage bay;
    if (!rk_stage_bay(&stage, 0, &bay)) {
      g_assert_cmpfloat(canvas->width / canvas->height, <, 1.6);
      continue;
    }
    for (int angle = 0; angle <= 90; angle += 15)
      rk_compose_slate(canvas, &bay, &(RkWeighCaption){.difference = "1,000,000"}, angle, false);
    g_autoptr(RkPicture) sweep = paint_sweep(boards[size], &stage, RK_ARM_LONGEST);
    assert_out_of_reach(canvas, &stage, sweep);
  }
}

static int count_pixels(RkPicture *picture, RkRect area, RkColor color) {
  int count = 0;
  for (int y = (int)area.y; y < area.y + area.height; y++)
    for (int x = (int)area.x; x < area.x + area.width; x++)
      count += rk_test_color_distance(rk_test_pixel(picture, x, y), color) < 0.02;
  return count;
}

static int count_contrasting(RkPicture *a, RkPicture *b, RkRect area) {
  int count = 0;
  for (int y = (int)area.y; y < area.y + area.height; y++)
    for (int x = (int)area.x; x < area.x + area.width; x++)
      count +=
          rk_color_contrast(rk_test_pixel(a, x, y), rk_test_pixel(b, x, y)) >= LEAST_SHAPE_CONTRAST;
  return count;
}

static RkPicture *paint_cabinet(const RkWeighings *seen, const RkPalette *palette) {
  g_autoptr(RkCanvas) canvas = compose_cabinet(boards[2], seen);
  return rk_test_paint(canvas, palette, NULL);
}

/* Each guess plainly takes away as much again as the first did. Only a loss brings the alarm. */
static void test_cabinet_counts_down_to_an_alarm(void) {
  const RkPalette palette = rk_test_palette(0);
  RkHighLow game = {55, {RK_HIGH_LOW_EXPERT}};
  g_autoptr(RkPicture) full = paint_cabinet(&game.seen, &palette);
  int one_weight = 0;
  for (int used = 1; used <= rk_high_low_allowance(game.seen.level); used++) {
    const RkMove move = rk_high_low_move(20 + used);
    rk_assert_refusal(rk_game_play(&rk_high_low_game, &game, &move), RK_OK);
    g_autoptr(RkPicture) picture = paint_cabinet(&game.seen, &palette);
    const bool lost = rk_weighings_left(&game.seen) == 0;
    const int gone = count_contrasting(full, picture, boards[2]);
    if (used == 1)
      one_weight = gone;
    g_assert_cmpint(one_weight, >, 20);
    g_assert_cmpfloat(gone, >, (used - 0.25) * one_weight);
    g_assert_true(lost || gone < (used + 0.25) * one_weight);
    g_assert_cmpint(count_pixels(picture, boards[2], rk_room_colors(&palette).alarm) > 1000, ==,
                    lost);
  }
}

/* The triangle has the angle, and the mark in its corner covers all of that and no more. */
static void test_slate_marks_the_angle(void) {
  const RkPalette palette = rk_test_palette(0);
  const RkStage bay = {{220, 310}, 2};
  for (int angle = 20; angle <= 60; angle += 20) {
    g_autoptr(RkCanvas) canvas = rk_canvas_new(440, 620);
    rk_compose_slate(canvas, &bay, &(RkWeighCaption){0}, angle, false);
    g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
    const RkRect box = rk_slate_triangle(&bay, angle);
    g_assert_cmpfloat_with_epsilon(atan2(box.height, box.width), rk_radians(angle), 1e-9);
    double lowest = 90;
    double highest = 0;
    for (int y = (int)box.y; y < box.y + box.height; y++)
      for (int x = (int)box.x; x < box.x + box.width; x++)
        if (count_pixels(picture, (RkRect){x, y, 1, 1}, rk_room_colors(&palette).angle_chalk) > 0) {
          const double degrees = atan2(box.y + box.height - y, x - box.x) / rk_radians(1);
          lowest = fmin(lowest, degrees);
          highest = fmax(highest, degrees);
        }
    g_assert_cmpfloat(lowest, <, 4);
    g_assert_cmpfloat_with_epsilon(highest, angle, 4);
  }
}

/* Where the weights are ruled out, the line still has an edge above and below. */
static void test_ruled_out_shows_in_high_contrast(void) {
  const RkHighLow game = played(55, (const int[]){40}, 1);
  for (int style = 0; style < RK_TEST_N_PALETTES; style++) {
    const RkPalette palette = rk_test_palette(style);
    if (!palette.high_contrast)
      continue;
    RkStage stage;
    g_autoptr(RkPicture) picture = paint_game(&game, style, &stage);
    const RkRect track = rk_number_line_track(&stage);
    const double x = rk_number_line_x(&stage, 23);
    const RkColor inside = rk_test_pixel(picture, x, rk_rect_center_y(track));
    const RkColor left =
        rk_test_pixel(picture, rk_number_line_x(&stage, 73), rk_rect_center_y(track));
    g_assert_cmpfloat(rk_color_contrast(left, inside), >=, LEAST_SHAPE_CONTRAST);
    for (int way = -1; way <= 1; way += 2) {
      double edge = 1;
      for (int distance = 0; distance < 0.75 * track.height; distance++)
        edge = fmax(
            edge, rk_color_contrast(
                      rk_test_pixel(picture, x, rk_rect_center_y(track) + way * distance), inside));
      g_assert_cmpfloat(edge, >=, 4.5);
    }
  }
}

static double share_in_colour(RkPicture *picture) {
  int n_opaque = 0;
  int n_coloured = 0;
  for (int y = 0; y < parts_board.height; y++)
    for (int x = 0; x < parts_board.width; x++) {
      const RkColor color = rk_test_pixel(picture, x, y);
      n_opaque += color.alpha == 1;
      n_coloured +=
          color.alpha == 1 && rk_test_color_distance(color, rk_color_grey(color, 1)) > 0.02;
    }
  g_assert_cmpint(n_opaque, >, 0);
  return (double)n_coloured / n_opaque;
}

static void test_past_the_limit_is_grey(void) {
  for (int left = 100; left <= 101; left++) {
    const RkScale scale = rk_scale_of_wholes(left, 0, 100);
    const RkWeighScene scene = rk_weigh_scene(&scale);
    g_autoptr(RkPicture) stand = paint_part(rk_compose_stand, &scene.scale);
    const double share = share_in_colour(stand);
    g_assert_cmpfloat(scene.scale.pose.angle, ==, -45);
    g_assert_true(left > 100 ? share < 0.01 : share > 0.3);
  }
}

static RkCanvas *compose_draft(RkRect board, int secret, int guess, RkHighLowDraft draft) {
  const RkHighLow game = played(secret, &guess, guess != 0);
  const RkHighLowScene scene = rk_high_low_scene(&game);
  RkCanvas *canvas = rk_canvas_new(board.width, board.height);
  rk_compose_high_low_draft(canvas, &scene, &draft);
  return canvas;
}

static void test_set_up_shows_only_a_chosen_weight(void) {
  g_autoptr(RkCanvas) light = compose_draft(boards[2], 10, 0, (RkHighLowDraft){0});
  g_autoptr(RkCanvas) heavy = compose_draft(boards[2], 99, 0, (RkHighLowDraft){0});
  g_autoptr(RkCanvas) chosen = compose_draft(boards[2], 99, 0, (RkHighLowDraft){99});
  g_assert_cmpfloat(area_to_paint(light, heavy), ==, 0);
  g_assert_cmpfloat(area_to_paint(heavy, chosen), >, 0);
  for (size_t size = 0; size < G_N_ELEMENTS(boards); size++)
    for (int secret = 10; secret <= 99; secret += 89) {
      g_autoptr(RkCanvas) canvas =
          compose_draft(boards[size], secret, 109 - secret, (RkHighLowDraft){secret, 1});
      rk_test_assert_spots(canvas, size == 2 ? 44 : 24);
    }
}

static void test_badges_keep_apart_and_keep_the_bounds(void) {
  int guesses[24];
  for (int i = 0; i < 24; i++)
    guesses[i] = i < 12 ? 21 - i : 34 - (i - 12);
  const RkHighLow game = played(22, guesses, G_N_ELEMENTS(guesses));
  for (size_t size = 0; size < G_N_ELEMENTS(boards); size++) {
    g_autoptr(RkCanvas) canvas = rk_canvas_new(boards[size].width, boards[size].height);
    const RkStage stage = rk_high_low_stage(canvas);
    const double width = RK_BADGE_SIZE * stage.zoom;
    RkBadge badges[RK_MAX_BADGES];
    const int count = rk_number_line_badges(&stage, &(RkNumberLine){game.seen}, badges);
    int n_bounds = 0;
    for (int i = 0; i < count; i++) {
      g_assert_cmpfloat(badges[i].x - (i > 0 ? badges[i - 1].x : -width / 2), >=, width);
      n_bounds += abs(badges[i].weight - 22) == 1;
      g_assert_cmpfloat(fabs(badges[i].x - rk_number_line_x(&stage, 22)), >, width / 2 + 4);
    }
    g_assert_cmpfloat(badges[count - 1].x + width / 2, <=, canvas->width);
    g_assert_cmpint(n_bounds, ==, 2);
    for (int weight = RK_LOWEST_WEIGHT; weight <= RK_HIGHEST_WEIGHT; weight++)
      g_assert_cmpint(rk_number_line_weight(&stage, rk_number_line_x(&stage, weight)), ==, weight);
  }
}

static void test_contrast(void) {
  for (int style = 0; style < RK_TEST_N_PALETTES; style++) {
    const RkPalette palette = rk_test_palette(style);
    const RkRoomColors room = rk_room_colors(&palette);
    const RkColor pairs[][2] = {
        {room.wall_ink, room.wall},     {room.wall_ink, room.wall_edge},
        {room.apron_ink, room.apron},   {room.ivory_ink, room.ivory},
        {room.enamel_ink, room.level},  {room.enamel_ink, room.tilted},
        {room.enamel_ink, room.alarm},  {room.enamel_ink, room.cursor},
        {room.range, room.groove},      {room.chalk, room.slate},
        {room.angle_chalk, room.slate}, {room.alarm_chalk, room.slate},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
      g_assert_cmpfloat(rk_color_contrast(pairs[i][0], pairs[i][1]), >=, 4.5);
    for (int i = 0; i < 2 * RK_N_METALS; i++) {
      const RkMetalColors metal = rk_metal_colors(&palette, (RkMetal)(i / 2), i % 2);
      g_assert_cmpfloat(rk_color_contrast(metal.ink, metal.body), >=, 4.5);
      g_assert_cmpfloat(rk_color_contrast(metal.ink, metal.light), >=, 4.5);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/swing/overshoots-and-settles", test_swing_overshoots_and_settles);
  g_test_add_func("/swing/new-weights", test_new_weights_never_jump_or_pass_the_stops);
  g_test_add_func("/scale/rigid-and-plumb", test_beam_is_rigid_and_pans_hang_plumb);
  g_test_add_func("/scale/nothing-collides", test_nothing_collides);
  g_test_add_func("/scale/nothing-leaves-the-board", test_nothing_leaves_the_board);
  g_test_add_func("/scale/past-the-limit-is-grey", test_past_the_limit_is_grey);
  g_test_add_func("/scale/contrast", test_contrast);
  g_test_add_func("/bare-scale/stops", test_a_bare_scale_keeps_to_its_stops);
  g_test_add_func("/bare-scale/leaves-room", test_a_bare_scale_leaves_room);
  g_test_add_func("/high-low/covered", test_a_covered_scale_only_tips);
  g_test_add_func("/high-low/hops", test_the_line_hops_once_for_each_mark);
  g_test_add_func("/high-low/one-off", test_one_off_does_not_look_like_balance);
  g_test_add_func("/high-low/secret", test_the_secret_does_not_show_before_a_guess);
  g_test_add_func("/high-low/only-the-tilt-tells", test_only_the_tilt_tells_of_the_secret);
  g_test_add_func("/high-low/a-guess-paints-little", test_a_guess_paints_little);
  g_test_add_func("/high-low/cabinet", test_cabinet_counts_down_to_an_alarm);
  g_test_add_func("/high-low/ruled-out", test_ruled_out_shows_in_high_contrast);
  g_test_add_func("/weigh/slate", test_slate_marks_the_angle);
  g_test_add_func("/room/cabinet-out-of-reach", test_cabinet_is_out_of_reach);
  g_test_add_func("/room/slate-out-of-reach", test_slate_is_out_of_reach);
  g_test_add_func("/scale/true-angle", test_beam_and_needle_show_the_true_angle);
  g_test_add_func("/high-low/set-up", test_set_up_shows_only_a_chosen_weight);
  g_test_add_func("/high-low/badges", test_badges_keep_apart_and_keep_the_bounds);
  return g_test_run();
}
