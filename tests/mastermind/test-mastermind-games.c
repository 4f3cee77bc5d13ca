/* The rules of the three Mastermind games. */
#include "model/mastermind/agreement.h"
#include "model/mastermind/clues.h"
#include "model/mastermind/refusals.h"
#include "model/mastermind/two-players.h"
#include "support/play.h"
#include "support/refusals.h"

static const RkMastermind *board_of(const RkRecord *record) {
  return record->state;
}

static void assert_secret(const RkRecord *record, const char *expected) {
  char digits[RK_CODE_TEXT_SIZE];
  g_assert_cmpstr(rk_code_format(board_of(record)->secret, digits), ==, expected);
}

static void assert_tape(const RkRecord *record, const char *expected) {
  RkText tape = {0};
  rk_mastermind_write_tape(board_of(record), &tape);
  g_assert_cmpstr(tape.chars, ==, expected);
  free(tape.chars);
}

static void test_seeds_keep_their_secrets(void) {
  static const struct {
    const char *rules;
    guint64 seed;
    const char *secret;
  } cases[] = {
      {"", 1, "4182"},
      {"", 1976, "7830"},
      {"symbols=6 repeats=yes", 1, "1043"},
      {"symbols=6 repeats=yes first=1", 1, "2154"},
      {"first=1", 1, "4182"},
      {"length=6 repeats=yes", 1, "582595"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RkRecord) record = rk_test_start("mastermind", cases[i].rules, cases[i].seed);
    assert_secret(record, cases[i].secret);
  }
}

static void test_refused_guess_costs_nothing(void) {
  g_autoptr(RkRecord) record = rk_test_start("mastermind", "symbols=8", 1);
  rk_test_play(record, "guess 0123");
  rk_assert_refusal(rk_test_try(record, "guess 1123"), &rk_refused_repeated_digit);
  rk_assert_refusal(rk_test_try(record, "guess 0123"), &rk_refused_code_tried);
  rk_assert_refusal(rk_test_try(record, "guess 123"), &rk_refused_code_length);
  rk_assert_refusal(rk_test_try(record, "guess 0128"), &rk_refused_digit_too_high);
  rk_assert_refusal(rk_test_try(record, "rule-out 8"), &rk_refused_digit_too_high);
  rk_assert_refusal(rk_test_try(record, "secret 0123"), &rk_refused_unknown_move);
  g_assert_cmpint(board_of(record)->n_clues, ==, 1);
}

static void test_digits_from_one(void) {
  g_autoptr(RkRecord) record = rk_test_start("mastermind", "symbols=9 first=1", 1);
  rk_test_play(record, "guess 6789; certain 9");
  rk_assert_refusal(rk_test_try(record, "guess 0123"), &rk_refused_digit_too_high);
  rk_assert_refusal(rk_test_try(record, "rule-out 0"), &rk_refused_digit_too_high);
  g_assert_cmpint(board_of(record)->notes.digits[9], ==, RK_MARK_CERTAIN);

  g_autoptr(RkRecord) ten = rk_test_start("mastermind", "first=1", 1);
  const RkRules usual = rk_game_usual_rules(ten->game);
  g_assert_true(rk_game_same_rules(ten->game, ten->rules.values, usual.values));
}

static void test_right_last_guess_wins(void) {
  g_autoptr(RkRecord) record = rk_test_start("mastermind", "limit=2", 1);
  rk_test_play(record, "guess 0123; guess 4567");
  g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_LOST);
  rk_record_undo(record);
  g_assert_true(record->assisted);
  const RkMove right = rk_mastermind_code_move(RK_MASTERMIND_GUESS, board_of(record)->secret);
  rk_assert_refusal(rk_record_play(record, &right), RK_OK);
  g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_WON);
  g_assert_cmpint(rk_record_summary(record).score, ==, 2);
}

static void test_full_board_ends_the_game(void) {
  g_autoptr(RkRecord) record = rk_test_start("mastermind", "", 1);
  for (uint32_t index = 0; !rk_record_is_over(record); index++) {
    const RkCode guess = rk_code_at(RK_CODE_SIZE_DEFAULT, index);
    const RkMove move = rk_mastermind_code_move(RK_MASTERMIND_GUESS, guess);
    if (!rk_code_equal(guess, board_of(record)->secret))
      rk_assert_refusal(rk_record_play(record, &move), RK_OK);
  }
  g_assert_cmpint(board_of(record)->n_clues, ==, RK_MASTERMIND_MAX_GUESSES);
}

