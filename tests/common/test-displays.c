/* Every board, in a Wayland compositor's screenshot, is that board painted in one go: at each
 * scale, changed while the window is open, and under each of GTK's renderers. */
#include <math.h>

#include "app/common/system/compat.h"
#include "app/common/system/style.h"
#include "app/games/modes.h"
#include "support/compositor.h"
#include "support/folders.h"
#include "support/in-app.h"
#include "support/in-window.h"
#include "support/picture.h"

#define DISPLAY_WIDTH 1100
#define DISPLAY_HEIGHT 780
#define FEW_MOVES 3
#define ROUNDING 8 /* of 255, as layers are blended; a seam or a blur differs by far more */
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

static RkCompositor *compositor;

typedef struct {
  const char *name; /* for $GSK_RENDERER */
  const char *type;
  guint since; /* the first GTK 4.x that has it in a usual build */
} Renderer;

static GdkSurface *surface_of(RkWindow *window) {
  return gtk_native_get_surface(GTK_NATIVE(window));
}

static RkDisplayMode display_at(int percent) {
  return rk_display_mode_for(DISPLAY_WIDTH, DISPLAY_HEIGHT, percent);
}

static void change_scale(RkWindow *window, int percent) {
  rk_compositor_set_mode(compositor, display_at(percent));
  while (round(rk_compat_surface_scale(surface_of(window)) * 100) != percent)
    g_main_context_iteration(NULL, TRUE);
}

/* Puts the window's surface, shadow and all, in the corner of the display. Returns the place of
 * the window itself. */
static RkPoint move_to_corner(RkWindow *window) {
  RkPoint place = {0};
  gtk_native_get_surface_transform(GTK_NATIVE(window), &place.x, &place.y);
  g_autofree char *command = g_strdup_printf("move position %d %d", (int)place.x, (int)place.y);
  rk_compositor_command(compositor, command);
  return place;
}

/* What the board should look like, laid over the window's own colour. */
static RkPicture *paint_in_one_go(RkBoard *board, double scale, RkColor behind) {
  const RkPalette palette = rk_style_palette();
  RkPicture *picture = rk_test_paint_scaled(rk_board_get_canvas(board), &palette, scale);
  cairo_t *cr = cairo_create(picture);
  cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OVER);
  rk_set_color(cr, behind);
  cairo_paint(cr);
  cairo_destroy(cr);
  return picture;
}

static int compare_with_screenshot(RkWindow *window, RkBoard *board, const char *name) {
  const double scale = rk_compat_surface_scale(surface_of(window));
  const RkPoint corner = move_to_corner(window);
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(GTK_WIDGET(board), GTK_WIDGET(window), &bounds));
  const RkRect place = rk_rect_to_pixels(
      (RkRect){corner.x + (double)bounds.origin.x, corner.y + (double)bounds.origin.y,
               (double)bounds.size.width, (double)bounds.size.height},
      scale);
  g_autofree char *path = rk_compositor_screenshot(compositor);
  g_autoptr(RkPicture) screen = cairo_image_surface_create_from_png(path);
  g_autoptr(RkPicture) shown = rk_test_crop(screen, place);
  g_autoptr(RkPicture) fresh =
      paint_in_one_go(board, scale, rk_test_pixel(screen, place.x - 3, place.y + 3));
  rk_test_keep_picture(screen, name);
  return rk_test_worst_difference(shown, fresh);
}

/* The compositor shows a frame some time after the window has handed it over. */
static void expect_exact_board(RkWindow *window, const char *name) {
  RkBoard *board = rk_game_view_get_board(rk_window_get_view(window));
  const gint64 deadline = g_get_monotonic_time() + PATIENCE;
  int difference = 0;
  do {
    rk_test_settle(window);
    difference = compare_with_screenshot(window, board, name);
  } while (difference > ROUNDING && g_get_monotonic_time() < deadline);
  if (difference > ROUNDING)
    g_printerr("%s differs\n", name); /* the parent process shows only this stream */
  g_assert_cmpint(difference, <=, ROUNDING);
}

static void check_boards(const Renderer *renderer) {
  static const int percents[] = {100, 125, 150, 175, 200};
  /* Its size and its shadow are no whole number of pixels at any fractional scale. */
  rk_compositor_command(compositor, "for_window [app_id=.] floating enable");
  RkWindow *window = rk_test_open_window(g_variant_new("(ii)", 1001, 683));
  g_assert_nonnull(
      strstr(G_OBJECT_TYPE_NAME(gtk_native_get_renderer(GTK_NATIVE(window))), renderer->type));
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    rk_test_show_game(window, *mode, FEW_MOVES);
    rk_game_view_schedule(rk_window_get_view(window), G_MAXINT16, NULL); /* the computer waits */
    if (rk_game_view_get_board(rk_window_get_view(window)) == NULL)
      continue;
    for (size_t i = 0; i < G_N_ELEMENTS(percents); i++) {
      if (percents[i] % 100 != 0 && !GTK_CHECK_VERSION(4, 12, 0))
        continue;
      g_autofree char *name = g_strdup_printf("%s-%s-%d", renderer->name, (*mode)->id, percents[i]);
      change_scale(window, percents[i]);
      expect_exact_board(window, name);
    }
  }
  gtk_window_destroy(GTK_WINDOW(window));
}

/* In a process of its own, since GTK reads its renderer's name only once. */
static void test_renderer(gconstpointer data) {
  const Renderer *renderer = data;
  if (g_test_subprocess()) {
    check_boards(renderer);
  } else if (gtk_get_minor_version() < renderer->since) {
    g_test_skip("this GTK has no such renderer");
  } else if (!rk_compositor_is_installed()) {
    g_test_skip("sway and grim are not installed");
  } else {
    g_setenv("GSK_RENDERER", renderer->name, TRUE);
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
  }
}

int main(int argc, char **argv) {
  static const Renderer renderers[] = {
      {"cairo", "Cairo"}, {"opengl", "GL"}, {"vulkan", "Vulkan", 16}};
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(renderers); i++) {
    g_autofree char *path = g_strconcat("/displays/", renderers[i].name, NULL);
    g_test_add_data_func(path, &renderers[i], test_renderer);
  }
  if (!g_test_subprocess())
    return g_test_run();

  compositor = rk_compositor_new(RK_COMPOSITOR_UNSEEN, display_at(200));
  g_setenv("WAYLAND_DISPLAY", compositor->socket, TRUE);
  g_setenv("GDK_BACKEND", "wayland", TRUE);
  const int status = rk_test_run_in_app();
  rk_test_folder_free(compositor->folder); /* Sway ends with this process, and GTK not before it */
  return status;
}
