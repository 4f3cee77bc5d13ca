/* High-Low and Weigh in the real window. With seed 1 the hidden weight is 55. */
#include <signal.h>

#include "e2e/driver.h"
#include "model/balance/high-low.h"

/* Places on the keyboard. */
enum {
  KEY_2 = 11,
  KEY_6 = 15,
  KEY_H = 43,
  KEYPAD_5 = 84,
  KEYPAD_2 = 88,
};

static void test_high_low_by_keyboard(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "animations", "true");
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_input_keys("8 0 Return Num_Lock");
  rk_input_keycode(KEYPAD_2, FALSE);
  rk_input_keycode(KEYPAD_5, FALSE);
  rk_input_keys("KP_Enter Num_Lock");
  rk_driver_expect_status(app, "25 is too light: go higher. 13 guesses left.");
  rk_driver_expect_status(app, "right side down, nearest mark 6 of 15");

  rk_input_keys("8 0 Return");
  rk_driver_expect_status(app, "already tried");
  rk_input_keys("1 0 0 Return");
  rk_driver_expect_status(app, "from 10 to 99");
  rk_input_keys("Escape q");
  rk_input_type("٥٣");
  rk_input_keys("Right Return");
  rk_driver_expect_status(app, "54 is too light: go higher. 12 guesses left.");

  rk_driver_expect_moves(app, "high-low", 3);
  rk_driver_stop(app, SIGKILL);
  rk_driver_launch(app, "");
  rk_input_keys("ctrl+z");
  rk_driver_expect_status(app, "25 is too light");
  rk_input_keys("ctrl+n");
  rk_driver_expect(app, "Left pan: empty");
  rk_input_keys("ctrl+z 5 5 Return");
  rk_driver_expect_status(app, "It weighs 55, and you found it in 3 guesses.");
  /* In mid-celebration, as is the quit that follows. */
  rk_input_keys("Escape ctrl+n 1 0 Return");
  rk_driver_expect(app, "Left pan: 10");
}

static RkScreenPoint on_line(RkExtents line, int weight) {
  const int margin = 28;
  return (RkScreenPoint){line.x + margin +
                             (line.width - 2 * margin) * (weight - RK_LOWEST_WEIGHT) /
                                 (RK_N_WEIGHTS - 1),
                         line.y + line.height / 2};
}

static void test_high_low_by_pointer(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "high-low-level", "'expert'");
  rk_driver_launch(app, "--play high-low --seed 1");
  const RkExtents line = rk_driver_extents(app, "Number line");
  const RkExtents higher = rk_driver_extents(app, "Higher");
  const RkScreenPoint weigh = {higher.x + higher.width + 40, higher.y + higher.height / 2};
  g_assert_true(higher.width >= 44 && higher.height >= 44);

  rk_input_click(on_line(line, 90), RK_BUTTON_LEFT);
  rk_driver_expect(app, "Number line: at 90");
  rk_input_pull(on_line(line, 70), on_line(line, 20));
  rk_driver_expect(app, "Number line: at 20");
  rk_input_keys("Escape");
  rk_input_button(RK_BUTTON_LEFT, FALSE);
  rk_driver_expect(app, "Number line: at 90");
  rk_input_click(weigh, RK_BUTTON_LEFT);
  for (int i = 1; i < 4; i++) {
    rk_driver_expect_moves(app, "high-low", i);
    rk_driver_click(app, "Lower");
    rk_input_click(weigh, RK_BUTTON_LEFT);
  }
  rk_driver_expect_status(app, "It weighs 55, and your last guess was off by 32.");
  rk_driver_click(app, "Play Again");
  rk_driver_expect(app, "Left pan: empty");
  rk_input_keys("1 0 Return");
  g_autoptr(RkRecord) next = rk_driver_saved(app, "high-low", 1);
  g_assert_cmpint(next->rules.values[RK_HIGH_LOW_RULE_LEVEL], ==, RK_HIGH_LOW_EXPERT);
}

static void test_a_new_number_ends_a_refusal(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_input_keys("2 5 Return 5 Return");
  rk_driver_expect_status(app, "from 10 to 99");
  rk_input_click(on_line(rk_driver_extents(app, "Number line"), 55), RK_BUTTON_LEFT);
  rk_driver_expect_status(app, "25 is too light");
  rk_input_keys("2 5 Return");
  rk_driver_expect_status(app, "already tried");
  rk_driver_click(app, "Higher");
  rk_driver_expect_status(app, "25 is too light");
}

