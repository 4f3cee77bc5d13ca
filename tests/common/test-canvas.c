#include "draw/backdrop.h"
#include "draw/bar-chart.h"
#include "draw/confetti.h"
#include "draw/ease.h"
#include "draw/export.h"
#include "draw/label.h"
#include "draw/line-chart.h"
#include "draw/shapes.h"
#include "draw/sprites.h"
#include "model/rng.h"
#include "support/picture.h"

static void paint_flood(cairo_t *cr, double width, double height, const RkPalette *palette,
                        const void *color) {
  rk_set_color(cr, *(const RkColor *)color);
  cairo_paint(cr);
}

static void assert_pixel(RkPicture *picture, double x, double y, RkColor color) {
  g_assert_cmpfloat(rk_test_color_distance(rk_test_pixel(picture, x, y), color), <, 0.01);
}

static void test_layers_stack_and_clip(void) {
  const RkPalette palette = rk_test_palette(0);
  const RkColor red = rk_rgb(0xff0000);
  const RkColor blue = rk_rgb(0x0000ff);
  g_autoptr(RkCanvas) canvas = rk_canvas_new(100, 100);
  RK_CANVAS_ADD(canvas, ((RkRect){0, 0, 60, 60}), paint_flood, &red);
  canvas->clip = (RkRect){0, 0, 100, 50};
  RK_CANVAS_ADD(canvas, ((RkRect){40, 40, 40, 40}), paint_flood, &blue);
  RK_CANVAS_ADD(canvas, ((RkRect){0, 70, 10, 10}), paint_flood, &blue);
  rk_canvas_add_spot(canvas, 7, RK_SPOT_ROUND, (RkRect){40, 40, 40, 40});

  g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
  g_assert_cmpuint(canvas->layers->len, ==, 2);
  assert_pixel(picture, 45, 45, blue);
  assert_pixel(picture, 45, 55, red);
  assert_pixel(picture, 70, 70, rk_rgba(0, 0));
  g_assert_cmpint(rk_canvas_spot_at(canvas, 45, 45), ==, 7);
  g_assert_cmpint(rk_canvas_spot_at(canvas, 45, 55), ==, RK_NO_SPOT);
}

static void test_backdrop_is_one_layer_under_the_rest(void) {
  const RkPalette palette = rk_test_palette(0);
  const RkColor colors[] = {RK_RGB(0xff0000), RK_RGB(0x00ff00), RK_RGB(0x0000ff)};
  g_autoptr(RkCanvas) canvas = rk_canvas_new(100, 100);
  rk_backdrop_add(canvas, (RkRect){0, 0, 60, 60}, paint_flood, &colors[0], sizeof colors[0]);
  RK_CANVAS_ADD(canvas, ((RkRect){40, 40, 10, 10}), paint_flood, &colors[1]);
  rk_backdrop_add(canvas, (RkRect){30, 30, 40, 40}, paint_flood, &colors[2], sizeof colors[2]);

  g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
  g_assert_cmpuint(canvas->layers->len, ==, 2);
  assert_pixel(picture, 10, 10, colors[0]);
  assert_pixel(picture, 45, 45, colors[1]);
  assert_pixel(picture, 35, 35, colors[2]);
  assert_pixel(picture, 80, 80, rk_rgba(0, 0));
}

static int n_discs_painted;

static void paint_disc(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *color) {
  n_discs_painted++;
  rk_path_ellipse(cr, (RkRect){1, 1, width - 2, height - 2});
  rk_fill(cr, *(const RkColor *)color);
}

/* Two discs that look alike, and a third that is partly clipped. */
static RkCanvas *new_discs(RkRng *rng) {
  static const RkColor colors[] = {RK_RGB(0xff0000), RK_RGB(0xff0000), RK_RGB(0x0000ff)};
  RkCanvas *canvas = rk_canvas_new(101, 67);
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_flood, &(const RkColor)RK_RGB(0xffffff));
  for (size_t i = 0; i < G_N_ELEMENTS(colors); i++) {
    const RkRect bounds = {rk_rng_between(rng, -40, 300) / 4.0, rk_rng_between(rng, -9, 40), 31,
                           33};
    canvas->clip = i == 2 ? (RkRect){5, 7, 75, 41} : rk_canvas_bounds(canvas);
    RK_CANVAS_ADD(canvas, bounds, paint_disc, &colors[i]);
  }
  return canvas;
}

