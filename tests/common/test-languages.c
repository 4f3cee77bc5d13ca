/* The real window in each language of po/LINGUAS. */
#include "config.h"

#include <libintl.h>
#include <locale.h>
#include <string.h>

#include "e2e/driver.h"
#include "model/registry/games.h"
#include "support/folders.h"

/* LANGUAGE chooses the catalogue, but only under a locale other than C. */
#define LOCALE "en_US.UTF-8"
#define SMALL_WIDTH 360
#define SMALL_HEIGHT 600
#define USUAL_DPI 96
#define LARGE_DPI 120
#define MOST_MOVES 400

/* Also makes gettext() speak that language here, so that pieces can be found by name. */
static RkDriver *new_driver(const char *language, int dpi) {
  g_autofree char *catalogues = g_test_build_filename(G_TEST_BUILT, "..", "po", NULL);
  g_setenv("LANGUAGE", language, TRUE);
  g_assert_nonnull(setlocale(LC_ALL, LOCALE));
  bindtextdomain(GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_assert_cmpstr(gettext("Main Menu"), !=, "Main Menu");

  RkDriver *app = rk_driver_new();
  rk_driver_setenv(app, "LC_ALL", LOCALE);
  rk_driver_setenv(app, "LANGUAGE", language);
  /* On X11 this resource sets gtk-xft-dpi, and overrides GTK's settings.ini. */
  g_autofree char *path = g_build_filename(app->home, "resources", NULL);
  g_autofree char *resource = g_strdup_printf("Xft.dpi: %d\n", dpi);
  rk_test_write_file(path, resource);
  rk_driver_setenv(app, "XENVIRONMENT", path);
  return app;
}

static void show_mode(RkDriver *app, const char *mode) {
  g_autofree char *action = g_strconcat("mode::", mode, NULL);
  rk_driver_activate(app, action);
}

static char *numbered(const char *english, int number) {
  g_autofree char *digits = g_strdup_printf("%d", number);
  GString *name = g_string_new(gettext(english));
  g_assert_cmpuint(g_string_replace(name, "%d", digits, 1), ==, 1);
  return g_string_free(name, FALSE);
}

static void assert_left_of(RkDriver *app, const char *left, const char *right) {
  g_assert_cmpint(rk_driver_center(app, left).x, <, rk_driver_center(app, right).x);
}

/* `first` and `second` stand side by side, and `first` is the one on the left. */
static void assert_arrows_point(RkDriver *app, const char *first, const char *second) {
  assert_left_of(app, first, second);
  rk_driver_expect_state(app, first, ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("Right");
  rk_driver_expect_state(app, second, ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("Left");
  rk_driver_expect_state(app, first, ATSPI_STATE_FOCUSED, TRUE);
}

static void test_right_to_left(void) {
  g_autoptr(RkDriver) app = new_driver("ar", USUAL_DPI);
  rk_driver_launch(app, "--play mastermind");
  assert_left_of(app, gettext("Main Menu"), gettext("New Game"));
  assert_left_of(app, gettext("Balance"), gettext("High Rollers"));

  g_autofree char *slot_1 = numbered("Slot %d, empty", 1);
  g_autofree char *slot_2 = numbered("Slot %d, empty", 2);
  assert_arrows_point(app, slot_1, slot_2);

  show_mode(app, "high-low");
  assert_left_of(app, gettext("Left pan: empty"), gettext("Right pan: the hidden weight"));

  show_mode(app, "big-numbers");
  g_autofree char *tile_1 = numbered("Tile %d", 1);
  g_autofree char *tile_2 = numbered("Tile %d", 2);
  rk_driver_expect_state(app, gettext("Dice"), ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("Up Up Up Left");
  assert_arrows_point(app, tile_1, tile_2);
}

/* The fit below proves little if GTK ignores the setting. */
static void test_large_text_is_larger(void) {
  int widths[2];
  for (int large = 0; large < 2; large++) {
    g_autoptr(RkDriver) app = new_driver("ar", large ? LARGE_DPI : USUAL_DPI);
    rk_driver_launch(app, "--play big-numbers");
    widths[large] = rk_driver_extents(app, gettext("Hint")).width;
  }
  g_assert_cmpint(widths[1], >, widths[0]);
}

static gboolean has_to_fit(const RkNode *node) {
  return node->role == ATSPI_ROLE_PUSH_BUTTON || node->role == ATSPI_ROLE_TOGGLE_BUTTON ||
         node->role == ATSPI_ROLE_PAGE_TAB || node->role == ATSPI_ROLE_COMBO_BOX ||
         node->role == ATSPI_ROLE_STATUS_BAR;
}

static gboolean is_inside(RkExtents box, RkExtents window) {
  /* Newer GTK adds the window's own place to all that is in it, twice. */
  const int x = box.x - 2 * window.x;
  const int y = box.y - 2 * window.y;
  return x >= 0 && y >= 0 && x + box.width <= window.width && y + box.height <= window.height;
}

/* Once the status line has a place and nothing moves, `data` lists what is outside the window. */
static gboolean has_settled(RkDriver *app, gpointer data) {
  GString *strays = g_string_truncate(data, 0);
  g_autoptr(GPtrArray) nodes = rk_tree_read(app->process);
  g_assert_cmpuint(nodes->len, >, 0);
  g_autofree RkExtents *before = g_new0(RkExtents, nodes->len);
  for (guint i = 0; i < nodes->len; i++)
    if (has_to_fit(nodes->pdata[i]))
      before[i] = rk_node_extents(nodes->pdata[i]);

  const RkExtents window = rk_node_window_extents(nodes->pdata[0]);
  gboolean has_status = FALSE;
  for (guint i = 0; i < nodes->len; i++) {
    const RkNode *node = nodes->pdata[i];
    if (!has_to_fit(node))
      continue;
    const RkExtents box = rk_node_extents(node);
    if (memcmp(&box, &before[i], sizeof box) != 0)
      return FALSE;
    if (box.width <= 0 || box.height <= 0)
      continue;
    has_status |= node->role == ATSPI_ROLE_STATUS_BAR;
    if (!is_inside(box, window))
      g_string_append_printf(strays, " %s (%dx%d%+d%+d)", node->name, box.width, box.height, box.x,
                             box.y);
  }
  return has_status;
}

static void check_fit(RkDriver *app, const char *mode, const char *moment) {
  g_autoptr(GString) strays = g_string_new(NULL);
  rk_driver_until(app, "the layout to settle", has_settled, strays);
  const RkExtents window = rk_input_window("Reckoner");
  g_assert_cmpint(window.width, ==, SMALL_WIDTH);
  g_assert_cmpint(window.height, ==, SMALL_HEIGHT);
  if (strays->len > 0) {
    g_test_message("outside the window in %s, %s:%s", mode, moment, strays->str);
    g_test_fail();
  }
}

static void test_fits(gconstpointer language) {
  g_autoptr(RkDriver) app = new_driver(language, LARGE_DPI);
  g_autofree char *size = g_strdup_printf("(%d, %d)", SMALL_WIDTH, SMALL_HEIGHT);
  rk_driver_set(app, "window-size", size);
  RkRng rng = rk_rng_for(1, 0, 0);
  for (size_t i = 0; i < RK_N_GAMES; i++) {
    g_autoptr(RkRecord) record = rk_test_start(rk_games[i]->id, "", 1);
    rk_test_play_random(record, &rng, MOST_MOVES);
    rk_driver_put(app, record);
  }
  rk_driver_launch(app, "");
  rk_driver_expect(app, gettext("Main Menu"));
  for (size_t i = 0; i < RK_N_GAMES; i++) {
    show_mode(app, rk_games[i]->id);
    check_fit(app, rk_games[i]->id, "after play");
    rk_driver_activate(app, "new-game");
    check_fit(app, rk_games[i]->id, "at the start");
  }
  show_mode(app, "strategies"); /* the one mode that is no game */
  check_fit(app, "strategies", "at the start");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/languages/right-to-left", test_right_to_left);
  g_test_add_func("/languages/large-text-is-larger", test_large_text_is_larger);

  g_autofree char *linguas = g_test_build_filename(G_TEST_DIST, "..", "po", "LINGUAS", NULL);
  g_autofree char *list = rk_test_read_file(linguas);
  g_auto(GStrv) languages = g_strsplit(list, "\n", -1);
  for (char **language = languages; *language != NULL; language++) {
    if (!g_ascii_isalpha(**language))
      continue;
    g_autofree char *path = g_strconcat("/languages/fits/", *language, NULL);
    g_test_add_data_func(path, *language, test_fits);
  }
  return g_test_run();
}
