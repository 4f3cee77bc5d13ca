/* Random clues are added until they are enough, and then each that is not needed is taken out
 * again. That is repeated until what is left has the right grade. */
#include "model/puzzles/generate.h"

#include <assert.h>
#include <stdlib.h>

#include "model/alloc.h"
#include "model/mastermind/clues.h"
#include "model/reasoner/reasoner.h"
#include "model/rng.h"

enum {
  MOST_DRAFT_CLUES = 24,
  MOST_DRAWS = 8,          /* for a clue that does not give too much away */
  MOST_CLUES_TRIED = 8000, /* for one puzzle, before the nearest grade will do */
  MOST_CLUES_A_CODE = 30,  /* fewer, in a size so small that they only come round again */
  PATIENCE = 500, /* clues in which some puzzle has to turn up, or more ideas are allowed */
};

/* The grades from easy to hard, each with the last idea that it may use. */
static const struct {
  RkPuzzleGrade grade;
  RkIdea hardest;
} rungs[] = {
    {{RK_REASON_ONE_ROW, RK_LESSON_NO_RIGHT_DIGIT}, RK_IDEA_ROW_NEEDS_BULLS},
    {{RK_REASON_ONE_ROW, RK_LESSON_NO_BULLS}, RK_IDEA_NO_BULLS},
    {{RK_REASON_ONE_ROW, RK_LESSON_LAST_ONE_LEFT}, RK_IDEA_CODE_NEEDS},
    {{RK_REASON_ONE_ROW, RK_LESSON_ALL_ACCOUNTED_FOR}, RK_IDEA_NO_PLACE},
    {{RK_REASON_ONE_ROW, RK_LESSON_NO_HITS}, RK_IDEA_STAYS_PUT},
    {{RK_REASON_COUNTING}, RK_IDEA_GROUP_IN_ROW},
    {{RK_REASON_COMPARING}, RK_IDEA_COMPARE_BULLS},
    {{RK_REASON_SUPPOSING}, RK_IDEA_SUPPOSE},
    {{RK_REASON_CASES}, RK_IDEA_LIST_CODES},
};

typedef struct {
  int rung; /* that is aimed at */
  RkRng rng;
  RkCode answer;
  RkCodePosition position;
  RkClue clues[MOST_DRAFT_CLUES];
  int clues_tried;
} Draft;

static int rung_of(RkPuzzleGrade grade) {
  return grade.level == RK_REASON_ONE_ROW ? (int)grade.lesson
                                          : RK_N_LESSONS + (int)grade.level - RK_REASON_COUNTING;
}

