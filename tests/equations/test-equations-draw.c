#include <math.h>

#include "draw/equations/board.h"
#include "draw/equations/layout.h"
#include "support/picture.h"
#include "support/play.h"
#include "support/refusals.h"

#define N_FRAMES 12

/* The usual board, that beside the coach, those of narrow windows, and a large one. */
static const RkPoint sizes[] = {{976, 515}, {676, 515}, {336, 440}, {336, 310}, {1900, 900}};

static RkEquations generated(int level, guint64 seed) {
  g_autofree char *rules = g_strdup_printf("level=%d", level + 1);
  g_autoptr(RkRecord) record = rk_test_start_game(&rk_equations_game, rules, seed);
  return *(const RkEquations *)record->state;
}

static void play(RkEquations *game, RkOperation operation) {
  const RkMove move = rk_equations_move(operation);
  rk_assert_refusal(rk_game_play(&rk_equations_game, game, &move), RK_OK);
}

/* With as many pieces as the pans can hold. */
static RkEquations crowded(int level) {
  RkEquations game = generated(level, 1);
  for (int scale = 0; scale < game.seen.system.count; scale++) {
    const int y = game.seen.system.count > 1 ? RK_MOST_BOXES : 0;
    game.seen.system.equations[scale] =
        (RkEquation){{{{RK_MOST_BOXES, y, -RK_MOST_BALLOONS}}, {{RK_MOST_BOXES, y, 99}}}};
  }
  return game;
}

static void assert_inside(RkRect inner, RkRect outer) {
  g_assert_true(rk_rect_equal(rk_rect_intersect(inner, rk_rect_inset(outer, -1, -1)), inner));
}

static void assert_apart(const RkRect *rects, int count) {
  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++)
      g_assert_true(rk_rect_is_empty(rk_rect_intersect(rects[i], rects[j])));
}

static void check_pan(const RkEquationsLayout *layout, const RkEquationsScene *scene, int scale,
                      int side) {
  const RkPiles piles = rk_equations_piles(layout, scene, scale, side);
  RkExpression shown = {0};
  RkRect pieces[RK_MOST_PIECES];
  for (int i = 0; i < piles.count; i++) {
    const RkHandful worth = rk_piece_worth(piles.pieces[i].kind);
    shown.terms[worth.term] += worth.amount;
    pieces[i] = piles.pieces[i].bounds;
    assert_inside(pieces[i], layout->stations[scale].spaces[side]);
  }
  assert_apart(pieces, piles.count);
  g_assert_cmpmem(&shown, sizeof shown, &scene->game.seen.system.equations[scale].sides[side],
                  sizeof shown);
}

static void check_frame(RkPoint size, const RkEquationsScene *scene) {
  g_autoptr(RkCanvas) canvas = rk_canvas_new(size.x, size.y);
  const RkEquationsLayout layout = rk_equations_layout(canvas, scene);
  RkRect parts[32] = {layout.tally};
  int count = 1;
  for (int scale = 0; scale < layout.count; scale++) {
    const RkStation *station = &layout.stations[scale];
    g_assert_cmpfloat(fabs(scene->poses[scale].angle), <=, RK_SCALE_LIMIT);
    for (int side = 0; side < 2; side++) {
      check_pan(&layout, scene, scale, side);
      parts[count++] = station->targets[side];
    }
    parts[count++] = rk_rect_snap(rk_scale_scene_sign(&station->scale.stage));
    parts[count++] = station->swap;
    parts[count++] = station->slate;
    parts[count++] = station->split;
  }
  for (RkPieceKind kind = 0; kind < RK_N_PIECE_KINDS; kind++)
    parts[count++] = layout.supplies[kind];
  assert_apart(parts, count);
  for (int i = 0; i < count; i++)
    assert_inside(parts[i], rk_canvas_bounds(canvas));
}

/* From resting on one side to the other, which is the wildest swing that a move can give. */
static void check_swing(RkPoint size, const RkEquations *game) {
  RkEquationsScene scene = rk_equations_scene(game);
  const RkSwing swing = {{.angle = RK_BARE_TILT}, -RK_BARE_TILT, RK_BARE_STOP};
  for (int frame = 0; frame <= N_FRAMES; frame++) {
    scene.poses[0] = scene.poses[1] = rk_swing_pose(&swing, 0.4 * frame / N_FRAMES);
    scene.poses[1].angle *= frame % 2 == 0 ? 1 : -1;
    check_frame(size, &scene);
  }
  scene.poses[0].angle = scene.poses[1].angle = RK_BARE_STOP;
  check_frame(size, &scene);
}

