/* Sets the time for Mastermind's next step against a frame, and that for a puzzle against a tenth
 * of a second. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "model/alloc.h"
#include "model/mastermind/clues.h"
#include "model/mastermind/mastermind.h"
#include "model/puzzles/generate.h"
#include "model/reasoner/reasoner.h"

#define FRAME_MILLISECONDS 16.0
#define PUZZLE_MILLISECONDS 100.0
#define GAMES 500
#define PUZZLES 300
#define MOST_ROWS 20
#define MOST_FACTS 200

typedef struct {
  const char *name;
  RkCodeSize size;
} Size;

typedef struct {
  double *items;
  int count;
} Times;

static void add_time(Times *times, clock_t start) {
  const double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
  times->items = rk_resize(times->items, (size_t)times->count + 1, sizeof(double));
  times->items[times->count++] = milliseconds;
}

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Prints the 99th percentile, the worst, and the first as a share of `limit`. True if it is less.
 */
static bool report(Times times, double limit) {
  if (times.items == NULL)
    return false;
  qsort(times.items, (size_t)times.count, sizeof(double), compare_times);
  const double most = times.items[times.count * 99 / 100];
  printf(" %8.2f %8.2f %8.1f%%", most, times.items[times.count - 1], 100 * most / limit);
  free(times.items);
  return most < limit;
}

/* Asks for step after step, from blank notes. Returns the hardest level. */
static RkReasonLevel time_steps(const RkCodePosition *position, Times *times) {
  RkFact facts[MOST_FACTS + RK_MAX_LINK_FACTS];
  RkReasonLevel hardest = RK_REASON_NOT_NEEDED;
  for (int n_facts = 0; n_facts < MOST_FACTS;) {
    const clock_t start = clock();
    RkProof step = rk_reason_next(position, facts, n_facts);
    add_time(times, start);
    if (step.count > 0 && rk_step_level(&step, 0) > hardest)
      hardest = rk_step_level(&step, 0);
    n_facts +=
        step.count > 0 ? rk_link_facts(&step.links[step.count - 1], facts + n_facts) : MOST_FACTS;
    rk_proof_clear(&step);
  }
  return hardest;
}

/* A player who always guesses, at random, a code that could be the secret. */
static bool time_games(const Size *size) {
  RkCode *codes = rk_alloc(rk_code_count(size->size), sizeof(RkCode));
  RkRng rng = {1};
  Times times = {0};
  int levels[RK_REASON_CASES + 1] = {0};
  int n_positions = 0;
  for (int game = 0; game < GAMES; game++) {
    const RkCode secret = rk_mastermind_random_code(size->size, &rng);
    RkClue clues[MOST_ROWS];
    RkCodePosition position = {{size->size}, clues};
    while (position.clue_count < MOST_ROWS) {
      const int count = rk_clues_list(&position, RK_NO_CLUE, codes, (int)rk_code_count(size->size));
      const RkCode guess = codes[rk_rng_below(&rng, (uint32_t)count)];
      if (rk_code_equal(guess, secret))
        break;
      clues[position.clue_count++] = (RkClue){guess, rk_score(secret, guess, RK_SCORING_STANDARD)};
      levels[time_steps(&position, &times)]++;
      n_positions++;
    }
  }
  free(codes);
  printf("%-16s %9d", size->name, n_positions);
  const bool is_met = report(times, FRAME_MILLISECONDS);
  const int supposing = levels[RK_REASON_SUPPOSING] + levels[RK_REASON_CASES];
  printf(" %14.1f%% %8d\n", 100.0 * (n_positions - supposing) / n_positions,
         levels[RK_REASON_CASES]);
  return is_met;
}

static bool time_puzzles(const Size *size, RkReasonLevel level) {
  Times times = {0};
  int misses = 0;
  for (int seed = 0; seed < PUZZLES; seed++) {
    const RkPuzzleGrade wanted = {level,
                                  (RkLesson)(level == RK_REASON_ONE_ROW ? seed % RK_N_LESSONS : 0)};
    const clock_t start = clock();
    const RkPuzzle puzzle = rk_puzzle_generate((RkCodeRules){size->size}, wanted, (uint64_t)seed);
    add_time(&times, start);
    misses += puzzle.grade.level != level || puzzle.grade.lesson != wanted.lesson;
  }
  printf("%-16s %9d", size->name, level);
  const bool is_met = report(times, PUZZLE_MILLISECONDS);
  printf(" %15d\n", misses);
  return is_met && misses == 0;
}

int main(void) {
  static const Size sizes[] = {
      {"1976 game", {4, 10, false}},      {"board game", {4, 6, true}},
      {"4 x 10, repeats", {4, 10, true}}, {"5 x 8, repeats", {5, 8, true}},
      {"3 x 10", {3, 10, false}},
  };
  bool is_met = true;
  printf("%-16s %9s %8s %8s %9s %15s %8s\n", "next step", "positions", "99% ms", "worst ms",
         "of frame", "no supposition", "nested");
  for (int i = 0; i < 2; i++)
    is_met = time_games(&sizes[i]) && is_met;
  printf("\n%-16s %9s %8s %8s %9s %15s\n", "puzzle", "level", "99% ms", "worst ms", "of 100 ms",
         "other grade");
  for (int i = 0; i < RK_COUNT(sizes); i++)
    for (RkReasonLevel level = RK_REASON_ONE_ROW; level <= RK_REASON_CASES; level++)
      is_met = time_puzzles(&sizes[i], level) && is_met;
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
