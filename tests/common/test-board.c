/* However a canvas changes, the board shows just what painting it afresh would. */
#include <gdk/x11/gdkx.h>

#include "app/common/board/board.h"
#include "app/common/system/format.h"
#include "draw/shapes.h"
#include "model/rng.h"
#include "support/in-app.h"
#include "support/picture.h"

#define WIDTH 240
#define HEIGHT 160
#define N_DISCS 12

typedef struct {
  RkRect bounds;
  RkColor color;
  gboolean clipped;
} Disc;

static struct {
  Disc discs[N_DISCS];
  int composed;
  int painted;
} scene;

static void paint_disc(cairo_t *cr, double width, double height, const RkPalette *palette,
                       const void *color) {
  scene.painted++;
  rk_path_ellipse(cr, (RkRect){1, 1, width - 2, height - 2});
  rk_fill(cr, *(const RkColor *)color);
}

static void paint_ground(cairo_t *cr, double width, double height, const RkPalette *palette,
                         const void *data) {
  rk_set_color(cr, rk_rgb(0xffffff));
  cairo_paint(cr);
}

static void compose(gpointer owner, RkCanvas *canvas) {
  scene.composed++;
  rk_canvas_add(canvas, rk_canvas_bounds(canvas), paint_ground, NULL, 0);
  for (const Disc *disc = scene.discs; disc < scene.discs + N_DISCS; disc++) {
    canvas->clip = disc->clipped ? (RkRect){20, 20, 150, 100} : rk_canvas_bounds(canvas);
    RK_CANVAS_ADD(canvas, disc->bounds, paint_disc, &disc->color);
  }
}

static void count_frame(int *frames) {
  (*frames)++;
}

static void wait_for_frame(RkBoard *board) {
  int frames = 0;
  const int composed = scene.composed;
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(board));
  rk_board_redraw(board);
  while (scene.composed == composed)
    g_main_context_iteration(NULL, TRUE);
  const gulong handler =
      g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_frame), &frames);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (frames == 0)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handler_disconnect(clock, handler);
}

static RkBoard *show_board(void) {
  static const RkBoardHandlers handlers = {compose};
  RkBoard *board = rk_board_new(&handlers, NULL);
  g_object_set(board, "width-request", WIDTH, "height-request", HEIGHT, "halign", GTK_ALIGN_START,
               "valign", GTK_ALIGN_START, NULL);
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", board, "decorated", FALSE, NULL));
  wait_for_frame(board);
  return board;
}

static void close_board(RkBoard *board) {
  gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(board))));
}

static cairo_t *new_image(int scale) {
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH * scale, HEIGHT * scale);
  cairo_t *cr = cairo_create(image);
  cairo_surface_destroy(image);
  cairo_scale(cr, scale, scale);
  return cr;
}

static void assert_shows_scene(RkBoard *board, int scale) {
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gtk_widget_snapshot_child(gtk_widget_get_parent(GTK_WIDGET(board)), GTK_WIDGET(board), snapshot);
  GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
  cairo_t *shown = new_image(scale);
  cairo_t *fresh = new_image(scale);
  const RkPalette palette = rk_palette(false, false);
  gsk_render_node_draw(node, shown);
  rk_canvas_paint(rk_board_get_canvas(board), fresh, &palette);

  g_assert_cmpint(rk_test_worst_difference(cairo_get_target(shown), cairo_get_target(fresh)), <=,
                  RK_TEST_CLIPPED_EDGE);
  gsk_render_node_unref(node);
  cairo_destroy(shown);
  cairo_destroy(fresh);
}

static Disc random_disc(RkRng *rng) {
  static const unsigned colors[] = {0x000000, 0xff0000, 0x0000ff};
  return (Disc){
      {rk_rng_between(rng, -20, 2 * WIDTH) / 2.0, rk_rng_between(rng, -20, HEIGHT), 50, 50},
      rk_rgb(colors[rk_rng_below(rng, G_N_ELEMENTS(colors))]),
      rk_rng_below(rng, 3) == 0};
}

static void test_random_changes(void) {
  RkRng rng = {1};
  for (int i = 0; i < N_DISCS; i++)
    scene.discs[i] = random_disc(&rng);
  RkBoard *board = show_board();
  for (int frame = 0; frame < 90; frame++) {
    Disc *one = &scene.discs[rk_rng_below(&rng, N_DISCS)];
    Disc *other = &scene.discs[rk_rng_below(&rng, N_DISCS)];
    const Disc kept = *one;
    if (frame % 3 == 0) {
      *one = *other;
      *other = kept;
    } else if (frame % 3 == 1) {
      *one = random_disc(&rng);
    } else {
      one->clipped = !one->clipped;
    }
    wait_for_frame(board);
    assert_shows_scene(board, 1);
  }
  close_board(board);
}

static void test_moving_repaints_nothing(void) {
  scene.discs[0] = (Disc){{10, 10, 40, 40}, rk_rgb(0x00ff00)};
  RkBoard *board = show_board();
  const int painted = scene.painted;
  scene.discs[0].bounds.x += 70;
  wait_for_frame(board);
  g_assert_cmpint(scene.painted, ==, painted);
  assert_shows_scene(board, 1);
  close_board(board);
}

/* As when the window moves to another display. */
static void test_sharp_at_a_new_scale(void) {
  scene.discs[0] = (Disc){{10, 10, 40, 40}, rk_rgb(0x000000)};
  RkBoard *board = show_board();
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gdk_x11_display_set_surface_scale(gdk_display_get_default(), 2);
  G_GNUC_END_IGNORE_DEPRECATIONS
  while (gtk_widget_get_scale_factor(GTK_WIDGET(board)) != 2)
    g_main_context_iteration(NULL, TRUE);
  wait_for_frame(board);
  assert_shows_scene(board, 2);
  close_board(board);
}

static void assert_text(char *text, const char *expected) {
  g_assert_cmpstr(text, ==, expected);
  g_free(text);
}

static void test_numbers(void) {
  assert_text(rk_format_int(-1048575), "−1,048,575");
  assert_text(rk_format_money(100), "$100");
  assert_text(rk_format_number(-0.001, 2), "0.00");
  assert_text(rk_format_points(12.5, 2), "12.50");
  assert_text(rk_format_points(123456789101112, 2), "123456789101112");
  assert_text(rk_format_percent(0.99999, 1), "99.9%");
  assert_text(rk_format_percent(0.00001, 1), "0.1%");
  assert_text(rk_format_percent(1.0 / 8, 0), "13%");
  assert_text(rk_format_percent(0.145, 0), "15%");
  assert_text(rk_format_number(-2.675, 2), "−2.68");
  assert_text(rk_format_points(1258.5, 2), "1259");
  assert_text(rk_format_percent(1, 0), "100%");
  assert_text(rk_format_decimal(1234500000), "1234.5");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/board/random-changes", test_random_changes);
  g_test_add_func("/board/moving-repaints-nothing", test_moving_repaints_nothing);
  g_test_add_func("/board/sharp-at-a-new-scale", test_sharp_at_a_new_scale);
  g_test_add_func("/format/numbers", test_numbers);
  return rk_test_run_in_app();
}