static void test_nothing_collides(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    for (int level = 0; level < RK_N_EQUATIONS_LEVELS; level++) {
      const RkEquations full = crowded(level);
      check_swing(sizes[i], &full);
      for (guint64 seed = 0; seed < 6; seed++) {
        RkEquations game = generated(level, seed);
        RkSolvingPlan plan;
        g_assert_true(rk_equations_advise(&game.seen, &plan));
        for (int step = 0; step < plan.n_steps; step++) {
          check_swing(sizes[i], &game);
          play(&game, plan.steps[step]);
        }
      }
    }
  }
}

static void test_beam_shows_the_truth(void) {
  for (int amount = -RK_MOST_BALLOONS; amount < 80; amount++) {
    RkEquations game = generated(RK_EQUATIONS_ONE_STEP, 1);
    if (amount != 0)
      play(&game, (RkOperation){RK_OPERATOR_ADD, 0, RK_ON_RIGHT, RK_TERM_UNITS, amount});
    const double angle = rk_equations_rest_angle(&game, 0);
    g_assert_cmpfloat(fabs(angle), <=, RK_BARE_TILT);
    g_assert_true(amount == 0 ? angle == 0 : angle * amount > 0 && fabs(angle) > 3);
  }
}

static void test_targets(void) {
  for (int i = 0; i < 10 * RK_N_EQUATIONS_LEVELS; i++) {
    const RkEquations game = generated(i % RK_N_EQUATIONS_LEVELS, (guint64)i);
    const RkEquationsScene scene = rk_equations_scene(&game);
    for (size_t size = 0; size < 3; size++) {
      g_autoptr(RkCanvas) canvas = rk_canvas_new(sizes[size].x, sizes[size].y);
      rk_compose_equations(canvas, &scene);
      rk_test_assert_spots(canvas, size < 2 ? 44 : 30);
    }
  }
}

static RkPicture *paint(const RkEquationsScene *scene, int palette, const char *name) {
  g_autoptr(RkCanvas) canvas = rk_canvas_new(sizes[2].x, sizes[2].y);
  const RkPalette colors = rk_test_palette(palette);
  rk_compose_equations(canvas, scene);
  return rk_test_paint(canvas, &colors, name);
}

static void test_the_box_opens(void) {
  RkEquations game = generated(RK_EQUATIONS_ONE_STEP, 1);
  RkSolvingPlan plan;
  g_assert_true(rk_equations_advise(&game.seen, &plan));
  play(&game, plan.steps[0]);
  RkEquationsScene scene = rk_equations_scene(&game);
  for (int palette = 0; palette < RK_TEST_N_PALETTES; palette++) {
    g_autofree char *name = g_strdup_printf("equations-open-%d", palette);
    scene.opening = 0;
    g_autoptr(RkPicture) shut = paint(&scene, palette, NULL);
    scene.opening = 1;
    g_autoptr(RkPicture) open = paint(&scene, palette, name);
    g_assert_cmpint(rk_test_worst_difference(shut, open), >, 100);
  }
}

static void test_every_moment_paints(void) {
  const RkEquations full = crowded(RK_EQUATIONS_TWO_SCALES);
  RkEquationsScene scene = rk_equations_scene(&full);
  scene.before = full.puzzle;
  scene.carrying = (RkCarrying){{RK_TERM_UNITS, -3}, {100, 100}, {RK_PART_SUPPLY}};
  for (int frame = 0; frame <= 5; frame++) {
    g_autofree char *name = g_strdup_printf("equations-change-%d", frame);
    scene.change = frame / 5.0;
    g_autoptr(RkPicture) picture = paint(&scene, frame % RK_TEST_N_PALETTES, name);
    g_assert_cmpfloat(rk_test_pixel(picture, 100, 100).alpha, ==, 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/equations-draw/nothing-collides", test_nothing_collides);
  g_test_add_func("/equations-draw/beam-shows-the-truth", test_beam_shows_the_truth);
  g_test_add_func("/equations-draw/targets", test_targets);
  g_test_add_func("/equations-draw/the-box-opens", test_the_box_opens);
  g_test_add_func("/equations-draw/every-moment-paints", test_every_moment_paints);
  return g_test_run();
}
