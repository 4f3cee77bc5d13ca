/* Set Up and names in the dice games, in the real window. */
#include "e2e/driver.h"
#include "model/rollers/show.h"

static void click_into(RkDriver *driver, const char *name, const char *next_name) {
  rk_driver_click(driver, name);
  rk_driver_expect(driver, next_name);
}

static void test_big_numbers_by_pointer(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_launch(driver, "--play big-numbers --seed 4");
  rk_driver_activate(driver, "set-up");
  click_into(driver, "Tile 9, standing", "Tile 9, down");
  click_into(driver, "Die 2: left to chance", "Die 2: 1");
  click_into(driver, "Leave to Chance", "Die 1: left to chance");
  click_into(driver, "Die 1", "Die 1: 1");
  click_into(driver, "Die 1", "Die 1: 2");
  rk_input_click(rk_driver_center(driver, "Die 2"), RK_BUTTON_RIGHT);
  rk_driver_expect(driver, "Die 2: 6");
  click_into(driver, "0 insurance markers", "1 insurance marker");
  click_into(driver, "Play", "Tile 9, cleared");
  rk_driver_click(driver, "Dice");
  rk_driver_expect_status(driver, "You rolled 2 and 6");
  g_autoptr(RkRecord) saved = rk_driver_saved(driver, "big-numbers", 1);
  g_assert_cmpint(saved->n_position, ==, 3);
  g_assert_cmpint(((const RkBigNumbers *)saved->state)->round.markers, ==, 1);
}

static void test_box_by_keyboard(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_launch(driver, "--play shut-the-box --seed 4");
  rk_driver_activate(driver, "set-up");
  rk_driver_expect(driver, "Tile 1, standing");
  rk_input_keys("a");
  rk_driver_expect_status(driver, "no such tile");
  rk_input_keys("1 2 3 4 5 6 7 8 9");
  rk_driver_expect_status(driver, "No tile is standing");
  rk_driver_activate(driver, "finish-set-up");
  rk_input_keys("1 2 o 9");
  rk_driver_expect_status(driver, "do not allow one die");
  rk_input_keys("ctrl+z");
  rk_driver_expect(driver, "Tile 9, down");
  click_into(driver, "Play", "Tile 9, cleared");
  rk_input_keys("r");
  rk_driver_expect_status(driver, "You rolled 1.");
}

static void test_show_control_and_markers(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_launch(driver, "--play show --seed 3");
  rk_driver_activate(driver, "set-up");
  click_into(driver, "0 insurance markers: Computer", "1 insurance marker: Computer");
  rk_driver_click(driver, "Control: You");
  rk_driver_expect_state(driver, "Control: You", ATSPI_STATE_PRESSED, TRUE);
  rk_driver_click(driver, "Play");
  rk_driver_expect_status(driver, "Roll, or pass");
  rk_driver_expect(driver, "Computer, $0, 0 games won, 1 insurance marker");
}

static void test_names_are_typed_on_the_board(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_set(driver, "shut-the-box-players", "2");
  rk_driver_launch(driver, "--play shut-the-box --seed 4");
  rk_driver_click(driver, "Player 2: yet to play");
  rk_driver_expect_state(driver, "Name of Player 2", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("o r a 1 Return");
  rk_driver_expect_state(driver, "ora1: yet to play", ATSPI_STATE_FOCUSED, TRUE);

  rk_input_keys("space");
  rk_driver_expect_state(driver, "Name of Player 2", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("x Escape");
  rk_driver_expect_gone(driver, "Name of Player 2");
  rk_input_keys("r");
  g_autoptr(RkRecord) saved = rk_driver_saved(driver, "shut-the-box", 1);
  g_assert_cmpstr(saved->rules.names[1], ==, "ora1");

  rk_driver_activate(driver, "mode::show");
  rk_driver_click(driver, "You, $0");
  rk_driver_expect_state(driver, "Name of Player 1", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("j o Return");
  rk_driver_expect(driver, "jo, $0");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/dice/set-up/big-numbers-by-pointer", test_big_numbers_by_pointer);
  g_test_add_func("/dice/set-up/box-by-keyboard", test_box_by_keyboard);
  g_test_add_func("/dice/set-up/show-control-and-markers", test_show_control_and_markers);
  g_test_add_func("/dice/names-are-typed-on-the-board", test_names_are_typed_on_the_board);
  return g_test_run();
}
