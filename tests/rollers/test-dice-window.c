/* Big Numbers and Shut the Box in the real window. Seed 4 rolls 7, 8, 9, 6, 7, 2 + 2, 2 + 2. */
#include <signal.h>

#include "e2e/driver.h"

#define UP_TO_THE_LAST_TILES "roll; clear 7; roll; clear 8; roll; clear 9; roll; clear 6"

static void put(RkDriver *driver, const char *game, const char *rules, const char *moves) {
  g_autoptr(RkRecord) record = rk_test_start(game, rules, 4);
  rk_test_play(record, moves);
  rk_driver_put(driver, record);
}

static void test_won_by_pointer(void) {
  static const char *const clicks[] = {"Dice",   "Tile 7", "Dice", "Tile 8", "Roll",   "Tile 9",
                                       "Dice",   "Tile 6", "Dice", "Tile 2", "Tile 5", "Dice",
                                       "Tile 1", "Tile 3", "Dice", "Tile 4"};
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_launch(driver, "--seed 4");
  rk_driver_expect_status(driver, "Click the dice");
  for (size_t i = 0; i < G_N_ELEMENTS(clicks); i++)
    rk_driver_click(driver, clicks[i]);
  rk_driver_expect_status(driver, "You take home $5,000 and a car");
  rk_driver_expect(driver, "Winnings: $13,000, 2 insurance markers");

  /* Nothing stray takes the result away. */
  rk_input_keys("Escape r x 5 n");
  rk_driver_click(driver, "Dice");
  rk_driver_click(driver, "Undo");
  g_autoptr(RkRecord) saved = rk_driver_saved(driver, "big-numbers", 13);
  g_assert_cmpuint(saved->seed, ==, 4);
  g_assert_cmpint(saved->n_moves, ==, 14);
}