/* The mode switch has a Weigh too, which comes first. */
static void act_weigh(RkDriver *app) {
  g_autoptr(GPtrArray) nodes = rk_tree_read(app->process);
  const RkNode *button = NULL;
  for (guint i = 0; i < nodes->len; i++) {
    const RkNode *node = nodes->pdata[i];
    g_assert_null(strstr(node->name, "°"));
    if (g_str_equal(node->name, "Weigh") && node->role == ATSPI_ROLE_PUSH_BUTTON)
      button = node;
  }
  g_assert_true(button != NULL && rk_node_act(button));
}

static void test_high_low_by_accessibility_tree(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_driver_set_text(app, "Your guess", "56");
  act_weigh(app);
  rk_driver_expect(app, "Dial: left side down, nearest mark 0 of 15");
  rk_driver_expect(app, "Right pan: the hidden weight");
  rk_driver_act(app, "Hint");
  rk_driver_expect_status(app, "Weigh 54: whatever happens, at most 1 number is left.");
  act_weigh(app);
  rk_driver_expect(app, "Number line: only 55 is left");
  rk_driver_act(app, "Coach");
  rk_driver_expect_text(app, "1 guess is enough");
  rk_driver_set_text(app, "Your guess", "55");
  act_weigh(app);
  rk_driver_expect(app, "Right pan: 55");
  g_autoptr(RkRecord) record = rk_driver_saved(app, "high-low", 3);
  g_assert_true(record->assisted);
}

static void test_the_covered_dial(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "high-low-level", "'covered'");
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_input_keys("2 5 Return");
  rk_driver_expect_status(app, "25 is too light: go higher. 6 guesses left.");
  rk_driver_act(app, "Coach");
  rk_driver_expect_text(app, "74 → 37 → 18 → 9 → 4 → 2 → 1");
  rk_driver_expect(app, "Dial: covered, right side down");
  g_autoptr(GPtrArray) nodes = rk_tree_read(app->process);
  for (guint i = 0; i < nodes->len; i++)
    g_assert_null(strstr(((const RkNode *)nodes->pdata[i])->name, "mark"));
}

static void test_other_keyboards(void) {
  rk_input_layout("fr");
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_input_keycode(KEY_2, FALSE);
  rk_input_keycode(KEY_6, FALSE);
  rk_input_keys("Return");
  rk_driver_expect_status(app, "26 is too light");
  rk_driver_click(app, "Your guess");
  rk_input_keycode(KEY_6, FALSE);
  rk_input_keycode(KEY_2, FALSE);
  rk_input_keys("Return");
  rk_driver_expect_status(app, "62 is too heavy");
  rk_driver_stop(app, SIGTERM);

  rk_input_layout("ru");
  rk_driver_launch(app, "");
  rk_input_keycode(KEY_H, FALSE);
  rk_driver_expect_status(app, "Weigh 55");
  rk_input_layout("us");
}

static void test_weigh(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play weigh");
  rk_input_keys("1 0 Tab Tab 9 9");
  rk_driver_expect_status(app, "The right side is down by 41.67°");

  rk_driver_set_text(app, "Arm length", "0");
  rk_driver_expect_status(app, "The arm has to be longer than 0");
  rk_driver_set_text(app, "Arm length", "88,5");
  rk_driver_expect_status(
      app, "45.16° is past 45° and cannot be drawn. It needs an arm of at least 89.");
  rk_driver_act(app, "More on the left");
  rk_driver_expect_status(app, "44.84°");
  rk_driver_set_text(app, "Arm length", "88");
  rk_driver_expect(app, "Dial: 45.00°");

  const RkScreenPoint pan = rk_driver_center(app, "Left pan: 11");
  rk_input_pull(pan, (RkScreenPoint){pan.x, pan.y + 80});
  rk_input_keys("Escape");
  rk_input_button(RK_BUTTON_LEFT, FALSE);
  rk_input_pull(pan, (RkScreenPoint){pan.x, pan.y + 120});
  rk_input_button(RK_BUTTON_LEFT, FALSE);
  rk_driver_expect_gone(app, "Left pan: 11");
  const RkScreenPoint end = rk_driver_center(app, "Right arm");
  rk_input_pull(end, (RkScreenPoint){end.x + 60, end.y});
  rk_input_button(RK_BUTTON_LEFT, FALSE);
  rk_driver_expect_gone(app, "Right arm: 88");

  rk_driver_click(app, "Slate");
  rk_driver_expect_state(app, "Slate", ATSPI_STATE_PRESSED, FALSE);

  rk_driver_stop(app, SIGTERM);
  g_autoptr(RkRecord) record = rk_driver_read_saved(app, "weigh");
  const RkScale *scale = record->state;
  g_assert_cmpint(scale->parts[RK_SCALE_LEFT], >, 50 * RK_DECIMAL_ONE);
  g_assert_cmpint(scale->parts[RK_SCALE_ARM], >, 150 * RK_DECIMAL_ONE);
  rk_driver_launch(app, "");
  rk_input_keys("ctrl+z ctrl+z");
  rk_driver_expect(app, "Dial: 45.00°");
  rk_driver_expect_state(app, "Slate", ATSPI_STATE_PRESSED, FALSE);
  rk_input_keys("s");
  rk_driver_expect_state(app, "Slate", ATSPI_STATE_PRESSED, TRUE);
}