static void test_sprites_are_painted_once_and_copied_exactly(void) {
  const RkPalette palette = rk_test_palette(0);
  RkRng rng = {1};
  for (int percent = 100; percent <= 300; percent += 5) {
    const double scale = percent / 100.0;
    g_autoptr(RkSprites) sprites = rk_sprites_new(&palette, scale);
    for (int frame = 0; frame < 5; frame++) {
      g_autoptr(RkCanvas) canvas = new_discs(&rng);
      n_discs_painted = 0;
      g_autoptr(RkPicture) copied = rk_test_copy_sprites(sprites, canvas, scale);
      g_assert_cmpint(n_discs_painted, ==, frame == 0 ? 2 : 0);
      g_autoptr(RkPicture) fresh = rk_test_paint_scaled(canvas, &palette, scale);
      g_assert_cmpint(rk_test_worst_difference(copied, fresh), <=, RK_TEST_CLIPPED_EDGE);
    }
  }
}

static void paint_caption(cairo_t *cr, double width, double height, const RkPalette *palette,
                          const void *wraps) {
  rk_paint_label(cr, palette, "<b>Versicherungsmarke</b> &%s und mehr", (RkRect){50, 30, 100, 40},
                 (RkLabelStyle){30, palette->text, .wraps = *(const bool *)wraps});
}

static void test_long_text_keeps_to_its_box(void) {
  const RkPalette palette = rk_test_palette(0);
  for (int i = 0; i < 2; i++) {
    const bool wraps = i == 1;
    g_autoptr(RkCanvas) canvas = rk_canvas_new(200, 100);
    g_autoptr(RkPicture) blank = rk_test_paint(canvas, &palette, NULL);
    RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_caption, &wraps);
    g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
    const int inside = rk_test_count_differences(picture, blank, (RkRect){49, 29, 102, 42});
    g_assert_cmpint(inside, >, 100);
    g_assert_cmpint(rk_test_count_differences(picture, blank, rk_canvas_bounds(canvas)), ==,
                    inside);
  }
}

static void test_contrast(void) {
  g_assert_cmpfloat_with_epsilon(rk_color_contrast(rk_rgb(0x767676), rk_rgb(0xffffff)), 4.54, 0.01);
  for (int i = 0; i < RK_TEST_N_PALETTES; i++) {
    const RkPalette palette = rk_test_palette(i);
    g_assert_cmpfloat(rk_color_contrast(palette.text, palette.card), >=, 4.5);
    g_assert_cmpfloat(rk_color_contrast(palette.dim_text, palette.card), >=, 4.5);
    for (int tone = 0; tone < RK_N_TONES; tone++)
      g_assert_cmpfloat(rk_color_contrast(palette.tones[tone], palette.card), >=, 4.5);
  }
}

static void test_bars_are_to_scale(void) {
  const RkPalette palette = rk_test_palette(0);
  const RkBarChart chart = {2, .bars = {{10, .tone = RK_TONE_GOOD}, {5, .tone = RK_TONE_BAD}}};
  g_autoptr(RkCanvas) canvas = rk_canvas_new(100, 102);
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), rk_paint_bar_chart, &chart);
  g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
  assert_pixel(picture, 25, 3, palette.tones[RK_TONE_GOOD]);
  assert_pixel(picture, 75, 53, palette.tones[RK_TONE_BAD]);
  assert_pixel(picture, 75, 50, rk_rgba(0, 0));
}

static void test_line_chart_finds_its_points(void) {
  const RkPalette palette = rk_test_palette(0);
  const RkLineChart chart = {3, 1, 0, 1, .values = {0, 0.5, 1}};
  g_autoptr(RkCanvas) canvas = rk_canvas_new(252, 100);
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), rk_paint_line_chart, &chart);
  g_autoptr(RkPicture) picture = rk_test_paint(canvas, &palette, NULL);
  assert_pixel(picture, 146, 50, palette.text);
  g_assert_cmpint(rk_line_chart_point_at(&chart, 252, 146), ==, 1);
  g_assert_cmpint(rk_line_chart_point_at(&chart, 252, -9), ==, 0);
  g_assert_cmpint(rk_line_chart_point_at(&chart, 252, 900), ==, 2);
}

