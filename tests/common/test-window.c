/* What every mode shares, in the real window. With seed 1, High-Low hides 55. */
#include <signal.h>

#include "e2e/driver.h"
#include "support/folders.h"

static void test_first_launch(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "");
  rk_driver_expect_state(app, "Undo", ATSPI_STATE_SENSITIVE, FALSE);
  rk_driver_expect_gone(app, "Close the Coach");
  rk_driver_click(app, "Dice");
  rk_driver_expect(app, "Dice:");
  rk_driver_click(app, "Balance");
  rk_driver_expect(app, "Your guess");
  rk_driver_expect_gone(app, "Dice");
  rk_driver_click(app, "Mastermind");
  rk_driver_expect(app, "Digit 7");
  rk_input_close("Reckoner");
  rk_driver_stop(app, 0);
  rk_driver_launch(app, "");
  rk_driver_expect(app, "Digit 7");
}

static void test_new_game_can_be_undone_after_a_restart(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "high-low-level", "'hard'");
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_input_keys("2 0 Return 3 0 Return");
  rk_driver_expect_status(app, "8 guesses left");
  rk_driver_click(app, "New Game");
  rk_driver_click(app, "New Game");
  rk_driver_expect_moves(app, "high-low", 0);
  rk_driver_stop(app, SIGTERM);

  rk_driver_launch(app, "");
  rk_driver_expect(app, "Rules: Hard");
  rk_driver_click(app, "Undo");
  rk_driver_expect_status(app, "8 guesses left");
  rk_driver_click(app, "Undo");
  rk_driver_expect_status(app, "9 guesses left");
  rk_driver_click(app, "Redo");
  g_autoptr(RkRecord) saved = rk_driver_saved(app, "high-low", 2);
  g_assert_true(saved->assisted);
}

static void test_quitting_loses_no_move(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_input_keys("2 0 Return 3 0 Return 4 0 Return ctrl+q");
  rk_driver_stop(app, 0);
  g_autoptr(RkRecord) saved = rk_driver_read_saved(app, "high-low");
  g_assert_cmpint(saved->n_played, ==, 3);
}

static void test_second_launch_goes_to_the_first(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "");
  g_assert_cmpint(rk_driver_run_another(app, "--play mastermind --seed 7", NULL), ==, 0);
  rk_driver_expect(app, "Digit 7");
  g_autoptr(RkRecord) saved = rk_driver_saved(app, "mastermind", 0);
  g_assert_cmpuint(saved->seed, ==, 7);
}

static void test_bad_command_lines(void) {
  static const char *const lines[][2] = {{"--play chess", "chess"}, {"--seed -1", "-1"}};
  g_autoptr(RkDriver) app = rk_driver_new();
  for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
    g_autofree char *errors = NULL;
    g_assert_cmpint(rk_driver_run_another(app, lines[i][0], &errors), ==, 2);
    g_assert_nonnull(strstr(errors, lines[i][1]));
  }
}

static void test_play_goes_on_without_saving(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autofree char *in_the_way = g_build_filename(app->home, "reckoner", NULL);
  rk_test_write_file(in_the_way, "a file where the data folder should be");
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_driver_expect_text(app, "not being saved");
  rk_input_keys("5 5 Return");
  rk_driver_expect_status(app, "It weighs 55");
}

/* The app runs in the driver's home folder, where a save by a relative path would land. */
static void test_saves_go_to_the_data_folder(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autofree char *data = g_build_filename(app->home, "elsewhere", NULL);
  g_autofree char *save = g_build_filename(data, "reckoner", "high-low.reckoner", NULL);
  g_autofree char *stray = rk_driver_data_path(app, "");
  rk_driver_setenv(app, "XDG_DATA_HOME", data);
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_input_keys("2 0 Return ctrl+q");
  rk_driver_stop(app, 0);
  g_autofree char *record = rk_test_read_file(save);
  g_assert_true(g_str_has_suffix(record, "guess 20\nend\n"));
  g_assert_false(g_file_test(stray, G_FILE_TEST_EXISTS));
}

