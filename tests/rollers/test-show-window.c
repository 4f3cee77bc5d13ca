/* The Show in the real window. */
#include "e2e/driver.h"
#include "model/rollers/show-players.h"
#include "support/refusals.h"

static const RkShowPosition *position_of(const RkRecord *record) {
  return &((const RkShow *)record->state)->position;
}

static void play(RkRecord *record, RkMove move) {
  rk_assert_refusal(rk_record_play(record, &move), RK_OK);
}

/* The move that the window's computer makes, or else a good one for the player. */
static RkMove next_move(const RkRecord *record) {
  const RkShowPosition *position = position_of(record);
  RkRng whim = rk_show_whim(record->state);
  if (rk_show_computer_to_move(position))
    return rk_show_computer_move(position, &whim);
  if (position->phase == RK_SHOW_QUESTION)
    return rk_show_answer_move(RK_SIDE_PLAYER, position->question.right);
  const RkDiceAdvice advice = rk_show_advise(position, 1);
  return advice.n_choices > 0 ? rk_dice_choice_move(&advice.choices[0])
                              : rk_dice_move(rk_show_verb_due(position->phase), 0);
}

static void type_move(const RkMove *move) {
  static const char *const keys[RK_N_DICE_VERBS] = {
      [RK_DICE_ROLL] = "r", [RK_DICE_NEXT] = "n", [RK_DICE_PASS] = "p", [RK_DICE_TOSS_UP] = "n"};
  if (keys[move->verb] != NULL)
    rk_input_keys(keys[move->verb]);
  else if (move->verb == RK_DICE_ANSWER)
    rk_input_keys((char[]){(char)('a' + move->values[1] - 1), '\0'});
  for (int i = 0; move->verb == RK_DICE_CLEAR && i < move->n_values; i++)
    rk_input_keys((char[]){(char)('0' + move->values[i]), '\0'});
}

/* Plays the window and `record` side by side, to the end. */
static void play_by_keyboard(RkDriver *driver, RkRecord *record) {
  while (!rk_record_is_over(record)) {
    const RkMove move = next_move(record);
    type_move(&move);
    play(record, move);
    if (!rk_show_computer_to_move(position_of(record)))
      continue;
    rk_input_keys("Escape");
    while (rk_show_computer_to_move(position_of(record)))
      play(record, next_move(record));
    rk_driver_expect_moves(driver, "show", record->n_played);
  }
}

/* Taking turns has no clock to race against, however slow the machine is. */
static void test_whole_match_by_keyboard(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  g_autoptr(RkRecord) record = rk_test_start("show", "toss-ups=turns opponent=easy", 3);
  rk_driver_set(driver, "show-toss-ups", "'turns'");
  rk_driver_set(driver, "show-opponent", "'easy'");
  rk_driver_launch(driver, "--play show --seed 3");
  play_by_keyboard(driver, record);
  g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_WON);
  g_autoptr(RkRecord) saved = rk_driver_saved(driver, "show", record->n_played);
  for (int i = 0; i < record->n_played; i++)
    g_assert_true(rk_move_equal(&saved->moves[i], &record->moves[i]));
  rk_driver_expect_status(driver, "awaits a challenger");

  rk_driver_click(driver, "Next Challenger");
  rk_driver_expect_text(driver, "Champion, 1 win");
  g_autoptr(RkRecord) next = rk_driver_saved(driver, "show", 0);
  g_assert_cmpint(next->rules.values[RK_SHOW_RULE_WINNINGS], ==, rk_record_summary(record).score);
}

/* A match of a season that the player's moves above win. */
static RkRecord *winnable_match(RkMachine machine) {
  g_autofree char *rules = g_strdup_printf("toss-ups=turns opponent=season beaten=%d", machine);
  for (guint64 seed = 0;; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("show", rules, seed);
    while (!rk_record_is_over(record))
      play(record, next_move(record));
    if (rk_record_summary(record).outcome == RK_OUTCOME_WON) {
      RkRecord *fresh = rk_test_start("show", rules, seed);
      fresh->id = 1;
      return fresh;
    }
  }
}

static void win_rung(RkDriver *driver, RkMachine machine, const char *introduction) {
  g_autoptr(RkRecord) record = winnable_match(machine);
  rk_driver_set(driver, "show-toss-ups", "'turns'");
  rk_driver_put(driver, record);
  rk_driver_launch(driver, "--play show");
  rk_driver_expect_text(driver, introduction);
  play_by_keyboard(driver, record);
}

static void test_season_climbs(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  win_rung(driver, RK_MACHINE_ABACUS, "Challenger 1 of 7, Abacus, Slow.");
  rk_driver_expect_status(driver, "Next challenger: Slide Rule.");
  rk_driver_click(driver, "Next Challenger");
  rk_driver_expect_text(driver, "Challenger 2 of 7, Slide Rule");
  rk_input_keys("ctrl+i");
  rk_driver_expect_text(driver, "1 challenger beaten");
}

