/* The quick test for contradictions, against a plain search. */
#include <glib.h>

#include "model/mastermind/agreement.h"
#include "model/mastermind/clues.h"
#include "model/mastermind/mastermind.h"

#define MOST_CLUES 7

static RkCodeRules random_rules(RkRng *rng) {
  RkCodeRules rules = {.size.length = rk_rng_between(rng, RK_CODE_MIN_LENGTH, RK_CODE_MAX_LENGTH)};
  rules.size.repeats = rk_rng_below(rng, 2);
  rules.size.symbols = rk_rng_between(rng, rules.size.repeats ? 2 : rules.size.length, 8);
  rules.size.first = rk_rng_between(rng, 0, 1);
  rules.scoring =
      !rules.size.repeats && rk_rng_below(rng, 2) ? RK_SCORING_CALCULATOR : RK_SCORING_STANDARD;
  return rules;
}

/* Most are scored against one secret, and the rest against another. */
static void make_clues(RkCodeRules rules, RkClue *clues, size_t count, RkRng *rng) {
  const RkCode secrets[] = {rk_mastermind_random_code(rules.size, rng),
                            rk_mastermind_random_code(rules.size, rng)};
  for (size_t i = 0; i < count; i++) {
    clues[i].guess = rk_mastermind_random_code(rk_code_rules_guess_size(rules), rng);
    clues[i].score = rk_score(secrets[rk_rng_below(rng, 3) == 0], clues[i].guess, rules.scoring);
  }
}

static void test_same_as_plain_search(void) {
  RkRng rng = {1};
  int contradictions = 0;
  for (int round = 0; round < 1000; round++) {
    RkClue clues[MOST_CLUES];
    const RkCodePosition position = {random_rules(&rng), clues, rk_rng_below(&rng, MOST_CLUES + 1)};
    make_clues(position.rules, clues, position.clue_count, &rng);
    const bool agree = rk_clues_agree(&position);
    g_assert_cmpint(agree, ==, rk_clues_find_code(&position, RK_NO_CLUE, NULL));
    if (agree)
      continue;
    contradictions++;
    bool suspects[MOST_CLUES];
    rk_clues_find_suspects(&position, suspects);
    for (size_t i = 0; i < position.clue_count; i++)
      g_assert_cmpint(suspects[i], ==, rk_clues_find_code(&position, i, NULL));
  }
  g_assert_cmpint(contradictions, >, 100);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/agreement/same-as-plain-search", test_same_as_plain_search);
  return g_test_run();
}
