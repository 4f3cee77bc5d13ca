/* Set Up for the three Mastermind games, in the real window. */
#include "e2e/driver.h"
#include "model/mastermind/mastermind.h"

static RkDriver *set_up(const char *arguments) {
  RkDriver *app = rk_driver_new();
  rk_driver_launch(app, arguments);
  rk_driver_activate(app, "set-up");
  rk_driver_expect(app, "Add Rows");
  return app;
}

static void press_play(RkDriver *app) {
  rk_driver_activate(app, "finish-set-up");
}

static void test_secret_and_rows(void) {
  g_autoptr(RkDriver) app = set_up("--play mastermind");
  rk_driver_expect_status(app, "leave it to chance");
  rk_driver_drag(app, "Digit 7", "Slot 2");
  rk_driver_expect(app, "Slot 2: 7");
  press_play(app);
  rk_driver_expect_text(app, "The secret needs a digit in each place.");
  rk_input_keys("3 1 8 Return 0 1 2 9 Return");
  rk_driver_expect(app, "Guess 1: 0 1 2 9, 0 bulls, 1 hit");

  rk_driver_click(app, "Secret: 3 7 1 8");
  rk_input_keys("BackSpace 9");
  rk_driver_expect(app, "Guess 1: 0 1 2 9, 1 bull, 1 hit");
  rk_driver_click(app, "Next Row");
  rk_input_keys("3 7 1 9 Return");
  rk_driver_expect_status(app, "A row is the secret");
  rk_driver_click(app, "Undo");
  rk_driver_expect_gone(app, "Guess 2:");

  rk_driver_click(app, "Play");
  rk_driver_expect(app, "Secret, hidden");
  rk_driver_expect(app, "Give Up");
  rk_input_keys("3 7 1 9 Return");
  rk_driver_expect_status(app, "You found 3 7 1 9 in 2 guesses.");
}

static void test_secret_by_chance_stays_covered(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  rk_driver_set(app, "mastermind-limit", "1");
  rk_driver_launch(app, "--play mastermind");
  rk_driver_activate(app, "set-up");
  rk_driver_click(app, "Add Rows");
  rk_input_keys("0 1 2 3 Return");
  rk_driver_expect_status(app, "so the game would already be over.");
  rk_driver_expect(app, "Secret, hidden");
}

static void test_two_players(void) {
  g_autoptr(RkDriver) app = set_up("--play two-players");
  rk_driver_click(app, "Add Rows");
  rk_driver_expect_status(app, "The board needs a secret to score the rows.");
  rk_input_keys("3 7 1 9 Return 0 1 2 3 Return 4 5 6 7 Return");
  rk_driver_expect(app, "Guess 2: 4 5 6 7, 0 bulls, 1 hit");
  rk_input_keys("s BackSpace BackSpace BackSpace BackSpace");
  rk_driver_expect_status(app, "The board needs a secret to score the rows.");
  rk_input_keys("0 1 2 3");
  rk_driver_expect_status(app, "A row is the secret");
  rk_input_keys("4");
  rk_driver_expect(app, "Guess 1: 0 1 2 3, 3 bulls");
  press_play(app);
  rk_driver_expect(app, "Secret, hidden");
  rk_driver_expect(app, "Player 1, Code maker, points: 2");
}

static void test_rows_scored_by_hand(void) {
  g_autoptr(RkDriver) app = set_up("--play computer-guesses");
  rk_input_keys("Return 0 1 2 3 Return");
  rk_driver_expect_status(app, "How many bulls and hits did 0 1 2 3 get?");
  rk_input_keys("0 Return 3 2 1 0 Return 2 Return");
  rk_driver_expect_status(app, "No code fits.");
  press_play(app);
  rk_driver_expect_text(app, "No code fits all these scores.");
  rk_driver_click(app, "Guess 1:");
  rk_input_keys("2 Return");
  rk_driver_expect(app, "Guess 1: 0 1 2 3, 0 bulls, 2 hits");
  press_play(app);
  rk_driver_expect_status(app, "The computer guesses");
  rk_driver_expect(app, "Guess 2: 3 2 1 0, 0 bulls, 2 hits");
}

static void test_computer_finds_a_covered_secret(void) {
  g_autoptr(RkDriver) app = set_up("--play computer-guesses");
  rk_input_keys("3 7 1 9");
  rk_driver_expect_status(app, "The secret is set.");
  press_play(app);
  rk_driver_expect(app, "Secret, hidden");
  rk_driver_click(app, "Skip");
  rk_driver_expect_status(app, "The computer found 3 7 1 9");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/code-set-up/secret-and-rows", test_secret_and_rows);
  g_test_add_func("/code-set-up/chance-stays-covered", test_secret_by_chance_stays_covered);
  g_test_add_func("/code-set-up/two-players", test_two_players);
  g_test_add_func("/code-set-up/rows-scored-by-hand", test_rows_scored_by_hand);
  g_test_add_func("/code-set-up/covered-secret-is-found", test_computer_finds_a_covered_secret);
  return g_test_run();
}
