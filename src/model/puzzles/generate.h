/* Makes a puzzle from a seed: scored rows that exactly one code fits. What a seed gives is part of
 * every saved puzzle and game code, and it depends on which ideas the reasoner has. */
#pragma once

#include "model/reasoner/idea.h"

#define RK_MAX_PUZZLE_CLUES 12

/* Level 1 brings in its ideas a few at a time. */
typedef enum {
  RK_LESSON_NO_RIGHT_DIGIT,
  RK_LESSON_NO_BULLS,
  RK_LESSON_LAST_ONE_LEFT,
  RK_LESSON_ALL_ACCOUNTED_FOR,
  RK_LESSON_NO_HITS,
  RK_N_LESSONS,
} RkLesson;

/* How hard a puzzle is: the hardest step that it needs. At RK_REASON_SUPPOSING one supposition is
 * enough, and at RK_REASON_CASES it takes several. */
typedef struct {
  RkReasonLevel level;
  RkLesson lesson; /* at RK_REASON_ONE_ROW; otherwise 0 */
} RkPuzzleGrade;

typedef struct {
  RkCode answer;
  RkPuzzleGrade grade;
  int n_clues;
  RkClue clues[RK_MAX_PUZZLE_CLUES];
} RkPuzzle;

/* Where the size has no puzzle of that grade, as with very few digits, it gives one of the nearest
 * grade that it came across. */
RkPuzzle rk_puzzle_generate(RkCodeRules rules, RkPuzzleGrade wanted, uint64_t seed);

/* For a position that only `answer` fits. */
RkPuzzleGrade rk_puzzle_grade(const RkCodePosition *position, RkCode answer);
