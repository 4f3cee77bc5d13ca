/* Positions that are set up in the three Mastermind games. Seed 1 hides 4182. */
#include "model/formats/game-code.h"
#include "model/formats/record-text.h"
#include "model/mastermind/mastermind.h"
#include "model/mastermind/refusals.h"
#include "support/play.h"
#include "support/refusals.h"

static RkRecord *set_up(const char *game, const char *rules, const char *moves) {
  g_autoptr(RkRecord) plain = rk_test_start(game, rules, 1);
  RkRecord *draft = rk_record_new_draft(plain->game, &plain->rules, 1, NULL);
  rk_test_play(draft, moves);
  return draft;
}

static void assert_tape(const RkRecord *record, const char *expected) {
  RkText tape = {0};
  rk_mastermind_write_tape(record->state, &tape);
  g_assert_cmpstr(tape.chars, ==, expected);
  free(tape.chars);
}

static void test_secret_rescores_the_rows(void) {
  g_autoptr(RkRecord) draft = set_up("mastermind", "", "guess 0123");
  assert_tape(draft, "0123   11\n");
  rk_test_play(draft, "hide 3; hide 37; hide 3719");
  assert_tape(draft, "0123    2\n");
  rk_test_play(draft, "hide");
  assert_tape(draft, "0123   11\n");
}

static void test_secret_overrules_scores_by_hand(void) {
  g_autoptr(RkRecord) draft =
      set_up("computer-guesses", "", "guess 0123; score 0 0; guess 4567; score 0 1; correct 1 2 0");
  rk_test_play(draft, "hide 3719");
  assert_tape(draft, "0123    2\n4567    1\n");
  g_assert_cmpint(((const RkMastermind *)draft->state)->slips[0], ==, RK_SLIP_BOTH);
  g_assert_cmpint(rk_mastermind_count_slips(draft->state), ==, 1);
  rk_test_play(draft, "hide");
  g_assert_cmpint(rk_mastermind_count_slips(draft->state), ==, 0);
  assert_tape(draft, "0123   20\n4567    1\n");
}

static void test_bad_secrets(void) {
  g_autoptr(RkRecord) draft = set_up("two-players", "symbols=8", "hide 3710; guess 0123");
  rk_assert_refusal(rk_test_try(draft, "hide 33"), &rk_refused_repeated_digit);
  rk_assert_refusal(rk_test_try(draft, "hide 8"), &rk_refused_digit_too_high);
  rk_assert_refusal(rk_test_try(draft, "hide 01234"), &rk_refused_code_length);
  rk_assert_refusal(rk_test_try(draft, "hide"), &rk_refused_rows_need_secret);
  assert_tape(draft, "0123    3\n");
}

static void test_unplayable_positions(void) {
  static const struct {
    const char *game, *rules, *moves;
    RkRefusal refusal;
  } cases[] = {
      {"mastermind", "", "hide 371", &rk_refused_unfinished_secret},
      {"mastermind", "", "guess 4182", &rk_refused_row_is_secret},
      {"two-players", "", "hide 3719; guess 0123; hide 0123", &rk_refused_row_is_secret},
      {"two-players", "limit=2", "hide 3719; guess 0123; guess 4567", &rk_refused_no_guess_left},
      {"computer-guesses", "", "guess 0123; score 4 0", &rk_refused_row_is_secret},
      {"computer-guesses", "", "guess 0123; score 0 0; guess 3210; score 0 1",
       &rk_refused_no_code_fits},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RkRecord) draft = set_up(cases[i].game, cases[i].rules, cases[i].moves);
    RkRefusal refusal;
    g_assert_null(rk_record_from_here(draft, &refusal));
    rk_assert_refusal(refusal, cases[i].refusal);
  }
}

static void test_given_score_can_be_corrected(void) {
  g_autoptr(RkRecord) draft = set_up("computer-guesses", "", "guess 0123; score 0 0");
  g_autoptr(RkRecord) game = rk_record_from_here(draft, NULL);
  g_assert_false(rk_record_can_undo(game));
  rk_test_play(game, "guess 4567; correct 1 0 2");
  assert_tape(game, "0123    2\n");
}

static void assert_travels_unseen(const RkRecord *record) {
  const RkText file = rk_record_write(record);
  const RkText code = rk_game_code_write(record);
  g_assert_null(strstr(file.chars, "3719"));
  g_assert_null(strstr(code.chars, "3719"));
  RkReadError error;
  RkRefusal refusal;
  RkRecord *copies[] = {rk_record_read(file.chars, file.length, &error),
                        rk_game_code_read(rk_span(code.chars), &refusal)};
  free(file.chars);
  free(code.chars);
  for (gsize i = 0; i < G_N_ELEMENTS(copies); i++) {
    g_autoptr(RkRecord) copy = copies[i];
    g_assert_nonnull(copy);
    rk_test_play(copy, "guess 3719");
    g_assert_cmpint(((const RkMastermind *)copy->state)->phase, ==, RK_MASTERMIND_SOLVED);
  }
}

static void test_secret_travels_unseen(void) {
  static const char *const games[] = {"mastermind", "two-players", "computer-guesses"};
  for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(RkRecord) draft = set_up(games[i], "", "hide 3719; guess 0123");
    g_autoptr(RkRecord) game = rk_record_from_here(draft, NULL);
    assert_travels_unseen(game);
  }
  g_autoptr(RkRecord) played = rk_test_start("two-players", "", 1);
  rk_test_play(played, "secret 3719");
  assert_travels_unseen(played);
}

static void test_withdrawn_secret_is_saved(void) {
  g_autoptr(RkRecord) draft = set_up("mastermind", "", "hide 3719; guess 0123; hide");
  g_autoptr(RkRecord) game = rk_record_from_here(draft, NULL);
  const RkText file = rk_record_write(game);
  RkReadError error;
  g_autoptr(RkRecord) read = rk_record_read(file.chars, file.length, &error);
  free(file.chars);
  assert_tape(read, "0123   11\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/code-positions/secret-rescores-the-rows", test_secret_rescores_the_rows);
  g_test_add_func("/code-positions/secret-overrules-scores", test_secret_overrules_scores_by_hand);
  g_test_add_func("/code-positions/bad-secrets", test_bad_secrets);
  g_test_add_func("/code-positions/unplayable", test_unplayable_positions);
  g_test_add_func("/code-positions/given-score-is-corrected", test_given_score_can_be_corrected);
  g_test_add_func("/code-positions/secret-travels-unseen", test_secret_travels_unseen);
  g_test_add_func("/code-positions/withdrawn-secret-is-saved", test_withdrawn_secret_is_saved);
  return g_test_run();
}