static void test_narrow_window(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "window-size", "(360, 600)");
  rk_driver_launch(app, "--play weigh");
  rk_driver_click(app, "More on the right");
  rk_driver_expect(app, "Right pan: 51");
  g_assert_cmpint(rk_input_window(NULL).width, ==, 360);
  rk_driver_activate(app, "mode::high-low");
  rk_driver_click(app, "Higher");
  rk_driver_expect(app, "Number line: at 51");
  g_assert_cmpint(rk_input_window(NULL).width, ==, 360);
}

static void test_set_up_by_keyboard(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_driver_activate(app, "set-up");
  rk_driver_expect_status(app, "Pick a weight to hide");
  rk_driver_expect(app, "Right pan: the hidden weight");
  rk_input_keys("1 0 0");
  rk_driver_expect(app, "Right pan: 100");
  rk_input_keys("Return");
  rk_driver_expect_status(app, "from 10 to 99");
  rk_input_keys("4 1 Right");
  rk_driver_expect_status(app, "Play hides 42.");
  rk_input_keys("Return");

  rk_driver_expect_status(app, "What does the red weight weigh?");
  rk_driver_expect(app, "Right pan: the hidden weight");
  g_autoptr(GPtrArray) nodes = rk_tree_read(app->process);
  for (guint i = 0; i < nodes->len; i++)
    g_assert_null(strstr(((const RkNode *)nodes->pdata[i])->name, "42"));
  rk_input_keys("5 5 Return");
  rk_driver_expect_moves(app, "high-low", 1);
  rk_driver_stop(app, SIGKILL);
  rk_driver_launch(app, "");
  rk_input_keys("4 2 Return");
  rk_driver_expect_status(app, "It weighs 42, and you found it in 2 guesses.");
}

static void test_set_up_by_pointer(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_launch(app, "--play high-low --seed 1");
  rk_driver_activate(app, "set-up");
  rk_driver_expect_status(app, "Pick a weight to hide");
  const RkExtents line = rk_driver_extents(app, "Number line");
  rk_input_click(on_line(line, 90), RK_BUTTON_LEFT);
  rk_driver_expect_status(app, "Play hides 90.");
  rk_input_pull(on_line(line, 70), on_line(line, 20));
  rk_driver_expect(app, "Right pan: 20");
  rk_input_button(RK_BUTTON_LEFT, FALSE);
  rk_driver_expect_status(app, "Play hides 20.");
  rk_input_keys("ctrl+z");
  rk_driver_expect_status(app, "Play hides 90.");
  rk_driver_click(app, "By Chance");
  rk_driver_expect(app, "Right pan: the hidden weight");
  rk_input_keys("ctrl+z");
  rk_driver_expect(app, "Right pan: 90");

  rk_driver_click(app, "Left pan");
  rk_driver_expect_status(app, "Weigh the guesses");
  rk_input_keys("5 0 Return 9 0 Return");
  rk_driver_expect_status(app, "That guess finds the weight.");
  rk_input_keys("ctrl+z");
  rk_driver_expect(app, "Left pan: 50");
  rk_driver_click(app, "Play");
  rk_driver_expect_status(app, "50 is too light: go higher. 14 guesses left.");
  rk_driver_click(app, "Hint");
  rk_driver_expect_status(app, "Weigh 88");
  rk_input_keys("9 0 Return");
  g_autoptr(RkRecord) record = rk_driver_saved(app, "high-low", 1);
  g_assert_cmpint(record->n_position, ==, 2);
  g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_WON);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/high-low/keyboard", test_high_low_by_keyboard);
  g_test_add_func("/high-low/pointer", test_high_low_by_pointer);
  g_test_add_func("/high-low/refusal-ends", test_a_new_number_ends_a_refusal);
  g_test_add_func("/high-low/accessibility-tree", test_high_low_by_accessibility_tree);
  g_test_add_func("/high-low/covered", test_the_covered_dial);
  g_test_add_func("/weigh/typed-and-dragged", test_weigh);
  g_test_add_func("/balance/narrow-window", test_narrow_window);
  g_test_add_func("/high-low/other-keyboards", test_other_keyboards);
  g_test_add_func("/high-low/set-up/keyboard", test_set_up_by_keyboard);
  g_test_add_func("/high-low/set-up/pointer", test_set_up_by_pointer);
  return g_test_run();
}
