/* Notes: what they make plain, what a click does to them, and how they are checked. */
#include "model/mastermind/marking.h"
#include "model/mastermind/note-check.h"
#include "support/play.h"

#define ROUNDS 300

static RkCodeRules random_rules(RkRng *rng) {
  RkCodeRules rules = {0};
  rules.size.length = rk_rng_between(rng, 3, 4);
  rules.size.symbols = rk_rng_between(rng, 4, 6);
  rules.size.repeats = rk_rng_below(rng, 2) == 0;
  rules.size.first = rk_rng_between(rng, 0, 1);
  rules.scoring = rules.size.repeats ? RK_SCORING_STANDARD : (RkScoring)rk_rng_below(rng, 2);
  return rules;
}

static RkFact random_fact(RkCodeSize size, RkRng *rng) {
  RkFact fact = {(RkFactKind)rk_rng_between(rng, 0, RK_FACT_AT_MOST)};
  fact.digits = rk_digit(size.first + rk_rng_between(rng, 0, size.symbols - 1));
  if (!rk_fact_is_about_place(fact) && rk_rng_below(rng, 2) == 0)
    fact.digits |= rk_digit(size.first + rk_rng_between(rng, 0, size.symbols - 1));
  fact.number = rk_rng_between(rng, 0, size.length - 1);
  return fact;
}

static bool has_fact(const RkNotes *notes, RkFact fact) {
  RkFact facts[RK_MAX_NOTED_FACTS];
  for (int i = rk_notes_list(notes, facts) - 1; i >= 0; i--)
    if (rk_fact_equal(facts[i], fact))
      return true;
  return false;
}

static void assert_check_agrees(const RkNotes *notes, const RkCodePosition *position, int seen[3]) {
  g_autofree RkCode *codes = g_new(RkCode, rk_code_count(position->rules.size));
  const uint32_t n_codes = rk_code_filter(position, codes, rk_code_count(position->rules.size));
  const RkNoteCheck check = rk_notes_check(notes, position);
  RkFact facts[RK_MAX_NOTED_FACTS];
  int found[3] = {0};
  for (int i = rk_notes_list(notes, facts) - 1; i >= 0; i--) {
    uint32_t n_true = 0;
    for (uint32_t code = 0; code < n_codes; code++)
      n_true += rk_fact_holds(facts[i], codes[code]);
    const int kind = (n_true > 0) + (n_true == n_codes);
    g_assert_cmpint(has_fact(&check.wrong, facts[i]), ==, kind == 0);
    g_assert_cmpint(has_fact(&check.unproved, facts[i]), ==, kind == 1);
    found[kind]++;
    seen[kind]++;
  }
  g_assert_cmpint(check.n_wrong, ==, found[0]);
  g_assert_cmpint(check.n_unproved, ==, found[1]);
}

static void test_check_agrees_with_all_codes(void) {
  int seen[3] = {0}; /* wrong, unproved, proved */
  for (int round = 0; round < ROUNDS; round++) {
    RkRng rng = rk_rng_for(13, 0, (uint64_t)round);
    const RkCodeRules rules = random_rules(&rng);
    const RkCode secret = rk_mastermind_random_code(rules.size, &rng);
    RkClue clues[4];
    RkNotes notes = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(clues); i++) {
      clues[i].guess = rk_mastermind_random_code(rk_code_rules_guess_size(rules), &rng);
      clues[i].score = rk_score(secret, clues[i].guess, rules.scoring);
    }
    for (int i = 0; i < round % 20; i++)
      rk_notes_write(&notes, random_fact(rules.size, &rng));
    assert_check_agrees(&notes, &(RkCodePosition){rules, clues, (size_t)round % 5}, seen);
  }
  g_assert_cmpint(MIN(seen[0], MIN(seen[1], seen[2])), >, ROUNDS);
}

static void test_true_notes_imply_only_truths(void) {
  int n_implied = 0;
  for (int round = 0; round < ROUNDS; round++) {
    RkRng rng = rk_rng_for(13, 1, (uint64_t)round);
    const RkCodeSize size = random_rules(&rng).size;
    const RkCode secret = rk_mastermind_random_code(size, &rng);
    RkNotes notes = {0};
    for (int i = 0; i < 20; i++) {
      const RkFact fact = random_fact(size, &rng);
      if (rk_fact_holds(fact, secret))
        rk_notes_write(&notes, fact);
    }
    for (int digit = size.first; digit < size.first + size.symbols; digit++) {
      for (int place = RK_ANY_PLACE; place < size.length; place++) {
        const RkMark mark = rk_notes_read(&notes, size, digit, place);
        g_assert_true(mark == RK_MARK_NONE ||
                      rk_fact_holds(rk_mark_fact(digit, place, mark), secret));
        n_implied += mark != rk_notes_mark(&notes, digit, place);
      }
    }
  }
  g_assert_cmpint(n_implied, >, ROUNDS);
}

static void test_what_is_plain(void) {
  const RkCodeSize size = RK_CODE_SIZE_DEFAULT;
  const RkNotes notes = {.digits[3] = RK_MARK_RULED_OUT, .places[1][7] = RK_MARK_CERTAIN};
  g_assert_cmpint(rk_notes_read(&notes, size, 3, 0), ==, RK_MARK_RULED_OUT);
  g_assert_cmpint(rk_notes_read(&notes, size, 5, 1), ==, RK_MARK_RULED_OUT);
  g_assert_cmpint(rk_notes_read(&notes, size, 7, RK_ANY_PLACE), ==, RK_MARK_CERTAIN);
  g_assert_cmpint(rk_notes_read(&notes, size, 7, 2), ==, RK_MARK_RULED_OUT);
  g_assert_cmpint(rk_notes_read(&notes, (RkCodeSize){4, 10, true}, 7, 2), ==, RK_MARK_NONE);
  g_assert_cmpint(rk_notes_read(&notes, size, 5, 2), ==, RK_MARK_NONE);
}

static void test_peg_goes_round_its_marks(void) {
  static const RkMark expected[][2] = {{RK_MARK_RULED_OUT, RK_MARK_NONE},
                                       {RK_MARK_CERTAIN, RK_MARK_NONE},
                                       {RK_MARK_CERTAIN, RK_MARK_RULED_OUT},
                                       {RK_MARK_CERTAIN, RK_MARK_CERTAIN},
                                       {RK_MARK_NONE, RK_MARK_NONE}};
  RkMastermind board = {.rules.size = RK_CODE_SIZE_DEFAULT};
  for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
    const RkMove move = rk_marking_next_for_peg(&board.notes, board.rules.size, 7, 2);
    g_assert_true(rk_mastermind_play_breaker(&board, &move) == RK_OK);
    g_assert_cmpint(rk_notes_mark(&board.notes, 7, RK_ANY_PLACE), ==, expected[i][0]);
    g_assert_cmpint(rk_notes_mark(&board.notes, 7, 2), ==, expected[i][1]);
  }
  g_assert_true(rk_notes_are_blank(&board.notes));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/notes/check-agrees-with-all-codes", test_check_agrees_with_all_codes);
  g_test_add_func("/notes/true-notes-imply-only-truths", test_true_notes_imply_only_truths);
  g_test_add_func("/notes/what-is-plain", test_what_is_plain);
  g_test_add_func("/notes/peg-goes-round-its-marks", test_peg_goes_round_its_marks);
  return g_test_run();
}
