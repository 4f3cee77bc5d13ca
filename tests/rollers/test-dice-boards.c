/* The painters of the dice games. */
#include <math.h>
#include <string.h>

#include "draw/rollers/box.h"
#include "draw/rollers/die.h"
#include "draw/rollers/stage.h"
#include "draw/rollers/trim.h"
#include "support/picture.h"

/* The board in a 1000 × 680 window, with the coach open. */
#define WIDTH 664
#define HEIGHT 500

static const RkRect sizes[] = {
    {0, 0, 338, 300},  {0, 0, 338, 340}, {0, 0, 338, 700},      {0, 0, 520, 480},
    {0, 0, 1000, 420}, {0, 0, 700, 170}, {0, 0, WIDTH, HEIGHT}, {0, 0, 3800, 1960},
};

static RkRackScene sample_rack(int n_tiles) {
  return (RkRackScene){
      .standing = rk_tiles_up_to(n_tiles) & ~rk_tile(4),
      .dull = rk_tile(9),
      .picked = rk_tile(6),
      .hovered = RK_NO_SPOT,
      .roll = {3, 5},
      .total = 8,
      .caption = "Make the total",
  };
}

static RkStageScene sample_stage(void) {
  return (RkStageScene){
      .rack = sample_rack(RK_BOARD_TILES),
      .layout = {2, 9, 5, 6, 1, 8, 4, 7, 3},
      .plaques = {{"Canoe", "$900", RK_PLAQUE_HOT}, {"Safari", "$4,000"}, {"Piano", "$1,800"}},
      .n_plaques = RK_COLUMNS,
      .podiums = {{"You", "$0", .insurance = "Insurance", .markers = 1, .has_games = true},
                  {"Computer", "$0", .insurance = "Insurance", .has_games = true}},
  };
}

static RkStageScene sample_race(void) {
  RkStageScene scene = sample_stage();
  scene.quiz = (RkQuiz){"What is 7 × 8?", {"54", "56", "63"}, .clock_left = 0.5};
  scene.podiums[0].buzzer = "S";
  scene.podiums[1].buzzer = "L";
  return scene;
}

static RkCanvas *stage(const RkStageScene *scene, double width, double height) {
  RkCanvas *canvas = rk_canvas_new(width, height);
  rk_compose_stage(canvas, scene);
  return canvas;
}

static RkCanvas *box(int n_tiles, double width, double height) {
  RkBoxScene scene = {sample_rack(n_tiles), n_tiles, 2, {{"Ann", "12", true}, {"Bo", "–"}}};
  scene.rack.call = "One Die";
  RkCanvas *canvas = rk_canvas_new(width, height);
  rk_compose_box(canvas, &scene);
  return canvas;
}

static RkRect spot(const RkCanvas *canvas, int id) {
  const RkSpot *found = rk_canvas_find_spot(canvas, id);
  g_assert_nonnull(found);
  return found->bounds;
}

static void test_spots_fit(void) {
  RkStageScene ready = sample_stage();
  const RkStageScene race = sample_race();
  ready.rack.call = "Toss-Up";
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    const double width = sizes[i].width;
    const double height = sizes[i].height;
    RkCanvas *canvases[] = {stage(&ready, width, height), stage(&race, width, height),
                            box(9, width, height), box(12, width, height)};
    for (size_t k = 0; k < G_N_ELEMENTS(canvases); k++) {
      rk_test_assert_spots(canvases[k], width >= WIDTH && height >= HEIGHT ? 44
                                        : height >= 300                    ? 24
                                                                           : 8);
      rk_canvas_free(canvases[k]);
    }
  }
}

static void test_columns_stand_under_their_prizes(void) {
  const RkStageScene scene = sample_stage();
  g_autoptr(RkCanvas) canvas = stage(&scene, WIDTH, HEIGHT);
  for (int i = 0; i < RK_BOARD_TILES; i++) {
    const RkRect plaque = spot(canvas, RK_DICE_SPOT_PLAQUE + i % RK_COLUMNS);
    const RkRect tile = spot(canvas, scene.layout[i]);
    g_assert_cmpfloat_with_epsilon(rk_rect_center_x(tile), rk_rect_center_x(plaque), 1);
    g_assert_cmpfloat(tile.y, >, plaque.y + plaque.height);
  }
}

