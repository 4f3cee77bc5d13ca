/* Equations in the real window. With seed 1, level 1 is 3x = 15 and level 5 is x = 2y, 2x + y = 25.
 */
#include "e2e/driver.h"

static void set_up(RkDriver *app, const char *equation) {
  rk_driver_activate(app, "set-up");
  rk_driver_set_text(app, "Type an equation", equation);
}

static void test_set_up_and_win_by_dragging(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play equations --seed 1");
  set_up(app, "2x = 7");
  rk_driver_expect_status(app, "not a whole weight");
  rk_driver_click(app, "Play");
  rk_driver_expect_status(app, "The pans need an equation");
  rk_driver_expect_text(app, "not a whole weight");
  rk_driver_set_text(app, "Type an equation", "2·X − 1 = x + 10");
  rk_driver_expect_status(app, "That takes 2 moves.");
  rk_driver_click(app, "Play");

  rk_driver_drag(app, "Weight of 1", "Left pan");
  rk_driver_expect(app, "Equation: 2x > x + 10");
  rk_driver_expect_status(app, "The left pan is heavier");
  rk_driver_drag(app, "Weight of 1", "Right pan");
  rk_driver_expect(app, "Equation: 2x = x + 11");
  rk_driver_drag(app, "Boxes on the right", "Both pans");
  rk_driver_expect_status(app, "The box weighs 11! Solved in 3 moves. Par is 2.");
  rk_driver_activate(app, "review");
  rk_driver_expect_text(app, "the two pans were not treated alike");
}

static void test_click_takes_what_both_pans_have(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play equations --seed 1");
  set_up(app, "4x + 2 = x + 23");
  rk_driver_expect_status(app, "That takes 3 moves.");
  rk_driver_click(app, "Play");
  rk_driver_click(app, "Weights on the right");
  rk_driver_expect(app, "Equation: 4x = x + 21");
}

static void test_keyboard_hint_and_climb(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autoptr(RkRecord) third = rk_test_start("equations", "solved=2", 1);
  rk_driver_put(app, third);
  rk_driver_launch(app, "--play equations");
  rk_driver_expect(app, "Equation: 3x = 15");
  rk_input_keys("Return");
  rk_driver_expect_status(app, "The right pan does not have");
  rk_input_keys("l");
  rk_driver_expect(app, "Equation: 0 < 15");
  rk_input_keys("ctrl+z 2");
  rk_driver_expect_status(app, "cannot both be split into 2 equal parts");
  rk_input_keys("h");
  rk_driver_expect_status(app, "Split both pans into 3 equal parts. Equal pans have equal parts");
  rk_input_keys("3");
  rk_driver_expect_status(app, "The box weighs 5! Solved in 1 move, which is par.");
  rk_driver_click(app, "Next Puzzle");
  rk_driver_expect(app, "Moves: 0, Par: 2");
}

static void test_two_scales_in_a_narrow_window(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autoptr(RkRecord) pair = rk_test_start("equations", "level=5", 1);
  rk_driver_put(app, pair);
  rk_driver_set(app, "window-size", "(360, 640)");
  rk_driver_launch(app, "--play equations");
  rk_driver_drag(app, "Boxes on the right: 2y", "Left pan: 2x + y");
  rk_driver_expect(app, "Equation: 5y = 25");
  rk_driver_click(app, "Split, second scale");
  rk_driver_expect(app, "Equation: y = 5");
  rk_driver_click(app, "Swap, second scale");
  rk_driver_expect_status(app, "Box x weighs 10, and box y weighs 5!");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/equations-window/set-up-and-win-by-dragging", test_set_up_and_win_by_dragging);
  g_test_add_func("/equations-window/click-takes-what-both-pans-have",
                  test_click_takes_what_both_pans_have);
  g_test_add_func("/equations-window/keyboard-hint-and-climb", test_keyboard_hint_and_climb);
  g_test_add_func("/equations-window/two-scales-in-a-narrow-window",
                  test_two_scales_in_a_narrow_window);
  return g_test_run();
}
