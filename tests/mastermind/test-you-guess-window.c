/* You Guess in the real window. Seed 1 hides 4182. */
#include <signal.h>

#include "e2e/driver.h"

#define NEW_GAME "--play mastermind --seed 1"

static RkDriver *launch(void) {
  RkDriver *app = rk_driver_new();
  rk_driver_launch(app, NEW_GAME);
  rk_driver_expect(app, "Slot 1, empty");
  return app;
}

static void put_game(RkDriver *app, const char *moves) {
  g_autoptr(RkRecord) record = rk_test_start("mastermind", "", 1);
  rk_test_play(record, moves);
  rk_driver_put(app, record);
}

static void pull_and_drop(RkScreenPoint from, RkScreenPoint to) {
  rk_input_pull(from, to);
  rk_input_button(RK_BUTTON_LEFT, FALSE);
}

static void test_dragging(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "animations", "true");
  put_game(app, "guess 0123");
  rk_driver_launch(app, "--play mastermind");
  const RkExtents row = rk_driver_extents(app, "Guess 1: 0 1 2 3, 1 bull, 1 hit, score 11");
  const RkScreenPoint second = rk_driver_center(app, "Slot 2");
  const RkScreenPoint fourth = rk_driver_center(app, "Slot 4");
  const RkScreenPoint off_board = {row.x - 60, row.y + 200};

  pull_and_drop((RkScreenPoint){second.x, row.y + row.height / 2}, fourth);
  rk_driver_expect(app, "Slot 4: 1");
  rk_driver_drag(app, "Digit 2", "Slot 2");
  rk_driver_expect(app, "Slot 2: 2");
  pull_and_drop(second, fourth);
  rk_driver_expect(app, "Slot 2: 1");
  rk_driver_expect(app, "Slot 4: 2");

  rk_driver_drag(app, "Digit 9", "Slot 1");
  rk_driver_expect(app, "Slot 1: 9");
  pull_and_drop(rk_driver_center(app, "Slot 1"), off_board);
  rk_driver_expect(app, "Slot 1, empty");

  rk_input_pull(second, off_board);
  rk_input_keys("Escape");
  rk_input_button(RK_BUTTON_LEFT, FALSE);
  rk_driver_drag(app, "Digit 4", "Slot 1");
  rk_driver_drag(app, "Digit 8", "Slot 3");
  rk_driver_expect_status(app, "Submit 4 1 8 2");
  rk_driver_click(app, "Submit");
  rk_driver_expect(app, "Guess 2: 4 1 8 2, 4 bulls, 0 hits, score 40");
  rk_driver_expect(app, "Secret: 4 1 8 2");
}

static void test_clicks_do_all_that_dragging_does(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  put_game(app, "guess 1423");
  rk_driver_launch(app, "--play mastermind");
  const RkExtents digit = rk_driver_extents(app, "Digit 8");
  g_assert_cmpint(MIN(digit.width, digit.height), >=, 44);

  rk_driver_click(app, "Guess 1");
  rk_driver_click(app, "Slot 1: 1");
  rk_driver_click(app, "Slot 2: 4");
  rk_driver_click(app, "Slot 3: 2");
  rk_driver_click(app, "Slot 3: 2");
  rk_driver_expect(app, "Slot 3, empty");
  rk_driver_click(app, "Digit 8");
  rk_driver_click(app, "Slot 4: 3");
  rk_driver_click(app, "Digit 2");
  rk_driver_expect_status(app, "Submit 4 1 8 2");
  rk_driver_expect_moves(app, "mastermind", 1);
  rk_driver_click(app, "Submit");
  rk_driver_expect_status(app, "You found 4 1 8 2 in 2 guesses");
}

