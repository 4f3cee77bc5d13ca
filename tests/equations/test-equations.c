#include <stdlib.h>

#include "model/balance/cues.h"
#include "model/equations/cues.h"
#include "model/equations/equations.h"
#include "model/equations/reader.h"
#include "model/equations/refusals.h"
#include "model/history/review.h"
#include "support/play.h"
#include "support/refusals.h"

static RkRecord *pose(const char *text) {
  RkRecord *record = rk_test_start_game(&rk_equations_game, "", 0);
  RkSystem system;
  rk_assert_refusal(rk_system_read(rk_span(text), &system), RK_OK);
  const RkMove move = rk_equations_pose_move(&system);
  rk_assert_refusal(rk_record_give(record, &move), RK_OK);
  return record;
}

static void assert_shows(const RkRecord *record, const char *expected) {
  RkText text = {0};
  rk_equations_game.note(record->state, NULL, &text);
  g_assert_cmpstr(text.chars, ==, expected);
  free(text.chars);
}

static RkSolvingPlan advise(const RkRecord *record) {
  RkSolvingPlan plan;
  g_assert_true(rk_equations_advise(&((const RkEquations *)record->state)->seen, &plan));
  return plan;
}

/* Returns the score. */
static int64_t follow_coach(RkRecord *record) {
  while (!rk_record_is_over(record)) {
    const RkMove move = rk_equations_move(advise(record).steps[0]);
    rk_assert_refusal(rk_record_play(record, &move), RK_OK);
  }
  return rk_record_summary(record).score;
}

static void test_reference_values(void) {
  static const struct {
    const char *text;
    int x, y, par;
  } cases[] = {
      {"x + 3 = 8", 5, 0, 1},      {"3x = 12", 4, 0, 1},
      {"2x + 3 = 11", 4, 0, 2},    {"3x + 2 = x + 10", 4, 0, 3},
      {"4x − 5 = x + 7", 4, 0, 3}, {"x = y + 2 and x + 2y = 11", 5, 3, 4},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RkRecord) record = pose(cases[i].text);
    const RkEquations *game = record->state;
    g_assert_cmpint(game->solution.boxes[RK_TERM_X], ==, cases[i].x);
    g_assert_true(cases[i].y == 0 || game->solution.boxes[RK_TERM_Y] == cases[i].y);
    g_assert_cmpint(game->par, ==, cases[i].par);
    g_assert_cmpint(follow_coach(record), ==, cases[i].par);
  }
}

static bool is_solved_within(const RkSystem *system, int moves, int reach);

static bool is_solved_after(RkSystem system, RkOperation operation, int moves, int reach) {
  return rk_operation_apply(&operation, &system) == RK_OK &&
         is_solved_within(&system, moves - 1, reach);
}

/* By every move on both pans whose amount is at most `reach`. */
static bool is_solved_within(const RkSystem *system, int moves, int reach) {
  bool solved = rk_system_has_lone_boxes(system);
  for (int scale = 0; scale < system->count && moves > 0; scale++) {
    for (int amount = -reach; amount <= reach && !solved; amount++) {
      solved = is_solved_after(*system, rk_operation_split(scale, amount), moves, reach) ||
               is_solved_after(*system, rk_operation_swap(scale, amount), moves, reach);
      for (RkTerm term = 0; term < RK_N_TERMS && !solved; term++)
        solved = is_solved_after(
            *system, rk_operation_change(system, scale, RK_ON_BOTH, term, amount), moves, reach);
    }
  }
  return solved;
}

static void test_no_way_is_shorter_than_par(void) {
  RkRng rng = {14};
  for (int tried = 0; tried < 60;) {
    RkSystem system = {1};
    RkSolution solution;
    RkSolvingPlan plan;
    for (int side = 0; side < 2; side++) {
      system.equations[0].sides[side].terms[RK_TERM_X] = rk_rng_between(&rng, 0, 6);
      system.equations[0].sides[side].terms[RK_TERM_UNITS] = rk_rng_between(&rng, -6, 12);
    }
    if (rk_system_check(&system, &solution, &plan) != RK_OK || plan.moves == 0)
      continue;
    g_assert_false(is_solved_within(&system, plan.moves - 1, 40));
    tried++;
  }
  g_autoptr(RkRecord) record = pose("x = y + 2; x + 2y = 11");
  g_assert_false(is_solved_within(&((const RkEquations *)record->state)->puzzle, 3, 11));
}

static void test_levels(void) {
  static const int pars[RK_N_EQUATIONS_LEVELS][2] = {{1, 1}, {2, 2}, {3, 3}, {3, 3}, {3, 5}};
  for (int i = 0; i < 200 * RK_N_EQUATIONS_LEVELS; i++) {
    const int level = i % RK_N_EQUATIONS_LEVELS;
    g_autofree char *rules = g_strdup_printf("level=%d", level + 1);
    g_autoptr(RkRecord) record = rk_test_start_game(&rk_equations_game, rules, (guint64)i);
    const RkEquations *game = record->state;
    const RkExpression *sides = game->puzzle.equations[0].sides;
    const int least = MIN(sides[0].terms[RK_TERM_UNITS], sides[1].terms[RK_TERM_UNITS]);
    g_assert_cmpint(least < 0, ==, level == RK_EQUATIONS_BALLOONS);
    g_assert_cmpint(game->puzzle.count, ==, level == RK_EQUATIONS_TWO_SCALES ? 2 : 1);
    g_assert_cmpint(game->par, >=, pars[level][0]);
    g_assert_cmpint(game->par, <=, pars[level][1]);
    g_assert_cmpint(follow_coach(record), ==, game->par);
  }
}