static void test_picking_by_keyboard(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_launch(driver, "--play big-numbers --seed 4");
  rk_input_keys("5");
  rk_driver_expect_status(driver, "Roll the dice before");
  rk_input_keys("space");
  rk_driver_expect(driver, "Dice: 6 and 1");
  rk_driver_expect_status(driver, "You rolled 6 and 1");
  rk_driver_expect_text(driver, "You can clear: 7, 1 + 6, 2 + 5, 3 + 4, 1 + 2 + 4");
  rk_input_keys("8");
  rk_driver_expect_status(driver, "Tile 8 cannot help to make 7");
  rk_input_keys("Num_Lock KP_Down Num_Lock 3"); /* 2 on the keypad */
  rk_driver_expect_status(driver, "Tile 3 cannot make 7 with 2");
  rk_driver_expect(driver, "Tile 2, picked");
  rk_input_keys("Escape");
  rk_driver_expect(driver, "Tile 2, can be picked");
  rk_input_keys("Up Left");
  rk_driver_expect_state(driver, "Tile 7", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("Return");
  rk_driver_expect(driver, "Tile 7, cleared");
  rk_driver_expect_state(driver, "Dice", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("r");
  rk_input_type("٨");
  rk_driver_expect(driver, "Tile 8, cleared");

  rk_driver_stop(driver, SIGTERM);
  rk_driver_launch(driver, "");
  rk_driver_expect(driver, "Tile 8, cleared");
  rk_input_keys("ctrl+z");
  rk_driver_expect(driver, "Tile 8, can be picked");
}

static void test_other_keyboards(void) {
  enum {
    KEY_7 = 16,
    KEY_R = 27
  };
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_input_layout("ru");
  rk_driver_launch(driver, "--play big-numbers --seed 4");
  rk_input_keycode(KEY_R, FALSE);
  rk_driver_expect_moves(driver, "big-numbers", 1);
  rk_driver_stop(driver, SIGKILL);

  rk_input_layout("fr");
  rk_driver_launch(driver, "--play big-numbers");
  rk_input_keycode(KEY_7, FALSE);
  rk_driver_expect_moves(driver, "big-numbers", 2);
  rk_input_layout("us");
}

/* It knows no dice beforehand: it plays what the names offer. */
static void test_played_from_the_tree(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_launch(driver, "--play big-numbers --seed 14");
  for (int n_moves = 1;; n_moves += 2) {
    rk_driver_act(driver, "Dice");
    rk_driver_expect_status(driver, "You rolled");
    g_autofree char *status = rk_driver_status(driver);
    if (strstr(status, "Play again") != NULL)
      break;
    rk_driver_expect_text(driver, "can be picked");
    for (int n = 9; strstr(status, "You cleared") == NULL; n--) {
      g_assert_cmpint(n, >, 0);
      g_autofree char *name = g_strdup_printf("Tile %d, can be picked", n);
      g_autoptr(RkNode) tile = rk_driver_peek(driver, name);
      if (tile == NULL)
        continue;
      rk_driver_act(driver, name);
      rk_driver_expect_gone(driver, name);
      g_free(status);
      status = rk_driver_status(driver);
    }
    rk_driver_expect_moves(driver, "big-numbers", n_moves + 1);
  }
  rk_driver_expect_status(driver, "No tiles make 3. You take home $300.");
  rk_driver_act(driver, "Play Again");
  rk_driver_expect(driver, "Winnings: $0");
}

static void test_animation_holds_nothing_up(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_set(driver, "animations", "true");
  rk_driver_launch(driver, "--play big-numbers --seed 4");
  rk_input_keys("r 7 r 8 r 9 r");
  rk_driver_expect_moves(driver, "big-numbers", 7);
  rk_driver_expect_status(driver, "You rolled 4 and 2");

  /* A new game in mid-tumble hears nothing of the old one, and the window may close in the next. */
  rk_input_keys("6 r ctrl+n");
  rk_driver_expect_status(driver, "Click the dice");
  rk_driver_expect_moves(driver, "big-numbers", 0);
  rk_input_keys("r");
  rk_driver_expect(driver, "Dice:");
}

static void test_coach(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  put(driver, "big-numbers", "", UP_TO_THE_LAST_TILES "; roll");
  rk_driver_launch(driver, "--play big-numbers");
  rk_driver_click(driver, "Hint");
  rk_driver_expect_status(driver, "Best: 2 + 5. Chance of the jackpot: 18.4%");
  rk_driver_click(driver, "Coach");
  rk_driver_expect(driver, "2 + 5, 18.4%, best");
  rk_driver_click(driver, "1 + 2 + 4, 17.8%");
  rk_driver_expect(driver, "Tile 4, cleared");
  rk_driver_expect_text(driver, "6 rolls fit, 5 clear it all");
  g_autoptr(RkRecord) saved = rk_driver_saved(driver, "big-numbers", 10);
  g_assert_true(saved->assisted);
}

static void test_box_for_two(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_set(driver, "shut-the-box-players", "2");
  rk_driver_set(driver, "shut-the-box-name-1", "'<b>&%s'");
  rk_driver_launch(driver, "--play shut-the-box --seed 4");
  rk_input_keys("o");
  rk_driver_expect_status(driver, "do not allow one die");
  rk_input_keys("r 7 r 8 r 9 r 6 r 2 5 r 1 3 r 4");
  rk_driver_expect_status(driver, "The box is shut! <b>&%s scores 0.");
  rk_driver_expect(driver, "Player 2: yet to play");
  rk_driver_click(driver, "Next Player");
  rk_driver_expect(driver, "Player 2: 45");

  g_autoptr(RkRecord) record = rk_driver_saved(driver, "shut-the-box", 15);
  RkRng rng = {1};
  while (!rk_record_is_over(record)) {
    rk_test_play_random(record, &rng, 1);
    const RkMove *move = rk_record_last_move(record);
    const char *verb = record->game->verbs[move->verb].name;
    if (move->n_values == 0)
      rk_input_keys(g_str_equal(verb, "roll") ? "r" : "o");
    for (int i = 0; i < move->n_values; i++)
      rk_input_keys((char[]){(char)('0' + move->values[i]), '\0'});
  }
  rk_driver_expect_status(driver, "<b>&%s wins!");
}

static void test_box_options(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  put(driver, "shut-the-box", "", UP_TO_THE_LAST_TILES);
  rk_driver_set(driver, "shut-the-box-tiles", "'12'");
  rk_driver_set(driver, "coach", "true");
  rk_driver_launch(driver, "--play shut-the-box");
  rk_driver_expect_text(driver, "playing for a low score");
  rk_driver_click(driver, "Goal: a low score");
  rk_driver_expect_text(driver, "Chance to shut the box");
  rk_driver_click(driver, "Roll one die");
  rk_driver_expect_status(driver, "You rolled 3. Pick tiles");
  rk_driver_click(driver, "New Game");
  rk_driver_expect(driver, "Tile 12");
}

static void test_box_against_the_computer(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_set(driver, "shut-the-box-players", "2");
  rk_driver_set(driver, "rules", "{'shut-the-box-computer-1': <true>}");
  rk_driver_launch(driver, "--play shut-the-box --seed 4");
  rk_driver_expect_status(driver, "Computer cleared 7");
  rk_input_keys("Escape");
  rk_driver_expect(driver, "Computer: 8");
  rk_input_keys("n r F9");
  rk_driver_expect_text(driver, "playing to score under 8");
  rk_driver_expect_text(driver, "2 rolls in 36 fail");
  rk_input_keys("1 3");
  rk_driver_expect_text(driver, "Just now: 4 was better than");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/big-numbers/won-by-pointer", test_won_by_pointer);
  g_test_add_func("/big-numbers/picking-by-keyboard", test_picking_by_keyboard);
  g_test_add_func("/big-numbers/other-keyboards", test_other_keyboards);
  g_test_add_func("/big-numbers/played-from-the-tree", test_played_from_the_tree);
  g_test_add_func("/big-numbers/animation-holds-nothing-up", test_animation_holds_nothing_up);
  g_test_add_func("/big-numbers/coach", test_coach);
  g_test_add_func("/box/for-two", test_box_for_two);
  g_test_add_func("/box/options", test_box_options);
  g_test_add_func("/dice/box-against-the-computer", test_box_against_the_computer);
  return g_test_run();
}