static guint count_confetti(double progress) {
  g_autoptr(RkCanvas) canvas = rk_canvas_new(700, 500);
  rk_compose_confetti(canvas, progress);
  return canvas->layers->len;
}

static void test_motions_begin_and_end(void) {
  double (*const curves[])(double) = {rk_ease_out, rk_ease_in_out, rk_ease_overshoot,
                                      rk_ease_bounce};
  for (size_t i = 0; i < G_N_ELEMENTS(curves); i++) {
    g_assert_cmpfloat_with_epsilon(curves[i](0), 0, 1e-9);
    g_assert_cmpfloat_with_epsilon(curves[i](1), 1, 1e-9);
  }
  g_assert_cmpuint(count_confetti(0), ==, 0);
  g_assert_cmpuint(count_confetti(0.5), >, 20);
  g_assert_cmpuint(count_confetti(0.999), ==, 0);
}

static void test_export(void) {
  static const char *const signatures[] = {"\x89PNG", "<?xml", "%PDF"};
  const RkPalette palette = rk_test_palette(0);
  const bool wraps = true;
  g_autoptr(RkCanvas) canvas = rk_canvas_new(200, 100);
  g_autoptr(RkCanvas) empty = rk_canvas_new(200, 100);
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_caption, &wraps);
  for (RkPictureFormat format = 0; format < RK_N_PICTURE_FORMATS; format++) {
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    g_autoptr(GBytes) file = rk_canvas_export(canvas, &palette, format, &status);
    g_autoptr(GBytes) blank = rk_canvas_export(empty, &palette, format, &status);
    const size_t length = strlen(signatures[format]);
    g_assert_cmpmem(g_bytes_get_data(file, NULL), length, signatures[format], length);
    g_assert_cmpuint(g_bytes_get_size(file), >, g_bytes_get_size(blank) + 500);
  }
}

static void paint_wrongly(cairo_t *cr, double width, double height, const RkPalette *palette,
                          const void *data) {
  cairo_scale(cr, 0, 0);
}

static void test_failed_export(void) {
  const RkPalette palette = rk_test_palette(0);
  g_autoptr(RkCanvas) canvas = rk_canvas_new(200, 100);
  RK_CANVAS_ADD(canvas, rk_canvas_bounds(canvas), paint_wrongly, &palette);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  for (RkPictureFormat format = 0; format < RK_N_PICTURE_FORMATS; format++) {
    g_assert_null(rk_canvas_export(canvas, &palette, format, &status));
    g_assert_cmpint(status, ==, CAIRO_STATUS_INVALID_MATRIX);
  }
  g_autoptr(RkCanvas) too_wide = rk_canvas_new(100000, 1);
  g_assert_null(rk_canvas_export(too_wide, &palette, RK_PICTURE_PNG, &status));
  g_assert_cmpint(status, ==, CAIRO_STATUS_INVALID_SIZE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/canvas/layers-stack-and-clip", test_layers_stack_and_clip);
  g_test_add_func("/canvas/backdrop", test_backdrop_is_one_layer_under_the_rest);
  g_test_add_func("/canvas/sprites", test_sprites_are_painted_once_and_copied_exactly);
  g_test_add_func("/canvas/long-text-keeps-to-its-box", test_long_text_keeps_to_its_box);
  g_test_add_func("/canvas/contrast", test_contrast);
  g_test_add_func("/canvas/bars-are-to-scale", test_bars_are_to_scale);
  g_test_add_func("/canvas/line-chart-finds-its-points", test_line_chart_finds_its_points);
  g_test_add_func("/canvas/motions-begin-and-end", test_motions_begin_and_end);
  g_test_add_func("/canvas/export", test_export);
  g_test_add_func("/canvas/failed-export", test_failed_export);
  return g_test_run();
}