static void test_seeds_are_pinned(void) {
  static const char *const puzzles[RK_N_EQUATIONS_LEVELS] = {
      "3x = 15", "4x + 7 = 27", "4x + 7 = x + 28", "x + 11 = 5x − 9", "x = 2y; 2x + y = 25",
  };
  for (int level = 0; level < RK_N_EQUATIONS_LEVELS; level++) {
    g_autofree char *rules = g_strdup_printf("level=%d", level + 1);
    g_autoptr(RkRecord) record = rk_test_start_game(&rk_equations_game, rules, 1);
    assert_shows(record, puzzles[level]);
  }
}

static RkCues play_for_cues(RkRecord *record, const char *move) {
  const RkEquations before = *(const RkEquations *)record->state;
  rk_test_play(record, move);
  return rk_game_cues(record->game, &before, rk_record_last_move(record), record->state);
}

static void test_one_pan_tips_the_beam(void) {
  g_autoptr(RkRecord) record = pose("2x + 3 = 11");
  RkCues cues = play_for_cues(record, "take 0 0 2 3");
  assert_shows(record, "2x < 11");
  g_assert_cmpint(rk_cues_find(&cues, &rk_cue_tipped)->amount, >, 0);
  rk_assert_refusal(rk_test_try(record, "split 0 2"), &rk_refused_unsteady);
  g_assert_cmpint(advise(record).steps[0].pans, ==, RK_ON_RIGHT);
  cues = play_for_cues(record, "take 0 1 2 3");
  g_assert_nonnull(rk_cues_find(&cues, &rk_cue_levelled));
  cues = play_for_cues(record, "split 0 2");
  g_assert_cmpint(rk_cues_find(&cues, &rk_cue_box_opened)->amount, ==, 4);

  RkReview *review = rk_review_new(record, NULL);
  g_assert_cmpint(review->steps[0].grade, ==, RK_GRADE_MISTAKE);
  g_assert_cmpint(review->steps[1].grade, ==, RK_GRADE_BEST);
  g_assert_cmpint((int)review->players[0].cost, ==, 1);
  rk_review_free(review);
}

static void test_only_a_level_lone_box_wins(void) {
  g_autoptr(RkRecord) record = pose("x + 3 = 8");
  rk_test_play(record, "take 0 0 2 3");
  g_assert_false(rk_record_is_over(record));
  rk_test_play(record, "take 0 1 2 8; add 0 1 0 1");
  assert_shows(record, "x = x");
  g_assert_false(rk_record_is_over(record));
  follow_coach(record);
  assert_shows(record, "x = 5");
}

static void test_piece_by_piece_is_one_move(void) {
  g_autoptr(RkRecord) record = pose("2x − 3 = 5");
  const RkCues cues = play_for_cues(record, "add 0 2 2 1");
  g_assert_cmpint(rk_cues_find(&cues, &rk_cue_balloons_popped)->amount, ==, 1);
  g_assert_cmpint(advise(record).moves, ==, 1);
  rk_test_play(record, "add 0 2 2 1; add 0 2 2 1; split 0 2");
  g_assert_cmpint(rk_record_summary(record).score, ==, 2);
}

static void test_refusals(void) {
  g_autoptr(RkRecord) record = pose("x = y + 2; 3y + 1 = 10");
  rk_assert_refusal(rk_test_try(record, "take 1 2 2 10"), &rk_refused_pan_lacks);
  rk_assert_refusal(rk_test_try(record, "take 1 0 2 -1"), &rk_refused_pan_lacks);
  rk_assert_refusal(rk_test_try(record, "add 1 2 1 10"), &rk_refused_pan_full);
  rk_assert_refusal(rk_test_try(record, "split 1 3"), &rk_refused_uneven_split);
  rk_assert_refusal(rk_test_try(record, "swap 0 1"), &rk_refused_swap_source);
  rk_assert_refusal(rk_test_try(record, "swap 0 0"), &rk_refused_swap_target);
}

static void test_coach_finishes_from_anywhere(void) {
  RkRng rng = {5};
  for (int i = 0; i < 200; i++) {
    g_autoptr(RkRecord) record = rk_test_start_random(&rk_equations_game, &rng);
    rk_test_play_random(record, &rng, rk_rng_between(&rng, 1, 6));
    const int64_t promised = rk_record_summary(record).score + advise(record).moves;
    g_assert_cmpint(follow_coach(record), <=, promised);
  }
}

static void test_climb(void) {
  g_autoptr(RkRecord) record = pose("3x = 12");
  RkRules rules = record->rules;
  rk_equations_climb(record->state, &rules);
  g_assert_cmpint(rules.values[RK_EQUATIONS_RULE_SOLVED], ==, 0);
  follow_coach(record);
  for (int solved = 1; solved < 20; solved++) {
    rk_equations_climb(record->state, &rules);
    g_assert_cmpint(rules.values[RK_EQUATIONS_RULE_LEVEL], ==, MIN(solved / 3, 4));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/equations/reference-values", test_reference_values);
  g_test_add_func("/equations/no-way-is-shorter-than-par", test_no_way_is_shorter_than_par);
  g_test_add_func("/equations/levels", test_levels);
  g_test_add_func("/equations/one-pan-tips-the-beam", test_one_pan_tips_the_beam);
  g_test_add_func("/equations/only-a-level-lone-box-wins", test_only_a_level_lone_box_wins);
  g_test_add_func("/equations/piece-by-piece-is-one-move", test_piece_by_piece_is_one_move);
  g_test_add_func("/equations/refusals", test_refusals);
  g_test_add_func("/equations/coach-finishes-from-anywhere", test_coach_finishes_from_anywhere);
  g_test_add_func("/equations/climb", test_climb);
  g_test_add_func("/equations/seeds-are-pinned", test_seeds_are_pinned);
  return g_test_run();
}