static int find_rung(const RkCodePosition *position, RkCode answer) {
  int low = 0;
  int high = RK_COUNT(rungs) - 1;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (rk_reason_finds(position, answer, rungs[middle].hardest))
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

RkPuzzleGrade rk_puzzle_grade(const RkCodePosition *position, RkCode answer) {
  return rungs[find_rung(position, answer)].grade;
}

static RkCode draw_code(Draft *draft) {
  const RkCodeSize size = draft->position.rules.size;
  return rk_code_at(size, rk_rng_below(&draft->rng, rk_code_count(size)));
}

/* The first lessons live on rows whose digits are out or are bulls, which chance seldom deals. */
static RkCode draw_plain_guess(Draft *draft) {
  const RkCodeSize size = draft->position.rules.size;
  RkDigits absent =
      rk_code_size_digits(size) & ~rk_cells_digits(rk_cells_of_code(draft->answer, RK_COPIES));
  const uint32_t bull_chance = rk_rng_below(&draft->rng, 3) > 0;
  RkCode guess = draft->answer;
  for (int place = 0; place < size.length && absent != 0; place++) {
    if (rk_rng_below(&draft->rng, 3) < bull_chance)
      continue;
    do
      guess.digits[place] =
          (uint8_t)(size.first + rk_rng_between(&draft->rng, 0, size.symbols - 1));
    while (!rk_digits_have(absent, guess.digits[place]));
    absent &= size.repeats ? ~0U : ~rk_digit(guess.digits[place]);
  }
  return guess;
}

static void add_clue(Draft *draft) {
  const RkCodeRules rules = draft->position.rules;
  const bool is_first_level = rungs[draft->rung].grade.level == RK_REASON_ONE_ROW;
  RkClue *clue = &draft->clues[draft->position.clue_count++];
  int draws = 0;
  do {
    const bool is_plain = is_first_level && draws < MOST_DRAWS &&
                          rk_rng_between(&draft->rng, 1, RK_N_LESSONS) > draft->rung;
    clue->guess = is_plain ? draw_plain_guess(draft) : draw_code(draft);
    clue->score = rk_score(draft->answer, clue->guess, rk_code_rules_scoring(rules));
  } while (++draws < MOST_DRAWS ? 2 * clue->score.bulls > rules.size.length
                                : clue->score.bulls == rules.size.length);
  draft->clues_tried++;
}

/* Up to level 2 a clue may stay because it makes the puzzle easier. From level 3 none is spare. */
static bool is_enough(const Draft *draft) {
  if (rungs[draft->rung].grade.level < RK_REASON_COMPARING)
    return rk_reason_finds(&draft->position, draft->answer, rungs[draft->rung].hardest);
  return rk_clues_list(&draft->position, RK_NO_CLUE, NULL, 2) == 1;
}

static void drop_spare_clues(Draft *draft) {
  /* The last clue was needed, or it would not have been added. */
  for (size_t i = draft->position.clue_count - 1; i-- > 0;) {
    const RkClue dropped = draft->clues[i];
    const size_t last = --draft->position.clue_count;
    draft->clues[i] = draft->clues[last];
    if (is_enough(draft))
      continue;
    draft->clues[i] = dropped;
    draft->position.clue_count++;
  }
}

static bool attempt(Draft *draft) {
  draft->answer = draw_code(draft);
  draft->position.clue_count = 0;
  do {
    if (draft->position.clue_count == MOST_DRAFT_CLUES)
      return false;
    add_clue(draft);
  } while (!is_enough(draft));
  drop_spare_clues(draft);
  return draft->position.clue_count <= RK_MAX_PUZZLE_CLUES;
}

static void keep(RkPuzzle *puzzle, Draft *draft, int rung) {
  int order[RK_MAX_PUZZLE_CLUES];
  puzzle->answer = draft->answer;
  puzzle->grade = rungs[rung].grade;
  puzzle->n_clues = (int)draft->position.clue_count;
  for (int i = 0; i < puzzle->n_clues; i++)
    order[i] = i;
  rk_rng_shuffle(&draft->rng, order, puzzle->n_clues);
  for (int i = 0; i < puzzle->n_clues; i++)
    puzzle->clues[i] = draft->clues[order[i]];
}

RkPuzzle rk_puzzle_generate(RkCodeRules rules, RkPuzzleGrade wanted, uint64_t seed) {
  assert(wanted.level >= RK_REASON_ONE_ROW && wanted.level <= RK_REASON_CASES &&
         wanted.lesson < RK_N_LESSONS);
  const int goal = rung_of(wanted);
  Draft draft = {goal, rk_rng_for(seed, (uint32_t)goal, 0), .position = {rules, draft.clues}};
  const int for_size = MOST_CLUES_A_CODE * (int)rk_code_count(rules.size);
  const int budget = for_size < MOST_CLUES_TRIED ? for_size : MOST_CLUES_TRIED;
  RkPuzzle puzzle = {0};
  int least_miss = RK_COUNT(rungs);
  while (least_miss > draft.rung - goal && (draft.clues_tried < budget || puzzle.n_clues == 0)) {
    if (puzzle.n_clues == 0 && draft.clues_tried > PATIENCE * (draft.rung - goal + 1) &&
        draft.rung + 1 < RK_COUNT(rungs))
      draft.rung++;
    if (!attempt(&draft))
      continue;
    const int rung = find_rung(&draft.position, draft.answer);
    if (abs(rung - goal) < least_miss) {
      least_miss = abs(rung - goal);
      keep(&puzzle, &draft, rung);
    }
  }
  return puzzle;
}
