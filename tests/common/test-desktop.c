/* The real window on a desktop: keyboard layouts, the window's state and the clipboard. */
#include <signal.h>

#include "e2e/driver.h"
#include "support/folders.h"

/* X key codes, by what a US keyboard has there. */
enum {
  KEY_2 = 11,
  KEY_Q = 24,
  KEY_W = 25,
  KEY_A = 38,
  KEY_G = 42,
  KEY_Z = 52,
  KEY_X = 53,
  KEY_N = 57,
  KEY_COMMA = 59,
};

static void test_digit_shortcuts_on_azerty(void) {
  rk_input_layout("fr");
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "");
  rk_input_keycode(KEY_2, TRUE);
  rk_driver_expect(app, "Your guess");
  /* The letters are not where a US keyboard has them: this is Ctrl+A, and the next Ctrl+Q. */
  rk_input_keycode(KEY_Q, TRUE);
  rk_input_keycode(KEY_2 + 1, TRUE);
  rk_driver_expect(app, "Digit 7");
  rk_input_keycode(KEY_A, TRUE);
  rk_driver_stop(app, 0);
  rk_input_layout("us");
}

static gboolean clipboard_holds(RkDriver *app, gpointer expected) {
  g_autofree char *text = rk_input_clipboard();
  return g_strcmp0(text, expected) == 0;
}

static void test_shortcuts_without_latin_letters(gconstpointer layout) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autoptr(RkRecord) record = rk_test_start("high-low", "", 1);
  rk_test_play_random(record, &(RkRng){1}, 2);
  rk_driver_put(app, record);
  rk_input_layout(layout);
  rk_driver_launch(app, "--play high-low");
  rk_input_keycode(KEY_Z, TRUE);
  rk_driver_expect_moves(app, "high-low", 1);
  rk_input_keycode(KEY_N, TRUE);
  rk_driver_expect_moves(app, "high-low", 0);

  rk_input_keycode(KEY_COMMA, TRUE);
  rk_driver_extents(app, "Animations");
  rk_input_keycode(KEY_W, TRUE);
  rk_driver_expect_gone(app, "Animations");

  /* GTK's own: select all and cut, in an entry. */
  rk_input_keycode(KEY_G, TRUE);
  rk_driver_extents(app, "Another Game");
  rk_driver_set_text(app, "Game code", "40CZ-BJW");
  rk_input_keycode(KEY_A, TRUE);
  rk_input_keycode(KEY_X, TRUE);
  rk_driver_until(app, "the cut text", clipboard_holds, (gpointer) "40CZ-BJW");
  rk_input_keycode(KEY_Q, TRUE);
  rk_driver_stop(app, 0);
  rk_input_layout("us");
}

static void test_quit_from_any_dialog(void) {
  static const char *const dialogs[][2] = {{"statistics", "Play a Game"},
                                           {"about", "The Reckoner contributors"},
                                           {"open", "Cancel"},
                                           {"rules", "Head Start"}};
  g_autoptr(RkDriver) app = rk_driver_new();
  for (size_t i = 0; i < G_N_ELEMENTS(dialogs); i++) {
    rk_driver_launch(app, "");
    rk_driver_activate(app, dialogs[i][0]);
    rk_driver_extents(app, dialogs[i][1]);
    rk_input_keys("ctrl+q");
    rk_driver_stop(app, 0);
  }
}

static gboolean has_width(RkDriver *app, gpointer width) {
  return rk_input_window("Reckoner").width == GPOINTER_TO_INT(width);
}

static gboolean board_is_narrower_than(RkDriver *app, gpointer width) {
  return rk_driver_extents(app, "Board").width < GPOINTER_TO_INT(width);
}

static void test_size_is_kept(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "");
  for (int by_signal = 0; by_signal < 2; by_signal++) {
    const int width = by_signal ? 640 : 800;
    rk_input_resize("Reckoner", width, 620);
    rk_driver_until(app, "the new size", board_is_narrower_than, GINT_TO_POINTER(width));
    if (!by_signal)
      rk_input_keys("ctrl+q");
    rk_driver_stop(app, by_signal ? SIGTERM : 0);
    rk_driver_launch(app, "");
    rk_driver_until(app, "the same size", has_width, GINT_TO_POINTER(width));
  }
}

/* The key comes after the change of state, so its effect shows that the app has seen both. */
static void set_state_and_switch(RkDriver *app, RkWindowState state) {
  rk_input_set_state("Reckoner", state);
  rk_input_keys("ctrl+2");
  rk_driver_expect(app, "Your guess");
}

static void test_maximised_is_kept(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "");
  set_state_and_switch(app, RK_WINDOW_MAXIMIZED);
  rk_input_close("Reckoner");
  rk_driver_stop(app, 0);
  rk_driver_launch(app, "--play mastermind");
  g_assert_true(rk_input_is_maximized("Reckoner"));
  set_state_and_switch(app, RK_WINDOW_ORDINARY);
  rk_driver_stop(app, SIGTERM);
  rk_driver_launch(app, "");
  g_assert_false(rk_input_is_maximized("Reckoner"));
}

