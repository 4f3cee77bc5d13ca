/* What the review says of a guess, held against the list of all codes. */
#include "model/history/review.h"
#include "model/mastermind/critique.h"
#include "model/mastermind/mastermind.h"
#include "support/play.h"

enum {
  SCORE_NUMBERS = 10 * RK_CODE_MAX_LENGTH + 1
};

static bool holds_for_all(const RkCodePosition *position, RkFact fact) {
  RkCode code = rk_code_at(position->rules.size, 0);
  do {
    if (rk_code_fits(position, code) && !rk_fact_holds(fact, code))
      return false;
  } while (rk_code_next(position->rules.size, &code));
  return true;
}

static void check_fact(const RkCodePosition *position, RkCode guess, const RkLapse *lapse) {
  RkClue cited[2];
  for (int i = 0; i < lapse->n_rows; i++) {
    g_assert_cmpint(lapse->rows[i], <, (int)position->clue_count);
    cited[i] = position->clues[lapse->rows[i]];
  }
  g_assert_cmpint(rk_digits_count(lapse->fact.digits), ==, 1);
  g_assert_false(rk_fact_holds(lapse->fact, guess));
  g_assert_true(
      holds_for_all(&(RkCodePosition){position->rules, cited, (size_t)lapse->n_rows}, lapse->fact));
  for (size_t row = 0; lapse->n_rows == 2 && row < position->clue_count; row++)
    g_assert_false(
        holds_for_all(&(RkCodePosition){position->rules, &position->clues[row], 1}, lapse->fact));
}

/* The count that a lapse of that kind compares. */
static uint32_t measure_split(const RkCodePosition *position, RkCode guess, RkLapseKind kind) {
  uint32_t sizes[SCORE_NUMBERS] = {0};
  uint32_t parts = 0;
  uint32_t largest = 0;
  RkCode code = rk_code_at(position->rules.size, 0);
  do {
    if (!rk_code_fits(position, code))
      continue;
    const uint32_t size = ++sizes[rk_score_number(rk_score(code, guess, position->rules.scoring))];
    parts += size == 1;
    largest = MAX(largest, size);
  } while (rk_code_next(position->rules.size, &code));
  return kind == RK_LAPSE_LARGE_PART ? largest : parts;
}

static void check_lapse(const RkCodePosition *position, RkCode guess, const RkStep *step) {
  const RkLapse lapse = rk_critique_of(&step->verdict).lapse;
  const RkCode better = rk_mastermind_move_code(&step->verdict.best_move);
  switch (lapse.kind) {
  case RK_LAPSE_NONE:
    g_assert_cmpint(step->grade, !=, RK_GRADE_MISTAKE);
    break;
  case RK_LAPSE_IGNORES_FACT:
    check_fact(position, guess, &lapse);
    g_assert_true(rk_fact_holds(lapse.fact, better));
    break;
  case RK_LAPSE_BREAKS_CLUE:
    g_assert_cmpint(lapse.rows[0], <, (int)position->clue_count);
    g_assert_false(rk_code_fits(
        &(RkCodePosition){position->rules, &position->clues[lapse.rows[0]], 1}, guess));
    break;
  case RK_LAPSE_REPEATS_DIGIT:
    g_assert_cmpint(rk_code_check(position->rules.size, guess, NULL), ==, RK_CODE_REPEATED_DIGIT);
    break;
  case RK_LAPSE_LARGE_PART:
  case RK_LAPSE_FEW_PARTS:
    g_assert_cmpuint(lapse.own, ==, measure_split(position, guess, lapse.kind));
    g_assert_cmpuint(lapse.of_coach, ==, measure_split(position, better, lapse.kind));
    g_assert_true(lapse.kind == RK_LAPSE_LARGE_PART ? lapse.own > lapse.of_coach
                                                    : lapse.own < lapse.of_coach);
    break;
  }
}

/* Returns a bit for each kind of lapse that the game had. */
static unsigned check_review(const RkRecord *record) {
  const RkMastermind *board = record->state;
  RkReview *review = rk_review_new(record, NULL);
  unsigned kinds = 0;
  g_assert_cmpint(review->n_steps, ==, board->n_clues);
  for (int row = 0; row < review->n_steps; row++) {
    const RkCritique critique = rk_critique_of(&review->steps[row].verdict);
    const RkCodePosition before = {board->rules, board->clues, (size_t)row};
    const RkCodePosition after = {board->rules, board->clues, (size_t)row + 1};
    g_assert_cmpuint(critique.codes_before, ==, rk_code_filter(&before, NULL, 0));
    g_assert_cmpuint(critique.codes_after, ==, rk_code_filter(&after, NULL, 0));
    g_assert_cmpint(critique.found_secret, ==,
                    rk_code_equal(board->clues[row].guess, board->secret));
    check_lapse(&before, board->clues[row].guess, &review->steps[row]);
    kinds |= 1U << critique.lapse.kind;
  }
  rk_review_free(review);
  return kinds;
}

static void test_every_finding_is_true(void) {
  static const char *const sizes[] = {"length=3 symbols=7", "symbols=4 repeats=yes first=1",
                                      "symbols=6 first=1", "length=3 symbols=6 scoring=calculator"};
  RkRng rng = {1};
  unsigned kinds = 0;
  for (guint64 seed = 0; seed < 200; seed++) {
    g_autoptr(RkRecord) record =
        rk_test_start("mastermind", sizes[seed % G_N_ELEMENTS(sizes)], seed);
    rk_test_play_random(record, &rng, 10);
    kinds |= check_review(record);
  }
  g_assert_cmpuint(kinds, ==, (2U << RK_LAPSE_FEW_PARTS) - 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/critique/every-finding-is-true", test_every_finding_is_true);
  return g_test_run();
}