static void test_text_contrast(void) {
  static const RkMaterialName grounds[] = {RK_MATERIAL_SOCKET, RK_MATERIAL_PANEL, RK_MATERIAL_RED,
                                           RK_MATERIAL_FELT};
  for (int i = 0; i < RK_TEST_N_PALETTES; i++) {
    const RkPalette palette = rk_test_palette(i);
    const double least = palette.high_contrast ? 7 : 4.5;
    for (int name = 0; name < RK_N_MATERIALS; name++) {
      const RkMaterial material = rk_material(&palette, (RkMaterialName)name);
      g_assert_cmpfloat(rk_color_contrast(material.ink, material.top), >=, least);
      g_assert_cmpfloat(rk_color_contrast(material.ink, material.bottom), >=, least);
    }
    for (size_t k = 0; k < G_N_ELEMENTS(grounds); k++) {
      const RkColor lightest = rk_material(&palette, grounds[k]).top;
      g_assert_cmpfloat(rk_color_contrast(rk_gold_ink(), lightest), >=, least);
      g_assert_cmpfloat(rk_color_contrast(rk_soft_ink(&palette), lightest), >=, least);
    }
  }
}

static RkColor tile_color(RkPicture *picture, const RkCanvas *canvas, int number) {
  const RkRect rect = spot(canvas, number);
  return rk_test_pixel(picture, rect.x + rect.width * 0.12, rk_rect_center_y(rect));
}

/* Lightness and shape tell the tiles apart, for a player who sees no hues. */
static void test_meaning_without_colour(void) {
  RkStageScene scene = sample_stage();
  for (int i = 0; i < RK_TEST_N_PALETTES; i++) {
    const RkPalette palette = rk_test_palette(i);
    RkCanvas *canvases[] = {stage(&scene, WIDTH, HEIGHT), box(9, WIDTH, HEIGHT)};
    for (size_t k = 0; k < G_N_ELEMENTS(canvases); k++) {
      g_autoptr(RkCanvas) canvas = canvases[k];
      g_autofree char *name = g_strdup_printf("dice-%s-%d", k == 0 ? "stage" : "box", i);
      g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, name);
      const RkColor bright = tile_color(picture, canvas, 2);
      g_assert_cmpfloat(rk_color_contrast(bright, tile_color(picture, canvas, 9)), >, 3);
      g_assert_cmpfloat(rk_color_contrast(bright, tile_color(picture, canvas, 4)), >, 7);

      const RkRect picked = spot(canvas, 6);
      const double side = fmin(picked.width, picked.height);
      const RkColor tick =
          rk_test_pixel(picture, picked.x + picked.width - side * 0.165, picked.y + side * 0.135);
      g_assert_cmpfloat(rk_color_contrast(tick, tile_color(picture, canvas, 6)), >, 3);
    }
  }
}

static void test_die_shows_its_value(void) {
  const RkPalette palette = rk_test_palette(0);
  for (int value = 1; value <= RK_DIE_FACES; value++) {
    g_autoptr(RkCanvas) canvas = rk_canvas_new(400, 400);
    rk_compose_die(canvas, &(RkDie){.value = value}, 200, 200, 200);
    g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
    int pips = 0;
    for (int row = -1; row <= 1; row++)
      for (int column = -1; column <= 1; column++)
        pips += rk_test_pixel(picture, 200 + column * 50, 171 + row * 48).green > 0.9;
    g_assert_cmpint(pips, ==, value);
  }
}

static void test_die_is_never_cut_off(void) {
  const RkPalette palette = rk_test_palette(0);
  for (int i = 0; i < 60; i++) {
    const RkDie die = {1 + i % RK_DIE_FACES, .yaw = i * 0.7, .roll = i * 0.31, .heading = i * 0.17};
    g_autoptr(RkCanvas) canvas = rk_canvas_new(200, 200);
    rk_compose_die(canvas, &die, 100, 100, 100);
    g_array_remove_index(canvas->layers, 0); /* the shadow */
    const RkRect bounds = g_array_index(canvas->layers, RkLayer, 0).bounds;
    g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
    const RkColor outside = rk_test_pixel(picture, 1, 1);
    g_assert_cmpfloat(rk_test_color_distance(rk_test_pixel(picture, 100, 100), outside), >, 0.01);
    for (int along = 0; along < bounds.width; along++) {
      const RkColor top = rk_test_pixel(picture, bounds.x + along, bounds.y);
      const RkColor left = rk_test_pixel(picture, bounds.x, bounds.y + along);
      g_assert_cmpfloat(rk_test_color_distance(top, outside), <, 0.01);
      g_assert_cmpfloat(rk_test_color_distance(left, outside), <, 0.01);
    }
  }
}

