/* Games played to their end by pointer alone or by keyboard alone, where the mode's own window test
 * mixes the two. Seed 4 rolls 7, 8, 9, 6, 7, 2 + 2, 2 + 2. */
#include "e2e/driver.h"
#include "model/rollers/show-players.h"
#include "support/refusals.h"

#define SEEDS_TRIED 300

static void put_new(RkDriver *app, const char *game) {
  g_autoptr(RkRecord) record = rk_test_start(game, "", 4);
  rk_driver_put(app, record);
}

static void click_each(RkDriver *app, const char *names) {
  g_auto(GStrv) list = g_strsplit(names, ", ", -1);
  for (char **name = list; *name != NULL; name++)
    rk_driver_click(app, *name);
}

static void test_keyboard(void) {
  static const char *const winning = "r 7 r 8 r 9 r 6 r 2 5 r 1 3 r 4";
  g_autoptr(RkDriver) app = rk_driver_new();
  put_new(app, "big-numbers");
  put_new(app, "shut-the-box");
  rk_driver_launch(app, "--play big-numbers");
  rk_input_keys(winning);
  rk_driver_expect_status(app, "You take home $5,000 and a car");

  rk_input_keys("ctrl+Next");
  rk_driver_expect(app, "Score: 45");
  rk_input_keys(winning);
  rk_driver_expect_status(app, "The box is shut! Your score is 0.");

  rk_input_keys("ctrl+2 ctrl+Next ctrl+Next ctrl+Next");
  rk_driver_expect_state(app, "Left pan: 30", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("5 0");
  rk_driver_expect_status(app, "Balanced.");

  rk_input_keys("ctrl+3 ctrl+Next ctrl+Next");
  rk_driver_expect_status(app, "looks away");
  rk_driver_expect_state(app, "Slot 1", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("0 1 2 3 Return 4 5 6 7 Return 0 1 2 3 Return");
  rk_driver_expect_status(app, "Player 1 earns 2 points");

  rk_input_keys("ctrl+Next ctrl+Next");
  rk_driver_expect_status(app, "over all 5,040 secrets");
}

static void test_pointer(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  put_new(app, "shut-the-box");
  rk_driver_launch(app, "");
  click_each(app, "Shut the Box, Dice, Tile 7, Dice, Tile 8, Dice, Tile 9, Dice, Tile 6, Dice, "
                  "Tile 2, Tile 5, Dice, Tile 1, Tile 3, Dice, Tile 4");
  rk_driver_expect_status(app, "The box is shut! Your score is 0.");

  click_each(app, "Mastermind, Two Players, Digit 0, Digit 1, Digit 2, Digit 3, Submit, "
                  "Digit 0, Digit 1, Digit 2, Digit 3, Submit");
  rk_driver_expect_status(app, "Player 1 earns 1 point");

  click_each(app, "Computer Guesses, 1 bull, 1 hit, Submit");
  rk_driver_expect_status(app, "The computer guesses");
  click_each(app, "4 bulls, Submit");
  rk_driver_expect_status(app, "in 2 guesses");
}

static const RkShowPosition *position_of(const RkRecord *record) {
  return &((const RkShow *)record->state)->position;
}

/* Every answer is right, since nothing can be clicked to let the time run out. */
static RkRecord *play_match(guint64 seed) {
  RkRecord *record = rk_test_start("show", "opponent=person toss-ups=turns", seed);
  RkRng rng = {seed};
  while (!rk_record_is_over(record)) {
    const RkShowPosition *position = position_of(record);
    const RkMove move = position->phase == RK_SHOW_QUESTION
                            ? rk_show_answer_move(position->turn, position->question.right)
                            : record->game->random_move(record->state, &rng);
    rk_assert_refusal(rk_record_play(record, &move), RK_OK);
  }
  return record;
}

static RkRecord *find_short_match(void) {
  RkRecord *shortest = play_match(0);
  for (guint64 seed = 1; seed < SEEDS_TRIED; seed++) {
    g_autoptr(RkRecord) match = play_match(seed);
    if (match->n_played < shortest->n_played) {
      rk_record_free(shortest);
      shortest = g_steal_pointer(&match);
    }
  }
  return shortest;
}

static void click_move(RkDriver *app, const RkMove *move) {
  static const char *const buttons[RK_N_DICE_VERBS] = {[RK_DICE_ROLL] = "Dice",
                                                       [RK_DICE_NEXT] = "Dice",
                                                       [RK_DICE_PASS] = "Pass",
                                                       [RK_DICE_TOSS_UP] = "Toss-Up"};
  static const char *const answers[RK_N_ANSWERS] = {"Answer A", "Answer B", "Answer C"};
  if (buttons[move->verb] != NULL)
    rk_driver_click(app, buttons[move->verb]);
  else if (move->verb == RK_DICE_ANSWER)
    rk_driver_click(app, answers[move->values[1] - 1]);
  for (int i = 0; move->verb == RK_DICE_CLEAR && i < move->n_values; i++) {
    g_autofree char *tile = g_strdup_printf("Tile %d", (int)move->values[i]);
    rk_driver_click(app, tile);
  }
}

static void test_show_by_pointer(void) {
  g_autoptr(RkDriver) app = rk_driver_new();
  g_autoptr(RkRecord) match = find_short_match();
  g_autofree char *arguments = g_strdup_printf("--play show --seed %d", (int)match->seed);
  rk_driver_set(app, "show-opponent", "'person'");
  rk_driver_set(app, "show-toss-ups", "'turns'");
  rk_driver_launch(app, arguments);
  for (int i = 0; i < match->n_played; i++) {
    click_move(app, &match->moves[i]);
    rk_driver_expect_moves(app, "show", i + 1);
  }
  rk_driver_expect_status(app, "awaits a challenger");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/one-device/keyboard", test_keyboard);
  g_test_add_func("/one-device/pointer", test_pointer);
  g_test_add_func("/one-device/show-by-pointer", test_show_by_pointer);
  return g_test_run();
}