static void test_impossible_size_gives_the_usual_one(void) {
  static const char *const sizes[] = {"(-5, -5)", "(0, 500)", "(900, 2000000000)"};
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "");
  const RkExtents usual = rk_input_window("Reckoner");
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    rk_driver_stop(app, SIGTERM);
    rk_driver_set(app, "window-size", sizes[i]);
    rk_driver_launch(app, "");
    g_assert_cmpint(rk_input_window("Reckoner").width, ==, usual.width);
    g_assert_cmpint(rk_input_window("Reckoner").height, ==, usual.height);
  }
}

/* A thread that searches is never asleep, even when it is waiting for a core. */
static gboolean all_threads_sleep(RkDriver *app, gpointer data) {
  g_autofree char *folder = g_strdup_printf("/proc/%d/task", app->process);
  g_autoptr(GDir) threads = g_dir_open(folder, 0, NULL);
  for (const char *id = g_dir_read_name(threads); id != NULL; id = g_dir_read_name(threads)) {
    g_autofree char *path = g_build_filename(folder, id, "stat", NULL);
    g_autofree char *state = rk_test_read_file(path);
    if (state != NULL && strstr(state, ") S ") == NULL)
      return FALSE;
  }
  return TRUE;
}

static gboolean some_thread_works(RkDriver *app, gpointer data) {
  for (int look = 0; look < 100; look++)
    if (all_threads_sleep(app, NULL))
      return FALSE;
  return TRUE;
}

static void test_search_waits_while_minimised(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "mastermind-length", "5");
  rk_driver_set(app, "mastermind-symbols", "8");
  rk_driver_set(app, "mastermind-repeats", "true");
  rk_driver_set(app, "coach", "true");
  rk_driver_launch(app, "--play mastermind --seed 1");
  rk_driver_act(app, "Show the Best Guess");
  rk_driver_act(app, "Search for a Proof");
  rk_driver_expect(app, "Stop Searching");
  for (int round = 0; round < 2; round++) {
    rk_input_set_state("Reckoner", RK_WINDOW_ORDINARY);
    rk_driver_until(app, "the search to go on", some_thread_works, NULL);
    rk_input_set_state("Reckoner", RK_WINDOW_MINIMIZED);
    rk_driver_until(app, "the search to wait", all_threads_sleep, NULL);
  }
}

static void test_longest_list_pastes(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autoptr(GString) numbers = g_string_new(NULL);
  for (int i = 0; i < 20; i++)
    g_string_append_printf(numbers, "%d.%06d ", 900000000 + (1 << i), 123457 + i);
  rk_driver_launch(app, "--play sums");
  rk_driver_set_text(app, "Numbers", numbers->str);
  rk_driver_expect_status(app, "1,048,575 sums");
  rk_driver_click(app, "Copy Text");
  rk_driver_expect_text(app, "Sums copied as text");
  g_autofree char *text = rk_input_clipboard();
  g_assert_cmpuint(strlen(text), >, 16 << 20);
  guint n_spaces = 0;
  for (const char *character = text; *character != '\0'; character++)
    n_spaces += *character == ' ';
  g_assert_cmpuint(n_spaces + 1, ==, 1048575);
}

static void test_unwritable_output_is_a_failure(void) {
  static const char *const options[] = {"--version", "--help"};
  for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
    const char *const words[] = {"sh", "-c", "\"$RK_APP\" \"$0\" >/dev/full", options[i], NULL};
    g_autofree char *errors = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               &errors, &status, NULL));
    g_assert_cmpint(status, !=, 0);
    g_assert_nonnull(strstr(errors, "standard output"));
  }
}

int main(int argc, char **argv) {
  static const char *const layouts[] = {"ru", "gr", "il", "ara"};
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/desktop/shortcuts/fr", test_digit_shortcuts_on_azerty);
  for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
    g_autofree char *path = g_strconcat("/desktop/shortcuts/", layouts[i], NULL);
    g_test_add_data_func(path, layouts[i], test_shortcuts_without_latin_letters);
  }
  g_test_add_func("/desktop/quit-from-any-dialog", test_quit_from_any_dialog);
  g_test_add_func("/desktop/size-is-kept", test_size_is_kept);
  g_test_add_func("/desktop/maximised-is-kept", test_maximised_is_kept);
  g_test_add_func("/desktop/impossible-size", test_impossible_size_gives_the_usual_one);
  g_test_add_func("/desktop/search-waits-while-minimised", test_search_waits_while_minimised);
  g_test_add_func("/desktop/longest-list-pastes", test_longest_list_pastes);
  g_test_add_func("/desktop/unwritable-output", test_unwritable_output_is_a_failure);
  return g_test_run();
}