static void test_dialogs(void) {
  static const char *const dialogs[][2] = {
      {"ctrl+comma", "Animations"}, {"F1", "How to Play"},     {"ctrl+question", "Every Game"},
      {"ctrl+g", "Another Game"},   {"ctrl+i", "Play a Game"},
  };
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "");
  for (size_t i = 0; i < G_N_ELEMENTS(dialogs); i++) {
    rk_input_keys(dialogs[i][0]);
    rk_driver_extents(app, dialogs[i][1]);
    rk_input_keys("Escape");
    rk_driver_expect_gone(app, dialogs[i][1]);
  }
  rk_driver_click(app, "Main Menu");
  rk_driver_act(app, "About Reckoner");
  rk_driver_expect(app, "The Reckoner contributors");
}

static void set_number(RkDriver *app, const char *name, int number) {
  g_autoptr(RkNode) spin_button = rk_driver_find(app, name);
  g_assert_true(rk_node_set_value(spin_button, number));
}

static void test_rules_wait_for_the_next_game(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play mastermind --seed 1");
  rk_input_keys("0 1 2 3 Return");
  rk_driver_expect_moves(app, "mastermind", 1);
  rk_driver_click(app, "Rules:");
  rk_driver_act(app, "More Options");
  set_number(app, "Places", 5);
  rk_driver_expect(app, "These rules apply from the next game");
  rk_input_keys("Escape");
  rk_driver_expect_gone(app, "Start It");
  rk_driver_expect(app, "Guess 1: 0 1 2 3");
  rk_input_keys("4 5 6 7 Return");
  rk_driver_expect(app, "Guess 2: 4 5 6 7");
  rk_driver_click(app, "Rules:");
  rk_driver_act(app, "Start It");
  rk_driver_expect(app, "Slot 5");
  rk_driver_expect_gone(app, "Start It");

  rk_driver_stop(app, SIGTERM);
  rk_driver_launch(app, "--play two-players");
  rk_driver_expect(app, "Slot 5");
}

static void test_rules_by_keyboard(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_input_keys("ctrl+l");
  rk_driver_expect_state(app, "Easy: 25 guesses", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("Tab Tab space");
  rk_driver_expect(app, "Rules: Hard");
  rk_input_keys("Tab space");
  rk_driver_expect(app, "Rules: Expert");
  rk_input_keys("Escape");
  rk_driver_expect_gone(app, "Easy: 25 guesses");
  rk_input_keys("2 0 Return");
  rk_driver_expect_moves(app, "high-low", 1);
}

static void test_refused_rules_are_mended_in_the_popover(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "mastermind-symbols", "2");
  rk_driver_launch(app, "--play mastermind");
  rk_driver_click(app, "New Game");
  rk_driver_expect(app, "Without repeats");
  rk_driver_click(app, "Rules");
  rk_driver_expect(app, "Places");
  rk_driver_expect(app, "Without repeats");
  set_number(app, "Digits", 7);
  rk_driver_expect_gone(app, "Without repeats");
  rk_driver_expect_gone(app, "Digit 7");
  rk_driver_click(app, "Balance"); /* a click outside closes it */
  rk_driver_expect_gone(app, "Places");
}

static void test_set_up_from_the_popover(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play mastermind --seed 1");
  rk_driver_click(app, "Rules:");
  rk_driver_act(app, "Set Up");
  rk_driver_expect(app, "Cancel");
  rk_driver_expect_gone(app, "More Options");
  rk_input_keys("Escape");
  rk_driver_expect_gone(app, "Cancel");

  rk_input_keys("ctrl+e");
  rk_driver_expect_state(app, "Coach", ATSPI_STATE_SENSITIVE, FALSE);
  rk_input_keys("3 7 1 9 Return");
  rk_driver_expect_state(app, "Undo", ATSPI_STATE_SENSITIVE, TRUE);
  g_assert_cmpint(rk_driver_run_another(app, "", NULL), ==, 0); /* it only raises the window */
  rk_driver_click(app, "Play");
  rk_driver_expect(app, "Rules: Set-Up Game");
  rk_input_keys("3 7 1 9 Return");
  g_autoptr(RkRecord) saved = rk_driver_saved(app, "mastermind", 1);
  g_assert_true(rk_record_is_over(saved));
}

