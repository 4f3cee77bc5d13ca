/* The rules of Puzzles. Seed 3 gives 7316=0, 5148=20 and 2067=20, whose answer is 2048. */
#include "model/mastermind/refusals.h"
#include "model/puzzles/puzzles.h"
#include "support/play.h"
#include "support/refusals.h"

#define PADLOCK_START "hide; guess 682; score 1 0; guess 614; score 0 1"
#define PADLOCK PADLOCK_START "; guess 206; score 0 2; guess 738; score 0 0; guess 780; score 0 1"

static void test_answers(void) {
  g_autoptr(RkRecord) record = rk_test_start("puzzles", "", 3);
  const RkPuzzles before = *(const RkPuzzles *)record->state;
  rk_assert_refusal(rk_test_try(record, "guess 0123"), &rk_refused_not_now);
  rk_assert_refusal(rk_test_try(record, "answer 2248"), &rk_refused_repeated_digit);
  rk_test_play(record, "answer 2084");
  const RkCues cues =
      rk_game_cues(record->game, &before, rk_record_last_move(record), record->state);
  g_assert_cmpint(rk_cues_find(&cues, &rk_puzzle_cue_wrong)->amount, ==, 1);
  rk_assert_refusal(rk_test_try(record, "answer 2084"), &rk_refused_code_tried);
  g_assert_false(rk_record_is_over(record));

  rk_test_play(record, "answer 2048");
  g_assert_cmpint(rk_record_summary(record).outcome, ==, RK_OUTCOME_WON);
  g_assert_cmpint(rk_record_summary(record).score, ==, 2);
  g_assert_cmpuint(rk_puzzles_position(record->state).clue_count, ==, 3);
}

static bool earns_credit(const char *rules, int wrong_answers, bool assisted) {
  g_autoptr(RkRecord) record = rk_test_start("puzzles", rules, 3);
  const RkPuzzles *puzzles = record->state;
  const RkCode secret = puzzles->board.secret;
  for (int row = 0; row <= wrong_answers; row++) {
    g_assert_false(rk_puzzles_earns_credit(puzzles, assisted));
    const RkMove move = rk_mastermind_code_move(
        RK_MASTERMIND_ANSWER, row < wrong_answers ? puzzles->board.clues[row].guess : secret);
    rk_assert_refusal(rk_record_play(record, &move), RK_OK);
    puzzles = record->state;
  }
  return rk_puzzles_earns_credit(puzzles, assisted);
}

static void test_credit(void) {
  g_assert_true(earns_credit("level=1", 3, true));
  g_assert_true(earns_credit("level=2", 1, false));
  g_assert_false(earns_credit("level=2", 2, false));
  g_assert_false(earns_credit("level=2", 0, true));
}

static void test_climb(void) {
  g_autoptr(GString) path = g_string_new(NULL);
  RkRules rules = rk_game_usual_rules(&rk_puzzles_game);
  for (int i = 0; i < 19; i++) {
    g_autoptr(RkRecord) record = rk_record_new(&rk_puzzles_game, &rules, 1, NULL);
    const RkPuzzleGrade grade = ((const RkPuzzles *)record->state)->grade;
    g_string_append_c(
        path, (char)(grade.level == RK_REASON_ONE_ROW ? 'a' + grade.lesson : '0' + grade.level));
    rk_puzzles_climb(&rules);
  }
  g_assert_cmpstr(path->str, ==, "abcde22233344455555");
}

static RkRecord *start_riddle(const char *moves, RkRefusal *refusal) {
  g_autoptr(RkRecord) plain = rk_test_start("puzzles", "length=3", 1);
  g_autoptr(RkRecord) draft = rk_record_new_draft(plain->game, &plain->rules, 1, NULL);
  rk_test_play(draft, moves);
  return rk_record_from_here(draft, refusal);
}

static void test_riddles(void) {
  RkRefusal refusal = RK_OK;
  g_assert_null(start_riddle(PADLOCK_START, &refusal));
  rk_assert_refusal(refusal, &rk_refused_several_answers);
  g_assert_null(start_riddle(PADLOCK "; guess 123", &refusal));
  rk_assert_refusal(refusal, &rk_refused_row_unscored);
  g_assert_null(start_riddle(PADLOCK "; correct 5 2 0", &refusal));
  rk_assert_refusal(refusal, &rk_refused_no_code_fits);

  g_autoptr(RkRecord) padlock = start_riddle(PADLOCK, NULL);
  rk_test_play(padlock, "give-up");
  const RkPuzzles *puzzles = padlock->state;
  g_assert_true(rk_code_equal(puzzles->board.secret, (RkCode){3, {0, 4, 2}}));
  g_assert_cmpint(rk_record_summary(padlock).outcome, ==, RK_OUTCOME_LOST);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/answers", test_answers);
  g_test_add_func("/credit", test_credit);
  g_test_add_func("/climb", test_climb);
  g_test_add_func("/riddles", test_riddles);
  return g_test_run();
}
