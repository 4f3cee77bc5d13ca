/* Odd Coin's board at every size of game, on small and large canvases, all through a swing. */
#include <math.h>

#include "draw/coins/board.h"
#include "support/picture.h"

#define FRAMES_A_SECOND 60
#define TOUCH_SIZE 44

/* The board in a narrow window, with and without the coach; the same in the usual one; others. */
static const RkPoint sizes[] = {{344, 310}, {344, 400},  {676, 500}, {976, 510},
                                {560, 240}, {1900, 900}, {700, 1000}};

static RkCoinScene scene_with(int n_coins, int on_left, int on_right) {
  RkCoinScene scene = {
      .n_coins = n_coins, .n_lines = n_coins > 14 ? 5 : 3, .flaws = RK_FLAW_EITHER};
  for (int i = 0; i < on_left + on_right; i++)
    scene.pans.places[1 + i] = i < on_left ? RK_COIN_LEFT : RK_COIN_RIGHT;
  return scene;
}

static bool is_inside(RkRect inner, RkRect outer) {
  return rk_rect_equal(rk_rect_intersect(inner, outer), inner);
}

static bool meet(RkRect a, RkRect b) {
  return !rk_rect_is_empty(rk_rect_intersect(a, b));
}

/* Places are whole pixels, so coins that touch may share one. */
static void assert_apart(RkRect a, RkRect b) {
  const double distance =
      hypot(rk_rect_center_x(a) - rk_rect_center_x(b), rk_rect_center_y(a) - rk_rect_center_y(b));
  g_assert_cmpfloat(distance + 1, >=, (a.width + b.width) / 2);
}

static void assert_coins_are_clear(const RkCanvas *canvas, const RkCoinScene *scene) {
  const RkCoinLayout layout = rk_coin_layout(canvas, scene);
  RkRect squares[RK_MOST_COINS_SHOWN + 1];
  for (int coin = 1; coin <= scene->n_coins; coin++) {
    const RkCoinPlace place = scene->pans.places[coin];
    const RkRect square = squares[coin] = rk_coin_in_view(&layout, scene, coin);
    g_assert_true(is_inside(square, rk_canvas_bounds(canvas)));
    g_assert_true(is_inside(
        square, place == RK_COIN_OFF
                    ? layout.tray
                    : rk_bare_scale_space(&layout.scale, &scene->pose, place == RK_COIN_RIGHT)));
    g_assert_false(meet(square, layout.ledger) || meet(square, layout.naming));
    for (int other = 1; other < coin; other++)
      assert_apart(square, squares[other]);
  }
}

static void test_coins_fit_every_load(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(RkCanvas) canvas = rk_canvas_new(sizes[i].x, sizes[i].y);
    for (int n_coins = RK_FEWEST_SUSPECTS; n_coins <= RK_MOST_COINS_SHOWN; n_coins++)
      for (int on_left = 0; on_left <= MIN(n_coins, RK_MOST_ON_A_PAN); on_left++) {
        RkCoinScene scene = scene_with(n_coins, on_left, MIN(on_left, n_coins - on_left));
        scene.pose.angle = RK_BARE_STOP * (on_left % 3 - 1);
        assert_coins_are_clear(canvas, &scene);
      }
  }
}

/* From each tilt to each other, as undo can have it, and with a knock that no move gives. */
static void test_every_frame_of_a_swing(void) {
  g_autoptr(RkCanvas) canvas = rk_canvas_new(sizes[0].x, sizes[0].y);
  RkCoinScene scene = scene_with(14, 7, 7);
  for (int i = 0; i < 18; i++) {
    const RkSwing swing = {{rk_bare_scale_angle(i % 3 - 1), i < 9 ? 0 : 500},
                           rk_bare_scale_angle(i / 3 % 3 - 1),
                           RK_BARE_STOP};
    for (int frame = 0; frame <= RK_SWING_SECONDS * FRAMES_A_SECOND; frame++) {
      scene.pose = rk_swing_pose(&swing, frame / (RK_SWING_SECONDS * FRAMES_A_SECOND));
      g_assert_cmpfloat(fabs(scene.pose.angle), <=, MIN(RK_BARE_STOP, 45));
      assert_coins_are_clear(canvas, &scene);
    }
  }
}

static void test_scale_paints_on_no_furniture(void) {
  const RkPalette palette = rk_test_palette(0);
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
    for (int n_coins = 3; n_coins <= RK_MOST_COINS_SHOWN; n_coins += 19) {
      const RkCoinScene scene = scene_with(n_coins, 0, 0);
      g_autoptr(RkCanvas) canvas = rk_canvas_new(sizes[i].x, sizes[i].y);
      g_autoptr(RkPicture) blank = rk_test_paint(canvas, &palette, NULL);
      const RkCoinLayout layout = rk_coin_layout(canvas, &scene);
      for (int side = -1; side <= 1; side++)
        rk_compose_bare_scale(canvas, &layout.scale, &(RkBareScene){{side * RK_BARE_STOP}});
      g_autoptr(RkPicture) scale = rk_test_paint(canvas, &palette, NULL);
      g_assert_false(meet(layout.ledger, layout.naming) || meet(layout.naming, layout.tray));
      g_assert_cmpint(rk_test_count_differences(blank, scale, layout.ledger), ==, 0);
      g_assert_cmpint(rk_test_count_differences(blank, scale, layout.naming), ==, 0);
      g_assert_cmpint(rk_test_count_differences(blank, scale, layout.tray), ==, 0);
    }
}

/* Thirteen coins and the spare in a narrow window, and all in the usual one. */
static void test_touch_targets(void) {
  for (int i = 0; i < 4; i++)
    for (int n_coins = 3; n_coins <= (sizes[i].x < 360 ? 14 : RK_MOST_COINS_SHOWN); n_coins++) {
      const RkCoinScene scene = scene_with(n_coins, 0, 0);
      g_autoptr(RkCanvas) canvas = rk_canvas_new(sizes[i].x, sizes[i].y);
      rk_compose_coin_board(canvas, &scene);
      rk_test_assert_spots(canvas, TOUCH_SIZE);
    }
}

static void test_marks_differ_in_every_palette(void) {
  for (int i = 0; i < RK_TEST_N_PALETTES; i++) {
    const RkPalette palette = rk_test_palette(i);
    g_autoptr(RkPicture) previous = NULL;
    for (RkCoinMark mark = 0; mark < RK_N_COIN_MARKS; mark++) {
      RkCoinScene scene = scene_with(12, 4, 4);
      scene.pieces[1].mark = mark;
      g_autoptr(RkCanvas) canvas = rk_canvas_new(sizes[1].x, sizes[1].y);
      rk_compose_coin_board(canvas, &scene);
      g_autofree char *name = g_strdup_printf("odd-coin-%d", i);
      RkPicture *picture = rk_test_paint(canvas, &palette, name);
      const RkRect cell = rk_canvas_find_spot(canvas, 1)->bounds;
      g_assert_true(previous == NULL || rk_test_count_differences(previous, picture, cell) > 50);
      g_clear_pointer(&previous, cairo_surface_destroy);
      previous = picture;
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/coin-board/coins-fit-every-load", test_coins_fit_every_load);
  g_test_add_func("/coin-board/every-frame-of-a-swing", test_every_frame_of_a_swing);
  g_test_add_func("/coin-board/scale-paints-on-no-furniture", test_scale_paints_on_no_furniture);
  g_test_add_func("/coin-board/touch-targets", test_touch_targets);
  g_test_add_func("/coin-board/marks-differ", test_marks_differ_in_every_palette);
  return g_test_run();
}