static void expect_unassisted(RkDriver *app, const char *mode) {
  rk_driver_expect_gone(app, "Close the Coach");
  g_autoptr(RkRecord) saved = rk_driver_saved(app, mode, 1);
  g_assert_false(saved->assisted);
}

static void test_help_is_asked_for_in_each_game(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "coach", "true");
  rk_driver_launch(app, "--play big-numbers --seed 4");
  rk_driver_expect(app, "Close the Coach");
  rk_driver_click(app, "Mastermind");
  rk_driver_expect(app, "Digit 7");
  rk_input_keys("0 1 2 3 Return");
  expect_unassisted(app, "mastermind");

  rk_input_keys("F9");
  rk_driver_expect(app, "Close the Coach");
  rk_driver_stop(app, SIGTERM);
  rk_driver_launch(app, "");
  rk_driver_expect(app, "Close the Coach");
  rk_driver_stop(app, SIGTERM);
  for (int same_seed = 0; same_seed < 2; same_seed++) {
    rk_driver_launch(app, "--play high-low --seed 1");
    rk_input_keys("2 0 Return");
    rk_driver_expect_status(app, "14 guesses left");
    rk_driver_expect_gone(app, "Close the Coach");
    rk_input_keys("F9");
    rk_driver_expect(app, "Close the Coach");
    rk_driver_stop(app, SIGTERM);
  }
}

static void test_toasts_in_quick_succession(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "animations", "true");
  rk_driver_set(app, "mastermind-symbols", "2"); /* no game, so New Game offers the rules */
  rk_driver_launch(app, "--play mastermind");
  for (int round = 0; round < 3; round++) {
    rk_driver_activate(app, "copy-text");
    rk_driver_activate(app, "new-game");
    rk_driver_activate(app, round == 0 ? "daily" : "undo");
  }
  rk_driver_activate(app, "copy-text");
  rk_driver_expect(app, "Copied");
}

static gboolean tabs_are_at_the_bottom(RkDriver *app, gpointer data) {
  return rk_driver_center(app, "Balance").y > 500;
}

static void test_narrow(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "");
  rk_input_resize("Reckoner", 360, 600);
  rk_driver_until(app, "the tabs to move", tabs_are_at_the_bottom, NULL);
  rk_driver_click(app, "Coach");
  const RkExtents close = rk_driver_extents(app, "Close the Coach");
  const RkExtents dice = rk_driver_extents(app, "Dice");
  g_assert_cmpint(dice.y + dice.height, <=, close.y);
  g_assert_cmpint(close.x + close.width, <=, 360);
  g_autoptr(RkRecord) saved = rk_driver_saved(app, "big-numbers", 0);
  g_assert_true(saved->assisted);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/window/first-launch", test_first_launch);
  g_test_add_func("/window/new-game-can-be-undone", test_new_game_can_be_undone_after_a_restart);
  g_test_add_func("/window/quitting-loses-no-move", test_quitting_loses_no_move);
  g_test_add_func("/window/second-launch", test_second_launch_goes_to_the_first);
  g_test_add_func("/window/bad-command-lines", test_bad_command_lines);
  g_test_add_func("/window/play-goes-on-without-saving", test_play_goes_on_without_saving);
  g_test_add_func("/window/saves-go-to-the-data-folder", test_saves_go_to_the_data_folder);
  g_test_add_func("/window/dialogs", test_dialogs);
  g_test_add_func("/window/rules-wait-for-the-next-game", test_rules_wait_for_the_next_game);
  g_test_add_func("/window/rules-by-keyboard", test_rules_by_keyboard);
  g_test_add_func("/window/refused-rules-are-mended", test_refused_rules_are_mended_in_the_popover);
  g_test_add_func("/window/set-up-from-the-popover", test_set_up_from_the_popover);
  g_test_add_func("/window/help-is-asked-for-in-each-game", test_help_is_asked_for_in_each_game);
  g_test_add_func("/window/toasts-in-quick-succession", test_toasts_in_quick_succession);
  g_test_add_func("/window/narrow", test_narrow);
  return g_test_run();
}
