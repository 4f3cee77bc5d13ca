#include <math.h>
#include <string.h>

#include "draw/balance/cabinet.h"
#include "draw/balance/high-low-scene.h"
#include "draw/balance/parts.h"
#include "draw/balance/weigh-scene.h"
#include "draw/label.h"
#include "support/picture.h"
#include "support/refusals.h"

#define N_FRAMES 216

static const RkRect boards[] = {{0, 0, 338, 310},  {0, 0, 338, 700}, {0, 0, 676, 500},
                                {0, 0, 1000, 420}, {0, 0, 966, 510}, {0, 0, 990, 600},
                                {0, 0, 3800, 1850}};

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

static RkPicture *paint_part(void (*compose)(RkCanvas *, const RkStage *, const RkScaleScene *),
                             const RkScaleScene *scene) {
  const RkPalette palette = rk_test_palette(2);
  g_autoptr(RkCanvas) canvas = rk_canvas_new(560, 540);
  const RkStage stage = rk_weigh_stage(canvas);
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

static void test_nothing_leaves_the_board(void) {
  for (size_t size = 0; size < G_N_ELEMENTS(boards); size++)
    for (int i = 0; i < 12; i++) {
      const RkWeighScene scene = at_extreme(i);
      g_autoptr(RkCanvas) canvas = rk_canvas_new(boards[size].width, boards[size].height);
      const RkStage stage = rk_weigh_stage(canvas);
      rk_compose_dial(canvas, &stage, &scene.scale);
      rk_compose_pans(canvas, &stage, &scene.scale);
      for (guint layer = 0; layer < canvas->layers->len; layer++) {
        const RkRect bounds = g_array_index(canvas->layers, RkLayer, layer).bounds;
        g_assert_true(bounds.x >= -1 && bounds.x + bounds.width <= canvas->width + 1);
        g_assert_true(bounds.y >= 0 &&
                      bounds.y + bounds.height <= stage.pivot.y + RK_TABLE_BACK * stage.unit + 2);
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

static double lightness_at(RkPicture *picture, const RkStage *stage, double x, double y) {
  const RkRect spot = rk_stage_rect(stage, (RkRect){x, y});
  return rk_color_grey(rk_test_pixel(picture, spot.x, spot.y), 1).red;
}

/* Told by light and dark alone: = is dark in its middle row, and < and > are light at the tip. */
static void test_one_off_does_not_look_like_balance(void) {
  for (int style = 0; style < RK_TEST_N_PALETTES; style++)
    for (int guess = 54; guess <= 56; guess++) {
      const RkHighLow game = played(55, &guess, 1);
      RkStage stage;
      g_autoptr(RkPicture) picture = paint_game(&game, style, &stage);
      g_assert_cmpint(lightness_at(picture, &stage, -9, RK_SIGN_Y) > 0.7, ==, guess < 55);
      g_assert_cmpint(lightness_at(picture, &stage, 9, RK_SIGN_Y) > 0.7, ==, guess > 55);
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

static bool look_alike(const RkLayer *a, const RkLayer *b) {
  return a->paint == b->paint && a->bounds.width == b->bounds.width &&
         a->bounds.height == b->bounds.height && a->size == b->size &&
         (a->size == 0 || memcmp(a->data, b->data, a->size) == 0);
}

/* The pixels that a board has to paint to go from one picture to the next. */
static double area_to_paint(const RkCanvas *before, const RkCanvas *after) {
  double area = 0;
  for (guint i = 0; i < after->layers->len; i++) {
    bool kept = false;
    for (guint j = 0; j < before->layers->len; j++)
      kept = kept || look_alike(layer_at(after, i), layer_at(before, j));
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

static void assert_out_of_reach(const RkCanvas *furniture, const RkStage *stage, double arm) {
  for (int angle = -45; angle <= 45; angle += 3) {
    g_autoptr(RkCanvas) scale = rk_canvas_new(furniture->width, furniture->height);
    const RkScaleScene scene = {{angle, .sway = {-RK_MAX_SWAY, RK_MAX_SWAY}}, arm};
    rk_compose_dial(scale, stage, &scene);
    rk_compose_beam(scale, stage, &scene);
    const RkPoint pan = rk_stage_pan(&scene.pose, arm, 0);
    const RkRect bowl = rk_stage_rect(stage, rk_rect_around(pan.x, pan.y, 2 * RK_PAN_RADIUS, 50));
    for (guint i = 0; i < furniture->layers->len; i++) {
      const RkRect piece = layer_at(furniture, i)->bounds;
      g_assert_true(piece.x >= 0 && piece.y >= 0 && piece.y + piece.height <= stage->apron.y);
      g_assert_true(rk_rect_is_empty(rk_rect_intersect(piece, bowl)));
      for (guint j = 0; j < scale->layers->len; j++)
        g_assert_true(rk_rect_is_empty(rk_rect_intersect(
            piece, rk_rect_inset(layer_at(scale, j)->bounds, 6 * stage->unit, 6 * stage->unit))));
    }
  }
}

static void test_furniture_is_out_of_reach(void) {
  int n_slates = 0;
  for (size_t size = 0; size < G_N_ELEMENTS(boards); size++) {
    for (RkHighLowLevel level = 0; level < RK_N_HIGH_LOW_LEVELS; level++) {
      g_autoptr(RkCanvas) canvas = rk_canvas_new(boards[size].width, boards[size].height);
      const RkStage stage = rk_high_low_stage(canvas);
      rk_compose_cabinet(canvas, &stage, &(RkWeighings){level}, "Guesses");
      g_assert_cmpint(canvas->layers->len > (guint)rk_high_low_allowance(level), ==, size > 0);
      assert_out_of_reach(canvas, &stage, RK_ARM_USUAL);
    }
    g_autoptr(RkCanvas) canvas = rk_canvas_new(boards[size].width, boards[size].height);
    const RkStage stage = rk_weigh_stage(canvas);
    RkStage bay;
    if (!rk_stage_bay(&stage, 0, &bay))
      continue;
    n_slates++;
    for (int angle = 0; angle <= 90; angle += 15)
      rk_compose_slate(canvas, &bay, &(RkWeighCaption){.difference = "1,000,000"}, angle, false);
    assert_out_of_reach(canvas, &stage, RK_ARM_LONGEST);
  }
  g_assert_cmpint(n_slates, ==, 4);
}

static int count_pixels(RkPicture *picture, RkRect area, RkColor color) {
  int count = 0;
  for (int y = (int)area.y; y < area.y + area.height; y++)
    for (int x = (int)area.x; x < area.x + area.width; x++)
      count += rk_test_color_distance(rk_test_pixel(picture, x, y), color) < 0.02;
  return count;
}

static void test_cabinet_counts_down_to_a_red_plate(void) {
  const RkPalette palette = rk_test_palette(0);
  RkHighLow game = {55, {RK_HIGH_LOW_EXPERT}};
  for (int left = 3; left >= 0; left--) {
    const RkMove move = rk_high_low_move(20 + left);
    rk_assert_refusal(rk_game_play(&rk_high_low_game, &game, &move), RK_OK);
    g_autoptr(RkCanvas) canvas = rk_canvas_new(676, 500);
    const RkStage stage = rk_high_low_stage(canvas);
    rk_compose_cabinet(canvas, &stage, &game.seen, "");
    g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
    for (int i = 0; i < 4; i++) {
      const RkRect place = layer_at(canvas, 1 + (guint)i)->bounds;
      const RkColor middle =
          rk_test_pixel(picture, rk_rect_center_x(place), rk_rect_center_y(place));
      g_assert_cmpint(middle.red > 0.7, ==, i < left);
    }
    const int red =
        count_pixels(picture, layer_at(canvas, 0)->bounds, rk_room_colors(&palette).alarm);
    g_assert_cmpint(red > 1000, ==, left == 0);
  }
}

/* The marked sector has the triangle's angle, and so an area in step with it. */
static void test_slate_marks_the_angle(void) {
  const RkPalette palette = rk_test_palette(0);
  int areas[2];
  for (int i = 0; i < 2; i++) {
    g_autoptr(RkCanvas) canvas = rk_canvas_new(440, 620);
    rk_compose_slate(canvas, &(RkStage){{220, 310}, 2}, &(RkWeighCaption){0}, 22.5 * (i + 1),
                     false);
    g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
    areas[i] =
        count_pixels(picture, (RkRect){0, 160, 220, 200}, rk_room_colors(&palette).angle_chalk);
  }
  g_assert_cmpfloat_with_epsilon((double)areas[1] / areas[0], 2, 0.4);
}

static void test_ruled_out_shows_in_high_contrast(void) {
  const RkHighLow game = played(55, (const int[]){40}, 1);
  for (int style = 0; style < RK_TEST_N_PALETTES; style++) {
    if (!rk_test_palette(style).high_contrast)
      continue;
    RkStage stage;
    g_autoptr(RkPicture) picture = paint_game(&game, style, &stage);
    const RkRect across = {round(rk_number_line_x(&stage, 23)), stage.apron.y + 6, 1, 19};
    g_assert_cmpint(count_pixels(picture, across, rk_rgb(0xffffff)), ==, 2);
  }
}

static void test_past_the_limit_is_grey(void) {
  for (int left = 100; left <= 101; left++) {
    const RkScale scale = rk_scale_of_wholes(left, 0, 100);
    const RkWeighScene scene = rk_weigh_scene(&scale);
    g_autoptr(RkPicture) stand = paint_part(rk_compose_stand, &scene.scale);
    const RkColor pillar = rk_test_pixel(stand, 280, 320);
    g_assert_cmpfloat(scene.scale.pose.angle, ==, -45);
    g_assert_cmpfloat(pillar.alpha, ==, 1);
    g_assert_cmpint(pillar.red - pillar.blue<0.01, ==, left> 100);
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
  g_test_add_func("/high-low/one-off", test_one_off_does_not_look_like_balance);
  g_test_add_func("/high-low/secret", test_the_secret_does_not_show_before_a_guess);
  g_test_add_func("/high-low/only-the-tilt-tells", test_only_the_tilt_tells_of_the_secret);
  g_test_add_func("/high-low/a-guess-paints-little", test_a_guess_paints_little);
  g_test_add_func("/high-low/cabinet", test_cabinet_counts_down_to_a_red_plate);
  g_test_add_func("/high-low/ruled-out", test_ruled_out_shows_in_high_contrast);
  g_test_add_func("/weigh/slate", test_slate_marks_the_angle);
  g_test_add_func("/room/out-of-reach", test_furniture_is_out_of_reach);
  g_test_add_func("/high-low/badges", test_badges_keep_apart_and_keep_the_bounds);
  return g_test_run();
}
