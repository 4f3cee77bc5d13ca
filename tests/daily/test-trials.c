/* Mistakes of every game as positions to try again, and fresh positions. */
#include <stdlib.h>

#include "model/formats/game-code.h"
#include "model/practice/trial.h"
#include "model/registry/games.h"
#include "model/rollers/show.h"
#include "support/play.h"
#include "support/refusals.h"

#define GAMES 12
#define MOST_MOVES 60

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkReview, rk_review_free)

static RkRecord *play_randomly(const RkGame *game, guint64 seed) {
  const bool has_size = rk_game_find_rule(game, rk_span("symbols")) >= 0;
  const char *rules = game == rk_games[RK_GAME_ODD_COIN] ? "level=7" : "";
  RkRecord *record = rk_test_start_game(game, has_size ? "length=3 symbols=6" : rules, seed);
  rk_test_play_random(record, &(RkRng){seed}, MOST_MOVES);
  return record;
}

static bool solves(const RkRecord *position, RkMove move) {
  g_autoptr(RkRecord) trial = rk_record_copy(position);
  g_assert_false(rk_trial_is_over(trial));
  rk_assert_refusal(rk_record_play(trial, &move), RK_OK);
  g_assert_true(rk_trial_is_over(trial) || trial->game->is_mid_decision != NULL);
  g_autoptr(RkReview) review = rk_review_new(trial, NULL);
  const bool is_solved = rk_trial_is_solved(trial, review);
  trial->assisted = true;
  g_assert_false(rk_trial_is_solved(trial, review));
  return is_solved;
}

static void check_mistake(const RkRecord *game, const RkStep *step, const char *code) {
  RkRefusal refusal = RK_OK;
  g_autoptr(RkRecord) trial = rk_game_code_read(rk_span(code), &refusal);
  rk_assert_refusal(refusal, RK_OK);
  g_assert_true(rk_games_find_pitfall(rk_span(step->verdict.pitfalls[0]->id)) ==
                step->verdict.pitfalls[0]);
  g_assert_false(solves(trial, game->moves[step->move]));
  g_assert_true(solves(trial, step->verdict.best_move));
}

static void test_mistakes_can_be_put_right(gconstpointer data) {
  int n_checked = 0;
  for (guint64 seed = 1; seed <= GAMES; seed++) {
    g_autoptr(RkRecord) game = play_randomly(data, seed);
    g_autoptr(RkReview) review = rk_review_new(game, NULL);
    RkMistakes mistakes = rk_mistakes_of(game, review);
    int count = 0;
    for (const RkStep *step = review->steps; step < review->steps + review->n_steps; step++)
      if (step->grade == RK_GRADE_MISTAKE && !step->verdict.by_computer &&
          step->verdict.recurrence != RK_DECISION_REPEATED)
        check_mistake(game, step, mistakes.codes[count++]);
    g_assert_cmpint(mistakes.count, ==, count);
    n_checked += count;
    rk_mistakes_clear(&mistakes);
  }
  g_assert_cmpint(n_checked, >=, 3);
}

static void test_review_is_the_same_backwards(gconstpointer data) {
  g_autoptr(RkRecord) game = play_randomly(data, 3);
  g_autoptr(RkReview) forwards = rk_review_new(game, NULL);
  g_autoptr(RkReview) backwards = rk_review_new_empty(game);
  for (int move = game->n_played - 1; move >= 0; move--) {
    RkStep step;
    if (rk_review_judge(game, game->game->judge, move, NULL, &step))
      rk_review_add(backwards, &step);
  }
  g_assert_cmpint(backwards->n_steps, ==, forwards->n_steps);
  const RkStep *key = rk_review_key_decision(backwards);
  for (int i = 0; i < forwards->n_steps; i++) {
    const RkStep *step = &forwards->steps[i];
    g_assert_cmpint(backwards->steps[i].move, ==, step->move);
    g_assert_cmpfloat(backwards->steps[i].cost, ==, step->cost);
    if (step->grade == RK_GRADE_MISTAKE && rk_step_is_persons_decision(step)) {
      g_assert_cmpint(key->grade, ==, RK_GRADE_MISTAKE);
      g_assert_true(key->verdict.part < step->verdict.part || key->cost >= step->cost);
    }
  }
}