static void test_season_ends_on_a_trophy(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  win_rung(driver, RK_MACHINE_MAINFRAME, "Challenger 7 of 7, Mainframe");
  rk_driver_expect(driver, "The season’s trophy");
  rk_input_keys("ctrl+r");
  rk_driver_expect_text(driver, "Big Numbers: chance of the jackpot");
  rk_input_keys("Escape");
  rk_driver_click(driver, "New Season");
  rk_driver_expect(driver,
                   "Computer, $0, 0 games won, 0 insurance markers, Challenger 1 of 7, Abacus");
}

static void test_picture_is_read_out(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  g_autoptr(RkRecord) record = NULL;
  for (guint64 seed = 0; record == NULL || position_of(record)->question.kind != RK_QUESTION_PANS;
       seed++) {
    rk_record_free(record);
    record = rk_test_start("show", "toss-ups=turns opponent=person", seed);
    while (position_of(record)->n_toss_ups < 2)
      play(record, record->game->random_move(record->state, &(RkRng){seed}));
  }
  rk_driver_put(driver, record);
  rk_driver_launch(driver, "--play show");
  rk_driver_expect_text(driver, "Which pan goes down? The left pan holds");
  rk_driver_click(driver, "Answer B: Neither");
  rk_driver_expect_status(driver, "goes down: ");
}

static void test_computer_buzzes_and_plays_by_itself(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_set(driver, "show-opponent", "'perfect'");
  rk_driver_set(driver, "show-questions", "'easy'");
  rk_driver_launch(driver, "--play show --seed 3");
  const gint64 start = g_get_monotonic_time();
  rk_driver_click(driver, "Toss-Up");
  rk_driver_expect_status(driver, "Computer cleared");
  g_assert_cmpint(g_get_monotonic_time() - start, >, 5 * G_TIME_SPAN_SECOND);
  g_autoptr(RkRecord) saved = rk_driver_saved(driver, "show", 4);
  g_assert_cmpint(position_of(saved)->answerer, ==, RK_SIDE_RIVAL);

  rk_input_keys("t");
  rk_driver_expect_text(driver,
                        "Computer is right: it is 36. Computer rolled 2 and 6. Computer cleared");
  rk_input_keys("Escape");
  rk_driver_expect_gone(driver, "The latest turn first");
  rk_driver_expect_state(driver, "Toss-Up", ATSPI_STATE_FOCUSED, TRUE);

  /* A new game takes the clock away with the question. */
  rk_input_keys("n ctrl+n");
  rk_driver_expect_status(driver, "Game 1");
  rk_driver_expect_moves(driver, "show", 0);
}

static void test_two_people_from_the_tree(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_set(driver, "show-opponent", "'person'");
  rk_driver_set(driver, "show-name-2", "'Bo'");
  rk_driver_launch(driver, "--play show --seed 3");
  rk_driver_expect(driver, "Column 1, tiles 2 + 7 + 9: World cruise, worth $5,000");
  rk_driver_act(driver, "Toss-Up");
  rk_driver_expect(driver, "Question: What is 8 × 12?");
  rk_driver_act(driver, "Answer C: 96");
  rk_driver_expect_status(driver, "Buzz in first");
  rk_driver_act(driver, "Buzzer L: Bo");
  rk_driver_expect_status(driver, "Time is up: it is 96. Player 1 has control");
  rk_driver_act(driver, "Pass");
  rk_driver_expect_status(driver, "Bo has to roll");
  rk_driver_act(driver, "Dice");
  rk_driver_act(driver, "Tile 8, can be picked");
  rk_driver_expect_status(driver, "Bo cleared 8");

  rk_input_keys("n l s a");
  g_autoptr(RkRecord) saved = rk_driver_saved(driver, "show", 7);
  g_assert_cmpint(position_of(saved)->answerer, ==, 1);
}

static void test_space_rolls_while_the_answer_shows(void) {
  g_autoptr(RkDriver) driver = rk_driver_new();
  rk_driver_set(driver, "animations", "true");
  rk_driver_set(driver, "show-toss-ups", "'turns'");
  rk_driver_launch(driver, "--play show --seed 3");
  rk_input_keys("space");
  rk_driver_expect_state(driver, "Question", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("c");
  rk_driver_expect_state(driver, "Dice", ATSPI_STATE_FOCUSED, TRUE);
  rk_input_keys("space");
  rk_driver_expect_status(driver, "You rolled 2 and 6");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/show/whole-match-by-keyboard", test_whole_match_by_keyboard);
  g_test_add_func("/show/computer-plays-by-itself", test_computer_buzzes_and_plays_by_itself);
  g_test_add_func("/show/season-climbs", test_season_climbs);
  g_test_add_func("/show/season-ends-on-a-trophy", test_season_ends_on_a_trophy);
  g_test_add_func("/show/picture-is-read-out", test_picture_is_read_out);
  g_test_add_func("/show/two-people-from-the-tree", test_two_people_from_the_tree);
  g_test_add_func("/show/space-rolls-while-the-answer-shows",
                  test_space_rolls_while_the_answer_shows);
  return g_test_run();
}