static double repainted_share(const RkCanvas *before, const RkCanvas *after) {
  double area = 0;
  for (guint i = 0; i < after->layers->len; i++) {
    const RkLayer *layer = &g_array_index(after->layers, RkLayer, i);
    gboolean is_kept = FALSE;
    for (guint k = 0; k < before->layers->len && !is_kept; k++) {
      const RkLayer *old = &g_array_index(before->layers, RkLayer, k);
      is_kept = old->paint == layer->paint && old->bounds.width == layer->bounds.width &&
                (layer->size == 0 || memcmp(old->data, layer->data, layer->size) == 0);
    }
    area += is_kept ? 0 : layer->bounds.width * layer->bounds.height;
  }
  return area / (after->width * after->height);
}

static void test_motion_repaints_little(void) {
  const RkPalette palette = rk_test_palette(0);
  RkStageScene scene = sample_stage();
  g_autoptr(RkCanvas) still = stage(&scene, WIDTH, HEIGHT);
  g_autoptr(RkCanvas) again = stage(&scene, WIDTH, HEIGHT);
  g_assert_cmpfloat(repainted_share(still, again), ==, 0);

  scene.rack.flipping = rk_tile(4);
  for (int frame = 1; frame < 20; frame++) {
    scene.rack.tumble_left = scene.rack.flip_left = frame / 20.0;
    g_autoptr(RkCanvas) moving = stage(&scene, WIDTH, HEIGHT);
    G_GNUC_UNUSED g_autoptr(RkPicture) picture = rk_test_paint(moving, &palette, NULL);
    g_assert_cmpfloat(repainted_share(still, moving), >, 0);
    g_assert_cmpfloat(repainted_share(still, moving), <, 0.2);
  }
}

static void test_long_texts_stay_on_their_plaques(void) {
  const RkPalette palette = rk_test_palette(0);
  RkStageScene scene = sample_stage();
  g_autoptr(RkCanvas) plain = stage(&scene, 338, 340);
  scene.plaques[1].title = "Donaudampfschifffahrtsgesellschaftskreuzfahrt <b>&%s";
  g_autoptr(RkCanvas) wordy = stage(&scene, 338, 340);
  g_autoptr(RkPicture) a = rk_test_paint(plain, &palette, "dice-narrow");
  g_autoptr(RkPicture) b = rk_test_paint(wordy, &palette, NULL);
  const int changed = rk_test_count_differences(a, b, rk_canvas_bounds(plain));
  const RkRect inside = rk_rect_inset(spot(plain, RK_DICE_SPOT_PLAQUE + 1), 2, 1);
  g_assert_cmpint(changed, >, 0);
  g_assert_cmpint(rk_test_count_differences(a, b, inside), ==, changed);
}

static void test_any_size_and_moment_paints(void) {
  const RkPalette palette = rk_test_palette(1);
  for (int i = 0; i <= 40; i++) {
    const double t = i % 11 / 10.0;
    RkStageScene scene = sample_race();
    scene.banner = (RkBanner){"Jackpot!", "$10,000", .entry_left = t, .exit = i % 2 * t};
    scene.coin_left = scene.chase_left = scene.quiz.lowered = scene.rack.shake_left = t;
    g_autoptr(RkCanvas) first = stage(&scene, 1 + i * i / 3.0, 1 + i * 37 % 300);
    g_autoptr(RkCanvas) second = box(12, first->width, first->height);
    G_GNUC_UNUSED g_autoptr(RkPicture) a = rk_test_paint(first, &palette, NULL);
    G_GNUC_UNUSED g_autoptr(RkPicture) b = rk_test_paint(second, &palette, NULL);
    g_assert_nonnull(rk_canvas_find_spot(second, 12));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/draw/spots-fit", test_spots_fit);
  g_test_add_func("/dice/draw/columns", test_columns_stand_under_their_prizes);
  g_test_add_func("/dice/draw/text-contrast", test_text_contrast);
  g_test_add_func("/dice/draw/meaning-without-colour", test_meaning_without_colour);
  g_test_add_func("/dice/draw/die-shows-its-value", test_die_shows_its_value);
  g_test_add_func("/dice/draw/die-is-never-cut-off", test_die_is_never_cut_off);
  g_test_add_func("/dice/draw/motion-repaints-little", test_motion_repaints_little);
  g_test_add_func("/dice/draw/long-texts", test_long_texts_stay_on_their_plaques);
  g_test_add_func("/dice/draw/any-size-and-moment", test_any_size_and_moment_paints);
  return g_test_run();
}
