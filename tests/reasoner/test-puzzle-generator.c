#include <glib.h>

#include "model/puzzles/generate.h"
#include "model/reasoner/reasoner.h"

#define SEEDS 6

static const RkCodeSize sizes[] = {
    {4, 10, false}, {4, 6, true},  {4, 10, true}, {5, 8, true},
    {3, 10, false}, {3, 10, true}, {3, 6, true},
};

static const RkPuzzleGrade grades[] = {
    {RK_REASON_ONE_ROW, RK_LESSON_NO_RIGHT_DIGIT},
    {RK_REASON_ONE_ROW, RK_LESSON_NO_BULLS},
    {RK_REASON_ONE_ROW, RK_LESSON_LAST_ONE_LEFT},
    {RK_REASON_ONE_ROW, RK_LESSON_ALL_ACCOUNTED_FOR},
    {RK_REASON_ONE_ROW, RK_LESSON_NO_HITS},
    {RK_REASON_COUNTING},
    {RK_REASON_COMPARING},
    {RK_REASON_SUPPOSING},
    {RK_REASON_CASES},
};

static void check_answer(RkCodeRules rules, const RkPuzzle *puzzle) {
  const RkCodePosition position = {rules, puzzle->clues, (size_t)puzzle->n_clues};
  RkCode only;
  g_assert_cmpuint(rk_code_filter(&position, &only, 1), ==, 1);
  g_assert_true(rk_code_equal(only, puzzle->answer));
  for (int row = 0; row < puzzle->n_clues; row++)
    g_assert_false(rk_code_equal(puzzle->clues[row].guess, puzzle->answer));
}

static void check_no_clue_is_spare(RkCodeRules rules, RkPuzzle puzzle) {
  for (int row = 0; row < puzzle.n_clues; row++) {
    RkPuzzle fewer = puzzle;
    fewer.clues[row] = fewer.clues[--fewer.n_clues];
    const RkCodePosition position = {rules, fewer.clues, (size_t)fewer.n_clues};
    g_assert_cmpuint(rk_code_filter(&position, NULL, 0), >, 1);
  }
}

/* The solution that a player is shown has to bear the grade out. */
static void check_solution(RkCodeRules rules, const RkPuzzle *puzzle) {
  const RkCodePosition position = {rules, puzzle->clues, (size_t)puzzle->n_clues};
  RkProof proof = rk_reason_solution(&position);
  RkReasonLevel hardest = RK_REASON_NOT_NEEDED;
  int suppositions = 0;
  for (int first = 0; first < proof.count; first = rk_proof_step_end(&proof, first))
    hardest = MAX(hardest, rk_step_level(&proof, first));
  for (int i = 0; i < proof.count; i++)
    suppositions += proof.links[i].inference.idea >= RK_IDEA_SUPPOSE &&
                    proof.links[i].inference.idea != RK_IDEA_CLASH;
  if (puzzle->grade.level == RK_REASON_CASES)
    g_assert_cmpint(suppositions, >, 1);
  else
    g_assert_cmpint(hardest, ==, puzzle->grade.level);
  rk_proof_clear(&proof);
}

static void test_grades(void) {
  for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++)
    for (size_t grade = 0; grade < G_N_ELEMENTS(grades); grade++)
      for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const RkCodeRules rules = {sizes[size]};
        const RkPuzzle puzzle = rk_puzzle_generate(rules, grades[grade], seed);
        g_assert_cmpint(puzzle.grade.level, ==, grades[grade].level);
        g_assert_cmpint(puzzle.grade.lesson, ==, grades[grade].lesson);
        check_answer(rules, &puzzle);
        check_solution(rules, &puzzle);
        if (puzzle.grade.level >= RK_REASON_COMPARING)
          check_no_clue_is_spare(rules, puzzle);
      }
}

/* Some of these have no puzzle of some grade, and must give another. */
static void test_odd_sizes(void) {
  static const RkCodeRules odd[] = {
      {{3, 2, true}}, {{3, 3, false}}, {{6, 2, true, 1}}, {{4, 5, false}, RK_SCORING_CALCULATOR}};
  for (size_t size = 0; size < G_N_ELEMENTS(odd); size++)
    for (size_t grade = 0; grade < G_N_ELEMENTS(grades); grade++) {
      const RkPuzzle puzzle = rk_puzzle_generate(odd[size], grades[grade], size);
      check_answer(odd[size], &puzzle);
    }
}

static void test_digits_from_one(void) {
  for (size_t grade = 0; grade < G_N_ELEMENTS(grades); grade++) {
    const RkPuzzle low = rk_puzzle_generate((RkCodeRules){{4, 6, true, 0}}, grades[grade], 5);
    const RkPuzzle high = rk_puzzle_generate((RkCodeRules){{4, 6, true, 1}}, grades[grade], 5);
    g_assert_cmpint(high.n_clues, ==, low.n_clues);
    for (int place = 0; place < low.answer.length; place++)
      g_assert_cmpint(high.answer.digits[place], ==, low.answer.digits[place] + 1);
  }
}

/* Saved puzzles and game codes hold only a seed. If this fails, they would open as other puzzles:
 * keep the old way, and raise RkGame.generator for the new. */
static void test_seeds_keep_their_puzzles(void) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
  for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++)
    for (size_t grade = 0; grade < G_N_ELEMENTS(grades); grade++)
      for (uint64_t seed = 100; seed < 100 + SEEDS; seed++) {
        const RkPuzzle puzzle = rk_puzzle_generate((RkCodeRules){sizes[size]}, grades[grade], seed);
        g_checksum_update(checksum, puzzle.answer.digits, puzzle.answer.length);
        for (int row = 0; row < puzzle.n_clues; row++)
          g_checksum_update(checksum, puzzle.clues[row].guess.digits, puzzle.answer.length);
      }
  g_assert_cmpstr(g_checksum_get_string(checksum), ==, "f40045359559a02d37c4f05b716b2b30091657c6");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/grades", test_grades);
  g_test_add_func("/odd-sizes", test_odd_sizes);
  g_test_add_func("/digits-from-one", test_digits_from_one);
  g_test_add_func("/seeds-keep-their-puzzles", test_seeds_keep_their_puzzles);
  return g_test_run();
}
