/* Hints and Puzzles in the real window. */
#include "e2e/driver.h"

static void launch(RkDriver *app, const char *game, const char *rules, guint64 seed,
                   const char *moves) {
  g_autoptr(RkRecord) record = rk_test_start(game, rules, seed);
  g_autofree char *arguments = g_strconcat("--play ", game, NULL);
  rk_test_play(record, moves);
  rk_driver_put(app, record);
  rk_driver_launch(app, arguments);
  rk_driver_expect(app, "Slot 1, empty");
}

static void hint(RkDriver *app, const char *status) {
  rk_input_keys("h");
  rk_driver_expect_status(app, status);
}

/* Seed 1 hides 4182. */
static void test_hints_in_stages(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  launch(app, "mastermind", "", 1, "guess 4315; guess 2680");
  rk_driver_activate(app, "coach");
  rk_driver_expect(app, "Show the Best Guess");
  hint(app, "Look at rows 1 and 2.");
  hint(app, "Rows 1 and 2 hold 4 of the code’s 4 digits between them. So 7 and 9 are out.");
  rk_driver_expect_moves(app, "mastermind", 2);
  hint(app, "That is in your notes now.");
  rk_driver_expect(app, "Digit 7, ruled out");
  rk_driver_expect(app, "Slot 1, empty");
  rk_driver_expect_gone(app, "Best guess");

  rk_input_keys("g");
  rk_driver_expect_status(app, "Whatever it scores, at most");
  rk_driver_expect_gone(app, "Show the Best Guess");
  rk_input_keys("Return");
  rk_driver_expect(app, "Guess 3");
  rk_driver_expect(app, "Show the Best Guess");
}

/* Seed 3 gives 7316=0, 5148=20 and 2067=20, whose answer is 2048. */
static void test_hints_lead_to_the_answer(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  launch(app, "puzzles", "", 3, "certain 7");
  hint(app, "1 note is wrong (!). Put that right first.");
  for (int step = 0; step < 3; step++) {
    hint(app, "Look at row");
    hint(app, "So ");
    hint(app, "That is in your notes now.");
  }
  hint(app, "Only 2 0 4 8 fits every score.");
}

static void test_solve_by_dragging(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  launch(app, "puzzles", "solved=0", 3, "");
  rk_driver_expect_status(app, "A row with no key pegs has no right digit.");
  rk_driver_drag(app, "Digit 2", "Slot 1");
  rk_driver_drag(app, "Digit 0", "Slot 2");
  rk_driver_drag(app, "Digit 8", "Slot 3");
  rk_driver_drag(app, "Digit 4", "Slot 4");
  rk_driver_click(app, "Submit");
  rk_driver_expect_status(app, "row 2 would have had 0 bulls, not 2.");
  rk_driver_drag(app, "Slot 3", "Slot 4");
  rk_driver_expect(app, "Slot 3: 4");
  rk_driver_click(app, "Submit");
  rk_driver_expect_status(app, "Solve 4 more to reach level 2.");

  rk_driver_click(app, "Show Solution");
  rk_driver_expect_status(app, "Row 1 has no right digit. So 1, 3, 6 and 7 are out. (1 of 3)");
  rk_driver_click(app, "Next Step");
  rk_driver_expect_status(app, "(2 of 3)");
  rk_input_keys("n n n");
  rk_driver_expect_status(app, "the code is 2 0 4 8.");
  rk_input_keys("p");
  rk_driver_expect_status(app, "(3 of 3)");
  rk_driver_click(app, "Next Puzzle");
  rk_driver_expect_status(app, "In a row with no bulls");
}

static void test_last_lesson_leads_to_level_2(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  launch(app, "puzzles", "solved=4", 3, "");
  rk_input_keys("5 9 8 1 Return");
  rk_driver_expect_status(app, "You have reached level 2!");
  rk_driver_click(app, "Next Puzzle");
  rk_driver_expect_status(app, "Add up the right digits");
  rk_input_keys("ctrl+n");
  rk_driver_expect_text(app, "Level 2");
}

static void test_riddle(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "rules", "{'puzzles-length': <3>}");
  rk_driver_launch(app, "--play puzzles --seed 1");
  rk_driver_activate(app, "set-up");
  rk_driver_expect_status(app, "Enter the first row of a riddle");
  rk_input_keys("6 8 2 Return 1 0 Return 6 1 4 Return 0 1 Return");
  rk_driver_expect_status(app, "Several codes fit so far");
  rk_driver_click(app, "Play");
  rk_driver_expect_status(app, "More than one code fits");
  rk_input_keys("2 0 6 Return 0 2 Return 7 3 8 Return 0 0 Return 7 8 0 Return 2 0 Return");
  rk_driver_expect_status(app, "No code fits.");
  rk_input_keys("0 1 Return");
  rk_driver_expect_status(app, "Exactly one code fits.");
  rk_driver_click(app, "Play");
  rk_driver_click(app, "Explain");
  rk_driver_expect_status(app, "Row 4 has no right digit.");
  rk_driver_expect(app, "Secret: 0 4 2");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/hints/in-stages", test_hints_in_stages);
  g_test_add_func("/hints/lead-to-the-answer", test_hints_lead_to_the_answer);
  g_test_add_func("/puzzles/solve-by-dragging", test_solve_by_dragging);
  g_test_add_func("/puzzles/last-lesson-leads-to-level-2", test_last_lesson_leads_to_level_2);
  g_test_add_func("/puzzles/riddle", test_riddle);
  return g_test_run();
}
