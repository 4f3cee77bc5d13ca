/* What follows from the scores, against a plain look at every code. */
#include <glib.h>

#include "model/mastermind/clues.h"
#include "model/mastermind/mastermind.h"

static RkCodeRules random_rules(RkRng *rng) {
  RkCodeRules rules = {.size.length = rk_rng_between(rng, 3, 5)};
  rules.size.repeats = rk_rng_below(rng, 2) == 0;
  rules.size.symbols = rk_rng_between(rng, rules.size.repeats ? 2 : rules.size.length, 7);
  rules.scoring = (RkScoring)rk_rng_below(rng, 2);
  return rules;
}

static void test_search_agrees_with_filter(void) {
  int contradictions = 0;
  for (uint32_t trial = 0; trial < 400; trial++) {
    RkRng rng = rk_rng_for(1976, 0, trial);
    RkClue clues[5];
    RkCodePosition position = {random_rules(&rng), clues, rk_rng_below(&rng, 6)};
    RkCode secret = rk_mastermind_random_code(position.rules.size, &rng);
    for (size_t i = 0; i < position.clue_count; i++) {
      if (rk_rng_below(&rng, 4) == 0)
        secret = rk_mastermind_random_code(position.rules.size, &rng);
      clues[i].guess = rk_mastermind_random_code(rk_code_rules_guess_size(position.rules), &rng);
      clues[i].score = rk_score(secret, clues[i].guess, rk_code_rules_scoring(position.rules));
    }

    RkCode lowest;
    RkCode found;
    const bool fits = rk_code_filter(&position, &lowest, 1) > 0;
    g_assert_cmpint(rk_clues_find_code(&position, RK_NO_CLUE, &found), ==, fits);
    g_assert_true(!fits || rk_code_equal(found, lowest));
    contradictions += !fits;
  }
  g_assert_cmpint(contradictions, >, 20);
}

static void test_survey(void) {
  const RkClue clues[] = {
      {{4, {0, 1, 2, 3}}, {0, 2}},
      {{4, {4, 5, 6, 7}}, {1, 1}},
      {{4, {8, 9, 1, 4}}, {0, 2}},
  };
  const RkCodePosition position = {{RK_CODE_SIZE_DEFAULT}, clues, G_N_ELEMENTS(clues)};
  RkSurvey survey;
  rk_clues_survey(&position, &survey);
  g_assert_cmpuint(survey.codes, ==, 23);
  g_assert_cmpuint(survey.left_after[0], ==, 5040);
  g_assert_cmpuint(survey.left_after[1], ==, 1260);
  g_assert_cmpuint(survey.left_after[2], ==, 168);
  g_assert_cmpuint(survey.left_after[3], ==, 23);
  g_assert_cmpuint(survey.places[1][3], ==, 14);
  g_assert_true(rk_survey_rules_out(&survey, 8));
  g_assert_false(rk_survey_rules_out(&survey, 7));
  for (uint32_t i = 0; i < survey.codes; i++)
    g_assert_true(rk_code_fits(&position, survey.listed[i]));
}

static void test_row_against_the_clues(void) {
  const RkClue clues[] = {{{4, {0, 1, 2, 3}}, {0, 2}}, {{4, {4, 5, 6, 7}}, {1, 1}}};
  const RkCodePosition position = {{RK_CODE_SIZE_DEFAULT}, clues, G_N_ELEMENTS(clues)};
  RkSlots slots = rk_slots_new(RK_CODE_SIZE_DEFAULT);
  rk_slots_drop(&slots, 0, 4);
  g_assert_cmpuint(rk_clues_first_against(&position, &slots), ==, RK_NO_CLUE);
  rk_slots_drop(&slots, 3, 7);
  g_assert_cmpuint(rk_clues_first_against(&position, &slots), ==, 1);
  rk_slots_drop(&slots, 2, 2);
  g_assert_cmpuint(rk_clues_first_against(&position, &slots), ==, 0);
  rk_slots_fill(&slots, (RkCode){4, {4, 2, 7, 1}});
  g_assert_cmpuint(rk_clues_first_against(&position, &slots), ==, RK_NO_CLUE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/clues/search-agrees-with-filter", test_search_agrees_with_filter);
  g_test_add_func("/clues/survey", test_survey);
  g_test_add_func("/clues/row-against-the-clues", test_row_against_the_clues);
  return g_test_run();
}
