/* Notes and the points in the real window. Seed 1 hides 4182. */
#include "e2e/driver.h"

static void launch(RkDriver *app, const char *rules, const char *moves) {
  g_autoptr(RkRecord) record = rk_test_start("mastermind", rules, 1);
  rk_test_play(record, moves);
  rk_driver_put(app, record);
  rk_driver_launch(app, "--play mastermind");
  rk_driver_expect(app, "Slot 1, empty");
}

static void test_notes_and_their_check(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  launch(app, "", "guess 0356; guess 4127; note 210513");
  rk_driver_click(app, "1 of 0, 9");
  rk_driver_expect_gone(app, "Check My Notes");

  /* With the row full, a click on an earlier peg marks it and copies nothing. */
  rk_input_keys("9 8 7 6 m");
  rk_driver_click(app, "Row 1, place 2: 3");
  rk_driver_expect_status(app, "3 is out");
  rk_driver_expect(app, "3 is not in place 4, by the other notes");
  rk_driver_expect(app, "Slot 1: 9");
  rk_input_keys("Right space space");
  rk_driver_expect(app, "Digit 5, certain");
  rk_driver_click(app, "Place 1: no note on 4");
  rk_driver_expect(app, "Row 2, place 1: 4, 4 is not in place 1");
  g_autoptr(RkRecord) before = rk_driver_saved(app, "mastermind", 8);
  g_assert_false(before->assisted);

  rk_driver_click(app, "Check My Notes");
  rk_driver_expect_status(app, "1 note is wrong (!). 1 note does not follow yet (?).");
  rk_driver_expect(app, "5 is in, which is wrong");
  rk_driver_click(app, "4 is not in place 1, which does not follow yet");
  rk_driver_expect_status(app, "4 is in place 1");
  rk_input_keys("Delete");
  rk_driver_expect(app, "Place 1: no note on 4");

  rk_input_keys("m");
  const RkScreenPoint peg = {rk_driver_center(app, "Slot 3").x, rk_driver_center(app, "Guess 1").y};
  rk_input_click(peg, RK_BUTTON_RIGHT);
  rk_driver_expect(app, "5 is not in place 3");
  rk_input_keys("c");
  rk_driver_expect_status(app, "1 note is wrong (!). Wrong: 5 is in.");
  g_autoptr(RkRecord) after = rk_driver_saved(app, "mastermind", 11);
  g_assert_true(after->assisted);
}

static void test_board_game_without_points(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "display-tape-and-points", "false");
  rk_driver_set(app, "animations", "true");
  launch(app, "symbols=6 repeats=yes first=1", "guess 1111");
  rk_driver_expect(app, "Digit 6");
  rk_driver_expect_gone(app, "Digit 0");
  rk_driver_expect_gone(app, "Copy Paper Tape");
  rk_input_keys("0");
  rk_driver_expect_status(app, "only the digits 1 to 6");

  /* The next row is typed while the key pegs drop. */
  rk_input_keys("6 6 6 6 Return 5 5 5 5 Return");
  rk_driver_expect(app, "Guess 3: 5 5 5 5");
  rk_driver_expect_status(app, "0 hits. Guess again.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/notes-window/notes-and-their-check", test_notes_and_their_check);
  g_test_add_func("/notes-window/board-game-without-points", test_board_game_without_points);
  return g_test_run();
}