static void test_keyboard(void) {
  g_autoptr(RkDriver) app = launch();
  rk_input_keys("1 1");
  rk_driver_expect_status(app, "1 is already in the row");
  rk_driver_expect(app, "Slot 2, empty");
  rk_input_keys("Return");
  rk_driver_expect_status(app, "Fill every slot");
  rk_input_keys("BackSpace 0 1 2 3 4");
  rk_driver_expect_status(app, "The row is full");
  rk_input_keys("Return");
  rk_driver_expect(app, "Guess 1: 0 1 2 3, 1 bull, 1 hit, score 11");

  rk_input_keys("Num_Lock KP_Insert KP_End Num_Lock"); /* 0 and 1 on the keypad */
  rk_input_type("٢٣");
  rk_input_keys("Return Escape q");
  rk_driver_expect_status(app, "0 1 2 3 was already tried, as guess 1");
  rk_driver_expect_moves(app, "mastermind", 1);

  rk_driver_expect_state(app, "Slot 4", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("Left Left l Left 4 Right Right 8 Right 7 Return");
  rk_driver_expect(app, "Guess 2: 4 1 8 7");
  rk_driver_expect(app, "Slot 2: 1, held");
  rk_input_keys("4 8 2 Return");
  rk_driver_expect_status(app, "You found 4 1 8 2 in 3 guesses");
  rk_input_keys("Escape q 5 Return");
  rk_driver_expect_state(app, "Secret: 4 1 8 2", ATSPI_STATE_FOCUSED, TRUE);
  rk_driver_expect_moves(app, "mastermind", 3);
}

static void test_other_layouts(void) {
  enum {
    KEY_1 = 10,
    KEY_0 = 19,
    KEY_H = 43
  };
  rk_input_layout("fr");
  g_autoptr(RkDriver) app = launch();
  rk_input_keycode(KEY_0, FALSE);
  rk_input_keycode(KEY_1, FALSE);
  rk_driver_expect(app, "Slot 1: 0");
  rk_driver_expect(app, "Slot 2: 1");
  rk_driver_stop(app, SIGTERM);

  rk_input_layout("ru");
  rk_driver_launch(app, NEW_GAME);
  rk_driver_expect(app, "Slot 1, empty");
  rk_input_keycode(KEY_H, FALSE);
  rk_driver_expect_status(app, "is the best guess");
  rk_input_layout("us");
}

static void test_smallest_and_impossible_sizes(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autoptr(RkRecord) smallest =
      rk_test_start("mastermind", "length=3 symbols=2 repeats=yes limit=1", 2);
  rk_driver_put(app, smallest);
  rk_driver_set(app, "mastermind-symbols", "3");
  rk_driver_launch(app, "--play mastermind");
  rk_driver_click(app, "New Game");
  rk_driver_expect_text(app, "needs at least as many digits as places");
  rk_input_keys("2");
  rk_driver_expect_status(app, "only the digits 0 to 1");
  rk_input_keys("0 0 1 Return");
  rk_driver_expect_status(app, "No guesses left");
}

static void test_accessibility_tree_alone(void) {
  g_autoptr(RkDriver) app = launch();
  rk_driver_expect_state(app, "Submit", ATSPI_STATE_SENSITIVE, FALSE);
  static const char *const steps[][2] = {
      {"Digit 4", "Slot 1: 4"},
      {"Digit 1", "Slot 2: 1"},
      {"Digit 8", "Slot 3: 8"},
      {"Digit 7", "Slot 4: 7"},
      {"Submit", "Guess 1: 4 1 8 7, 3 bulls, 0 hits, score 30"},
      {"Guess 1", "Slot 4: 7"},
      {"Take Back a Peg", "Slot 4, empty"},
      {"Digit 2", "Slot 4: 2"},
      {"Submit", "Secret: 4 1 8 2"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    rk_driver_act(app, steps[i][0]);
    rk_driver_expect(app, steps[i][1]);
  }
}

static void test_marks_survive_a_kill(void) {
  g_autoptr(RkDriver) app = launch();
  rk_input_click(rk_driver_center(app, "Digit 9"), RK_BUTTON_RIGHT);
  rk_driver_expect(app, "Digit 9, ruled out");
  rk_input_keys("m 4 4 m 0 1 2 3 Return");
  rk_driver_expect_moves(app, "mastermind", 4);
  rk_driver_stop(app, SIGKILL);

  rk_driver_launch(app, "--play mastermind");
  rk_driver_expect(app, "Digit 9, ruled out");
  rk_driver_expect(app, "Digit 4, certain");
  rk_driver_click(app, "Undo");
  rk_driver_expect_gone(app, "Guess 1");
  rk_driver_click(app, "Give Up");
  rk_driver_expect_status(app, "The secret was 4 1 8 2");
}

static gboolean is_in_view(RkDriver *app, gpointer name) {
  g_autoptr(RkNode) node = rk_driver_peek(app, name);
  return node != NULL && rk_node_extents(node).height >= (g_str_has_prefix(name, "Slot") ? 44 : 23);
}

static void test_rows_scroll(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  put_game(app, "guess 0123; guess 0124; guess 0125; guess 0126; guess 0127; guess 0128; "
                "guess 0129; guess 0132; guess 0134; guess 0135; guess 0136; guess 0137; "
                "guess 0138; guess 0139; guess 0142; guess 0143");
  rk_driver_launch(app, "--play mastermind");
  rk_driver_until(app, "the open row", is_in_view, (gpointer) "Slot 1");
  g_assert_false(is_in_view(app, (gpointer) "Guess 1"));
  rk_driver_click(app, "Earlier Rows");
  rk_driver_until(app, "the first row", is_in_view, (gpointer) "Guess 1");
  rk_input_keys("5");
  rk_driver_until(app, "the open row", is_in_view, (gpointer) "Slot 1: 5");
}

static void test_coach_and_hint(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  put_game(app, "guess 0123; guess 4567");
  rk_driver_set(app, "coach", "true");
  rk_driver_launch(app, "--play mastermind");
  rk_driver_expect(app, "96 codes left");
  rk_driver_click(app, "Show the Best Guess");
  rk_driver_expect_text(app, "Proved");
  rk_input_keys("4 1 8 7");
  rk_driver_expect_text(app, "breaks guess 1. If it were the secret, that guess would score 10");
  rk_input_keys("g");
  rk_driver_expect_status(app, "is the best guess. Whatever it scores, at most");
  rk_driver_click(app, "Submit");
  g_autoptr(RkRecord) saved = rk_driver_saved(app, "mastermind", 3);
  g_assert_true(saved->assisted);
}

static void test_hint_explains_a_ruled_out_digit(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  put_game(app, "guess 0356; guess 4187");
  rk_driver_launch(app, "--play mastermind");
  rk_driver_expect(app, "Guess 2");
  rk_input_keys("g");
  rk_driver_expect_status(app, "is ruled out, so the score tests only the others");
}

static void test_largest_size_and_a_late_hint(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "mastermind-length", "6");
  rk_driver_set(app, "mastermind-repeats", "true");
  rk_driver_launch(app, NEW_GAME);
  rk_driver_click(app, "Hint");
  rk_driver_expect_status(app, "is a good guess");
  rk_driver_click(app, "New Game");
  rk_driver_expect(app, "Slot 6, empty");
  rk_input_keys("0 0 0 0 0");
  rk_driver_expect_status(app, "1 more digit to go");
  rk_driver_activate(app, "mode::two-players");
  rk_driver_activate(app, "mode::mastermind");
  rk_driver_expect(app, "Slot 6, empty");
  rk_driver_click(app, "Hint");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/you-guess/dragging", test_dragging);
  g_test_add_func("/you-guess/clicks-do-all-that-dragging-does",
                  test_clicks_do_all_that_dragging_does);
  g_test_add_func("/you-guess/keyboard", test_keyboard);
  g_test_add_func("/you-guess/other-layouts", test_other_layouts);
  g_test_add_func("/you-guess/smallest-and-impossible-sizes", test_smallest_and_impossible_sizes);
  g_test_add_func("/you-guess/accessibility-tree-alone", test_accessibility_tree_alone);
  g_test_add_func("/you-guess/marks-survive-a-kill", test_marks_survive_a_kill);
  g_test_add_func("/you-guess/rows-scroll", test_rows_scroll);
  g_test_add_func("/you-guess/coach-and-hint", test_coach_and_hint);
  g_test_add_func("/you-guess/hint-explains-a-ruled-out-digit",
                  test_hint_explains_a_ruled_out_digit);
  g_test_add_func("/you-guess/largest-size-and-a-late-hint", test_largest_size_and_a_late_hint);
  return g_test_run();
}