static void test_marks_are_free(void) {
  g_autoptr(RkRecord) record = rk_test_start("mastermind", "", 1);
  rk_test_play(record, "rule-out 3; certain 0; certain 9; unmark 9");
  g_assert_cmpint(board_of(record)->notes.digits[3], ==, RK_MARK_RULED_OUT);
  g_assert_cmpint(board_of(record)->notes.digits[0], ==, RK_MARK_CERTAIN);
  g_assert_cmpint(board_of(record)->notes.digits[9], ==, RK_MARK_NONE);
  rk_record_undo(record);
  g_assert_false(record->assisted);
  rk_test_play(record, "guess 3456; give-up");
  g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_LOST);
}

static void test_sizes(void) {
  RkRules rules = rk_game_usual_rules(&rk_you_guess_game);
  rules.values[RK_MASTERMIND_SYMBOLS] = 3;
  RkRefusal refusal;
  g_assert_null(rk_record_new(&rk_you_guess_game, &rules, 1, &refusal));
  rk_assert_refusal(refusal, &rk_refused_too_few_digits);

  static const char *const extremes[] = {"length=3 symbols=2 repeats=yes", "length=3 symbols=3",
                                         "length=6 symbols=6", "length=6 repeats=yes"};
  for (gsize i = 0; i < G_N_ELEMENTS(extremes); i++) {
    g_autoptr(RkRecord) record = rk_test_start("mastermind", extremes[i], i);
    while (!rk_record_is_over(record)) {
      const RkCodePosition position = rk_mastermind_position(board_of(record));
      RkCode guess;
      g_assert_true(rk_clues_find_code(&position, RK_NO_CLUE, &guess));
      const RkMove move = rk_mastermind_code_move(RK_MASTERMIND_GUESS, guess);
      rk_assert_refusal(rk_record_play(record, &move), RK_OK);
    }
    g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_WON);
  }
}

static void test_scores_on_the_tape(void) {
  g_autoptr(RkRecord) repeats = rk_test_start("two-players", "repeats=yes", 1);
  rk_test_play(repeats, "secret 0123; guess 3333; guess 3000; guess 0123");
  assert_tape(repeats, "3333   10\n3000    2\n0123   40\n");

  g_autoptr(RkRecord) calculator = rk_test_start("two-players", "scoring=calculator", 1);
  rk_assert_refusal(rk_test_try(calculator, "secret 1123"), &rk_refused_repeated_digit);
  rk_test_play(calculator, "secret 1234; guess 1111; guess 1122; guess 1233");
  assert_tape(calculator, "1111   13\n1122   13\n1233   31\n");
}

static void test_two_players_take_turns(void) {
  g_autoptr(RkRecord) first = rk_test_start("two-players", "", 1);
  rk_assert_refusal(rk_test_try(first, "guess 0123"), &rk_refused_rows_need_secret);
  rk_test_play(first, "secret 0123; guess 4567");
  rk_assert_refusal(rk_test_try(first, "secret 4567"), &rk_refused_not_now);
  rk_test_play(first, "guess 0123");
  assert_secret(first, "0123");
  g_assert_cmpint(rk_two_players_setter(first->state), ==, 0);

  RkRules rules = first->rules;
  rk_two_players_carry(first->state, &rules);
  g_autoptr(RkRecord) second = rk_record_new(first->game, &rules, 2, NULL);
  g_assert_cmpint(rk_two_players_setter(second->state), ==, 1);
  rk_test_play(second, "secret 9876; guess 0123; give-up");
  g_assert_cmpint(rk_two_players_tally(second->state, 0), ==, 2);
  g_assert_cmpint(rk_two_players_tally(second->state, 1), ==, 11);
}

/* Plays the round, and puts the next one in its place. The player has chosen `rounds` by then. */
static void play_round(RkRecord **record, const char *moves, const char *rounds) {
  g_autoptr(RkRecord) played = *record;
  g_autoptr(RkRecord) chosen = rk_test_start("two-players", rounds, 1);
  rk_test_play(played, moves);
  rk_two_players_carry(played->state, &chosen->rules);
  *record = rk_record_new(played->game, &chosen->rules, 1, NULL);
}

static void assert_round(const RkRecord *record, int round, int n_rounds, int points_1) {
  const RkTwoPlayers *match = record->state;
  g_assert_cmpint(match->round, ==, round);
  g_assert_cmpint(match->n_rounds, ==, n_rounds);
  g_assert_cmpint(match->points[0], ==, points_1);
}