static void test_sketch_gives_way_to_the_verdict(void) {
  g_autoptr(RkRecord) game = rk_test_start("mastermind", "length=5 symbols=8 repeats=yes", 1);
  rk_test_play(game, "guess 00112; guess 00000");
  g_autoptr(RkReview) review = rk_review_new_empty(game);
  RkStep steps[2];
  for (int move = 0; move < 2; move++) {
    g_assert_true(rk_review_judge(game, game->game->sketch, move, NULL, &steps[move]));
    g_assert_true((steps[move].grade == RK_GRADE_MISTAKE) == (move == 1));
    rk_review_add(review, &steps[move]);
  }
  RkStep proper;
  g_assert_true(rk_review_judge(game, game->game->judge, 1, NULL, &proper));
  g_assert_cmpfloat_with_epsilon(proper.cost, steps[1].cost, 0.25);
  rk_review_add(review, &proper);
  g_assert_cmpint(rk_review_accuracy(review).decisions, ==, 2);
  g_assert_cmpfloat(review->players[0].cost, ==, steps[0].cost + proper.cost);
}

static void test_same_opening_is_one_position(void) {
  RkMistakes found[2];
  for (int i = 0; i < 2; i++) {
    g_autoptr(RkRecord) game = rk_test_start("high-low", "level=covered", (guint64)i + 1);
    rk_test_play(game, "guess 10");
    g_autoptr(RkReview) review = rk_review_new(game, NULL);
    found[i] = rk_mistakes_of(game, review);
    g_assert_cmpint(found[i].count, ==, 1);
  }
  g_assert_cmpstr(found[0].codes[0], ==, found[1].codes[0]);
  rk_mistakes_clear(&found[0]);
  rk_mistakes_clear(&found[1]);
}

static void test_pieces_come_off_one_at_a_time(void) {
  g_autoptr(RkRecord) draft = rk_test_start("equations", "", 1);
  rk_assert_refusal(rk_record_give(draft, &(RkMove){4, 6, {2, 0, 2, 0, 0, 10}}), RK_OK);
  rk_test_play(draft, "take 0 2 2 1");
  g_assert_false(rk_trial_is_over(draft));
  rk_test_play(draft, "take 0 2 2 1");
  g_assert_true(rk_trial_is_over(draft));
}

static RkRecord *fresh(const RkGame *game, int level, guint64 seed) {
  return rk_trial_new_fresh(game, (RkExercise){level, true, rk_game_usual_rules(game)}, seed);
}

static void test_obvious_clear_is_wrong(void) {
  for (int i = 0; i < 20 * RK_N_EXERCISE_LEVELS; i++) {
    g_autoptr(RkRecord) trial = fresh(&rk_big_numbers_game, i % RK_N_EXERCISE_LEVELS, (guint64)i);
    const RkRack *rack = &((const RkBigNumbers *)trial->state)->round.rack;
    const RkClears clears = rk_tiles_clears(rack->tiles, rk_rack_owed(rack));
    RkTiles highest = 0;
    for (int k = 0; k < clears.count; k++)
      highest = MAX(highest, clears.sets[k]);
    g_assert_false(solves(trial, rk_dice_move(RK_DICE_CLEAR, highest)));
  }
}

static void test_either_rolling_or_passing_is_right(void) {
  int rolls[RK_N_EXERCISE_LEVELS] = {0};
  for (int i = 0; i < 12 * RK_N_EXERCISE_LEVELS; i++) {
    g_autoptr(RkRecord) trial = fresh(&rk_show_game, i % RK_N_EXERCISE_LEVELS, (guint64)i);
    const bool roll_solves = solves(trial, rk_dice_move(RK_DICE_ROLL, 0));
    g_assert_true(roll_solves != solves(trial, rk_dice_move(RK_DICE_PASS, 0)));
    rolls[i % RK_N_EXERCISE_LEVELS] += roll_solves;
  }
  for (int level = 0; level < RK_N_EXERCISE_LEVELS; level++)
    g_assert_true(rolls[level] > 0 && rolls[level] < 12);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (int i = 0; i < RK_N_GAMES; i++) {
    const RkGame *game = rk_games[i];
    g_assert_true((game->pitfalls != NULL) == (game->judge != NULL && !game->solver_plays));
    g_autofree char *mistakes = g_strconcat("/trials/mistakes/", game->id, NULL);
    g_autofree char *backwards = g_strconcat("/trials/backwards/", game->id, NULL);
    if (game->pitfalls != NULL) {
      g_test_add_data_func(mistakes, game, test_mistakes_can_be_put_right);
      g_test_add_data_func(backwards, game, test_review_is_the_same_backwards);
    }
  }
  g_test_add_func("/trials/sketch-gives-way", test_sketch_gives_way_to_the_verdict);
  g_test_add_func("/trials/same-opening-is-one-position", test_same_opening_is_one_position);
  g_test_add_func("/trials/pieces-come-off-one-at-a-time", test_pieces_come_off_one_at_a_time);
  g_test_add_func("/trials/obvious-clear-is-wrong", test_obvious_clear_is_wrong);
  g_test_add_func("/trials/roll-or-pass", test_either_rolling_or_passing_is_right);
  return g_test_run();
}
