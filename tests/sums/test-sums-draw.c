#include "draw/sums/clears-scene.h"
#include "draw/sums/furniture.h"
#include "draw/sums/sums-scene.h"
#include "support/picture.h"
#include "support/refusals.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkSumTable, rk_sum_table_free)

static const struct {
  double width, height, least_spot;
} boards[] = {{338, 290, 18}, {338, 700, 24}, {966, 448, 44}, {1000, 368, 24}, {3800, 1700, 44}};

static RkSumTable *table_of(const char *typed) {
  const RkTypedList list = rk_typed_list(rk_span(typed), RK_HABIT_POINT);
  rk_assert_refusal(list.refusal, RK_OK);
  const RkAddends addends = rk_addends(list.numbers, list.count);
  return rk_sum_table_new(&addends);
}

static void test_everything_fits(void) {
  static const char *const lists[] = {"", "0", "1 2 3 4 5", "-99999999999.999999 0.000001 7",
                                      "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20"};
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
    g_autoptr(RkSumTable) table = table_of(lists[i]);
    const RkSumsScene scene = {table, table->n_sums / 2, .hovered = RK_NO_SPOT, .growth = 1};
    for (size_t size = 0; size < G_N_ELEMENTS(boards); size++) {
      g_autoptr(RkCanvas) canvas = rk_canvas_new(boards[size].width, boards[size].height);
      rk_compose_sums(canvas, &scene);
      rk_test_assert_spots(canvas, boards[size].least_spot);
      g_assert_true(table->n_sums == 0 ||
                    (rk_canvas_find_spot(canvas, RK_SUMS_SPOT_SUM + scene.chosen) != NULL &&
                     rk_canvas_find_spot(canvas, RK_SUMS_SPOT_CHOICE + scene.chosen) != NULL));
    }
  }
}

static void test_pages_cover_every_sum(void) {
  g_autoptr(RkSumTable) table = table_of("1 2 3 4 5 6 7 8 9");
  g_autoptr(RkCanvas) canvas = rk_canvas_new(338, 290);
  const RkSumsLayout layout = rk_sums_layout(canvas, table);
  for (int next = 0; next < table->n_sums;) {
    const RkSumsPage page = rk_sums_page(&layout, table, next);
    g_assert_true(page.first == next && page.end > next);
    const RkSumsPage ways = rk_choices_page(&layout, table, next);
    g_assert_cmpint(table->sums[ways.lowest], ==, table->sums[ways.limit - 1]);
    next = page.end;
  }
}

static void test_pointing_at_the_chart(void) {
  g_autoptr(RkSumTable) table = table_of("1 9");
  g_autoptr(RkCanvas) canvas = rk_canvas_new(966, 448);
  const RkSumsLayout layout = rk_sums_layout(canvas, table);
  static const int nearest[] = {1, 1, 1, 1, 1, 9, 9, 9, 9, 9, 10, 10};
  for (int bar = -1; bar <= 10; bar++) {
    const double x = layout.chart.x + (bar + 0.5) * layout.chart.width / 10;
    g_assert_cmpint(table->sums[rk_sums_layout_sum_at(&layout, table, x)], ==,
                    nearest[bar + 1] * RK_DECIMAL_ONE);
  }
}

static void test_the_chosen_numbers_light_up(void) {
  g_autoptr(RkSumTable) table = table_of("2 3 5");
  const RkPalette palette = rk_test_palette(0);
  g_autoptr(RkCanvas) canvas = rk_canvas_new(966, 448);
  rk_compose_sums(canvas, &(RkSumsScene){table, 4, .hovered = RK_NO_SPOT, .growth = 1});
  g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, "sums");
  for (int i = 0; i < 3; i++) {
    const RkRect tile = rk_canvas_find_spot(canvas, RK_SUMS_SPOT_TILE + i)->bounds;
    const RkColor face = rk_test_pixel(picture, tile.x + 8, rk_rect_center_y(tile));
    g_assert_cmpint(face.red - face.blue > 0.3, ==, i != 1); /* 7 is 2 + 5 */
  }
}

static void test_a_rod_is_cut_as_its_numbers_are(void) {
  g_autoptr(RkSumTable) table = table_of("1 3");
  const RkPalette palette = rk_test_palette(0);
  const RkColor ink = rk_sums_colors(&palette).inks[RK_FACE_CHOSEN];
  g_autoptr(RkCanvas) canvas = rk_canvas_new(966, 448);
  rk_compose_sums(canvas, &(RkSumsScene){table, 2, .hovered = RK_NO_SPOT, .growth = 1});
  g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
  const RkRect rod = g_array_index(canvas->layers, RkLayer, canvas->layers->len - 1).bounds;
  for (int eighth = 1; eighth < 8; eighth++) {
    const RkColor color =
        rk_test_pixel(picture, rod.x + rod.width * eighth / 8 - 1, rk_rect_center_y(rod));
    g_assert_cmpint(rk_test_color_distance(color, ink) < 0.1, ==, eighth != 2);
  }
}

static void test_clears(void) {
  g_autofree char *twelve = rk_clears_text(rk_tiles_up_to(9), 12, " ");
  g_assert_nonnull(strstr(twelve, "1+2+4+5"));
  const RkPalette palette = rk_test_palette(1);
  for (size_t size = 0; size + 1 < G_N_ELEMENTS(boards); size++) {
    const RkClearsScene scene = {rk_tile(4) | rk_tile(12), 12,        0, RK_NO_SPOT,
                                 {"a", "b", "c", "d"},     "bad roll"};
    g_autoptr(RkCanvas) canvas = rk_canvas_new(boards[size].width, boards[size].height);
    rk_compose_clears(canvas, &scene);
    rk_test_assert_spots(canvas, boards[size].least_spot);
    G_GNUC_UNUSED g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
    const RkRect last = rk_canvas_find_spot(canvas, RK_CLEARS_SPOT_TOTAL + 12)->bounds;
    g_assert_true(last.x + last.width <= canvas->width && last.y + last.height <= canvas->height);
  }
}

static void test_contrast(void) {
  for (int style = 0; style < RK_TEST_N_PALETTES; style++) {
    const RkPalette palette = rk_test_palette(style);
    const RkSumsColors colors = rk_sums_colors(&palette);
    for (int face = 0; face < RK_N_FACES; face++)
      g_assert_cmpfloat(rk_color_contrast(colors.inks[face], colors.fills[face]), >=, 4.5);
    const RkColor grounds[] = {colors.backdrop, colors.fills[RK_FACE_CARD],
                               colors.fills[RK_FACE_PLAIN]};
    for (size_t i = 0; i < G_N_ELEMENTS(grounds); i++) {
      g_assert_cmpfloat(rk_color_contrast(colors.text, grounds[i]), >=, 4.5);
      g_assert_cmpfloat(rk_color_contrast(colors.dim_text, grounds[i]), >=, 4.5);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sums/draw/everything-fits", test_everything_fits);
  g_test_add_func("/sums/draw/pages", test_pages_cover_every_sum);
  g_test_add_func("/sums/draw/chart", test_pointing_at_the_chart);
  g_test_add_func("/sums/draw/lit-numbers", test_the_chosen_numbers_light_up);
  g_test_add_func("/sums/draw/clears", test_clears);
  g_test_add_func("/sums/draw/rods", test_a_rod_is_cut_as_its_numbers_are);
  g_test_add_func("/sums/draw/contrast", test_contrast);
  return g_test_run();
}