static void test_match_keeps_its_length(void) {
  g_autoptr(RkRecord) record = rk_test_start("two-players", "rounds=2", 1);
  play_round(&record, "secret 0123; give-up", "rounds=6");
  assert_round(record, 2, 2, 11);
  play_round(&record, "secret 0123; guess 0123", "rounds=6");
  assert_round(record, 1, 6, 0);

  g_autoptr(RkRecord) released = rk_test_start("two-players", "round=4 points-1=7", 1);
  play_round(&released, "secret 0123; guess 0123", "rounds=4");
  assert_round(released, 5, 0, 7);

  g_autoptr(RkRecord) shortened = rk_test_start("two-players", "round=5 rounds=2", 1);
  assert_round(shortened, 5, 6, 0);
}

static void test_match_has_a_winner_or_none(void) {
  static const struct {
    const char *rules;
    int leader;
  } cases[] = {{"rounds=2 round=2 points-1=3", 0},
               {"rounds=2 round=2 points-1=2", RK_NO_LEADER},
               {"rounds=2 round=2 points-1=1", 1}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RkRecord) record = rk_test_start("two-players", cases[i].rules, 1);
    rk_test_play(record, "secret 0123; guess 4567");
    g_assert_false(rk_two_players_match_is_over(record->state));
    rk_test_play(record, "guess 0123");
    g_assert_true(rk_two_players_match_is_over(record->state));
    g_assert_cmpint(rk_two_players_leader(record->state), ==, cases[i].leader);
  }
}

static RkRecord *start_with_a_slip(void) {
  /* The secret is 4271, and the second score should be 1 1. */
  RkRecord *record = rk_test_start("computer-guesses", "", 1);
  rk_test_play(record, "guess 0123; score 0 2; guess 4567; score 0 0; guess 4270; score 3 0");
  g_assert_cmpint(board_of(record)->phase, ==, RK_MASTERMIND_AWAITS_CORRECTION);
  return record;
}

static void test_slip_is_found_and_corrected(void) {
  g_autoptr(RkRecord) record = start_with_a_slip();
  const RkCodePosition position = rk_mastermind_position(board_of(record));
  bool suspects[3];
  rk_clues_find_suspects(&position, suspects);
  g_assert_false(suspects[0]);
  g_assert_true(suspects[1]);
  g_assert_true(suspects[2]);

  rk_assert_refusal(rk_test_try(record, "guess 4271"), &rk_refused_not_now);
  rk_assert_refusal(rk_test_try(record, "correct 4 1 1"), &rk_refused_no_such_row);
  rk_assert_refusal(rk_test_try(record, "correct 2 3 1"), &rk_refused_impossible_score);
  rk_test_play(record, "correct 2 1 1; guess 4273; replace 4271; score 4 0");
  assert_secret(record, "4271");
  g_assert_true(rk_record_is_over(record));
  g_assert_true(record->game->solver_plays);
}

static void test_secret_puts_scores_right(void) {
  g_autoptr(RkRecord) record = start_with_a_slip();
  rk_test_play(record, "secret 4271; guess 4273; guess 4271");
  assert_tape(record, "0123    2\n4567   11\n4270   30\n4273   30\n4271   40\n");
  g_assert_cmpint(rk_mastermind_count_slips(board_of(record)), ==, 1);
  g_assert_cmpint(board_of(record)->slips[1], ==, RK_SLIP_BOTH);
  rk_record_undo(record);
  g_assert_cmpint(board_of(record)->phase, ==, RK_MASTERMIND_AWAITS_CORRECTION);
}

static void test_false_win_is_a_slip(void) {
  g_autoptr(RkRecord) record = rk_test_start("computer-guesses", "", 1);
  rk_test_play(record, "guess 0123; score 0 0; guess 4270; score 4 0");
  g_assert_false(rk_record_is_over(record));
  rk_test_play(record, "correct 1 0 2");
  g_assert_true(rk_record_is_over(record));
}

static void test_cues(void) {
  static const struct {
    const char *game, *rules, *earlier, *move, *cues;
  } cases[] = {
      {"mastermind", "", "", "guess 0123", "guessed 0, scored 11"},
      {"mastermind", "", "", "certain 7", "marked 7"},
      {"mastermind", "", "", "guess 4182", "guessed 0, scored 40, cracked 0, won 0"},
      {"mastermind", "", "", "give-up", "gave-up 0, lost 0"},
      {"mastermind", "limit=1", "", "guess 0123", "guessed 0, scored 11, out-of-guesses 0, lost 0"},
      {"two-players", "", "", "secret 3719", "secret-set 0"},
      {"two-players", "", "secret 3719", "guess 3719", "guessed 0, scored 40, cracked 0, won 0"},
      {"two-players", "", "secret 3719", "give-up", "gave-up 0, finished 0"},
      {"two-players", "rounds=2 round=2", "secret 3719", "give-up",
       "gave-up 0, finished 0, match-won 0"},
      {"two-players", "rounds=2 round=2 points-1=11", "secret 3719", "give-up",
       "gave-up 0, finished 0, match-drawn 0"},
      {"computer-guesses", "", "guess 0123; score 0 1", "secret 3719", "secret-set 0, put-right 1"},
      {"computer-guesses", "", "", "guess 0123", "guessed 0"},
      {"computer-guesses", "", "guess 0123", "secret 3719", "secret-set 0, scored 2"},
      {"computer-guesses", "", "guess 0123", "score 4 0",
       "scored-by-hand 40, cracked 0, finished 0"},
      {"computer-guesses", "", "guess 0123; score 0 0; guess 3210", "score 0 1",
       "scored-by-hand 1, no-code-fits 0"},
      {"computer-guesses", "", "guess 0123; score 0 0; guess 3210; score 0 1", "correct 2 0 2",
       "corrected 1, still-no-code-fits 1"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RkRecord) record = rk_test_start(cases[i].game, cases[i].rules, 1);
    rk_test_play(record, cases[i].earlier);
    g_autoptr(RkRecord) before = rk_record_copy(record);
    rk_test_play(record, cases[i].move);
    const RkCues cues =
        rk_game_cues(record->game, before->state, rk_record_last_move(record), record->state);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int n = 0; n < cues.count; n++)
      g_string_append_printf(text, "%s%s %d", n > 0 ? ", " : "", cues.items[n].kind->name,
                             cues.items[n].amount);
    g_assert_cmpstr(text->str, ==, cases[i].cues);
  }
}

static RkVerdict judge(RkRecord *record, const char *move) {
  g_autoptr(RkRecord) before = rk_record_copy(record);
  rk_test_play(record, move);
  RkVerdict verdict;
  g_assert_true(record->game->judge(before->state, rk_record_last_move(record), record->state, NULL,
                                    &verdict));
  return verdict;
}

static void test_judge(void) {
  g_autoptr(RkRecord) record = rk_test_start("two-players", "", 1);
  rk_test_play(record, "secret 4271; guess 0123; guess 4567; guess 8914");
  const RkVerdict poor = judge(record, "guess 9814");
  g_assert_true(poor.proved && poor.is_decision);
  g_assert_cmpint(poor.player, ==, 1);
  g_assert_cmpfloat_with_epsilon(poor.best, 3 + 57.0 / 23, 1e-9);
  g_assert_cmpfloat(poor.played, >, poor.best + 0.5);

  const RkVerdict lucky = judge(record, "guess 4271");
  g_assert_cmpfloat_with_epsilon(lucky.best, poor.after, 1e-9);
  g_assert_cmpfloat(lucky.after, ==, 5);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/mastermind/seeds-keep-their-secrets", test_seeds_keep_their_secrets);
  g_test_add_func("/mastermind/refused-guess-costs-nothing", test_refused_guess_costs_nothing);
  g_test_add_func("/mastermind/right-last-guess-wins", test_right_last_guess_wins);
  g_test_add_func("/mastermind/full-board-ends-the-game", test_full_board_ends_the_game);
  g_test_add_func("/mastermind/marks-are-free", test_marks_are_free);
  g_test_add_func("/mastermind/sizes", test_sizes);
  g_test_add_func("/mastermind/scores-on-the-tape", test_scores_on_the_tape);
  g_test_add_func("/mastermind/two-players-take-turns", test_two_players_take_turns);
  g_test_add_func("/mastermind/match-keeps-its-length", test_match_keeps_its_length);
  g_test_add_func("/mastermind/match-has-a-winner-or-none", test_match_has_a_winner_or_none);
  g_test_add_func("/mastermind/slip-is-found-and-corrected", test_slip_is_found_and_corrected);
  g_test_add_func("/mastermind/secret-puts-scores-right", test_secret_puts_scores_right);
  g_test_add_func("/mastermind/false-win-is-a-slip", test_false_win_is_a_slip);
  g_test_add_func("/mastermind/cues", test_cues);
  g_test_add_func("/mastermind/judge", test_judge);
  g_test_add_func("/mastermind/digits-from-one", test_digits_from_one);
  return g_test_run();
}
