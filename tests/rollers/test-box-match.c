/* Shut the Box with rivals: rounds, computer seats, and playing to win. */
#include <math.h>
#include <stdlib.h>

#include "model/history/review.h"
#include "model/rollers/box-players.h"
#include "model/rollers/refusals.h"
#include "support/play.h"
#include "support/refusals.h"

static RkBoxPosition *position_of(RkRecord *record) {
  return &((RkBox *)record->state)->position;
}

static double share_of(const RkBoxPosition *position) {
  RkBoxStakes *stakes = rk_box_stakes_new(position, position->rack.tiles);
  RkDiceTerms terms = rk_box_terms(position, position->scoring);
  terms.shares = stakes->shares;
  const double share = rk_box_advise_on(position, &terms).value;
  free(stakes);
  return share;
}

static void test_reference_shares(void) {
  static const int64_t targets[] = {0, 5, 10, 20};
  static const struct {
    const char *rules;
    double first;
    double last[G_N_ELEMENTS(targets)];
  } rows[] = {
      {"players=2 one-die=never", 0.497994, {0.035716, 0.232935, 0.493920, 0.870293}},
      {"players=2 one-die=low-total", 0.498050, {0.048807, 0.249410, 0.493920, 0.870293}},
      {"players=2 one-die=no-high", 0.496756, {0.048807, 0.253205, 0.495627, 0.870293}},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(RkRecord) record = rk_test_start("shut-the-box", rows[i].rules, 0);
    RkBoxPosition position = *position_of(record);
    g_assert_cmpfloat_with_epsilon(share_of(&position), rows[i].first, 5e-7);
    position.player = 1;
    for (size_t k = 0; k < G_N_ELEMENTS(targets); k++) {
      position.scores[0] = targets[k];
      g_assert_cmpfloat_with_epsilon(share_of(&position), rows[i].last[k], 5e-7);
    }
  }
}

/* The first of two is solved in batches, and the last player by another solver. */
static void test_two_shares_make_one(void) {
  RkRng rng = {5};
  for (int i = 0; i < 30; i++) {
    RkBoxPosition first = {RK_MAX_TILE,         (RkOneDie)(i % RK_N_ONE_DIE_RULES),
                           (RkBoxGoal)(i / 10), 2,
                           .n_rounds = 2,       .round = 1};
    first.first_tiles = rk_rng_below(&rng, RK_N_TILE_SETS) | rk_tile(2);
    first.scores[0] = rk_rng_between(&rng, 0, 6);
    first.scores[1] = rk_rng_between(&rng, 0, 6);
    first.rack.tiles = first.first_tiles;
    RkBoxStakes *stakes = rk_box_stakes_new(&first, first.first_tiles);
    for (int k = 0; k < 5; k++) {
      const RkTiles left = first.first_tiles & rk_rng_below(&rng, RK_N_TILE_SETS);
      RkBoxPosition last = first;
      last.player = 1;
      last.scores[0] += rk_box_score(first.scoring, left);
      g_assert_cmpfloat_with_epsilon(stakes->shares[left] + share_of(&last), 1, 1e-12);
    }
    free(stakes);
  }
}

static void play(RkRecord *record, RkMove move) {
  rk_assert_refusal(rk_record_play(record, &move), RK_OK);
}

/* `stakes` are NULL to play for a low score. */
static void play_turn(RkRecord *record, const RkBoxStakes *stakes) {
  const RkBoxPosition *position = position_of(record);
  while (!rk_box_turn_is_over(position)) {
    const RkDiceTerms terms = rk_box_terms(position, position->scoring);
    const RkDiceAdvice advice = rk_box_advise_on(position, &terms);
    play(record, stakes != NULL ? rk_box_computer_move(position, stakes)
                                : rk_dice_choice_move(&advice.choices[0]));
  }
  if (!rk_box_is_over(position))
    play(record, rk_dice_move(RK_DICE_NEXT, 0));
}

/* A small box scored by count has many ties, of two and of three. */
static void test_field_play_outs(void) {
  const int n_games = 6000;
  RkBoxStakes *stakes = NULL;
  double expected = 0;
  double sum = 0;
  for (int seed = 0; seed < n_games; seed++) {
    g_autoptr(RkRecord) record =
        rk_test_start("shut-the-box", "players=3 scoring=count", (guint64)seed);
    RkBoxPosition *position = position_of(record);
    position->first_tiles = position->rack.tiles = rk_tiles_up_to(5);
    if (stakes == NULL) {
      stakes = rk_box_stakes_new(position, position->first_tiles);
      g_assert_cmpint(rk_box_aim(position, stakes), ==, RK_AIM_FIELD);
      expected = share_of(position);
    }
    for (int player = 0; player < 3; player++)
      play_turn(record, player == 0 ? stakes : NULL);
    if (rk_box_is_winner(position, 0))
      sum += 1.0 / (1 + rk_box_is_winner(position, 1) + rk_box_is_winner(position, 2));
  }
  free(stakes);
  g_assert_cmpfloat_with_epsilon(sum / n_games, expected, 3 * 0.4 / sqrt(n_games));
}

static void test_rounds_add_up(void) {
  RkRng rng = {7};
  for (guint64 seed = 0; seed < 200; seed++) {
    g_autoptr(RkRecord) record =
        rk_test_start("shut-the-box", "players=3 rounds=3 computer-1=yes computer-3=yes", seed);
    const RkBoxPosition *position = position_of(record);
    int64_t totals[3] = {0};
    int n_turns = 0;
    while (!rk_record_is_over(record)) {
      g_assert_cmpint(rk_game_awaits_computer(record->game, record->state), ==,
                      position->player != 1 && !rk_box_turn_is_over(position));
      rk_test_play_random(record, &rng, 1);
      g_assert_cmpint(rk_box_has_stakes(position), ==, n_turns >= 6);
      g_assert_cmpint(rk_box_earlier_score(position, position->player), ==,
                      totals[position->player]);
      if (rk_box_turn_is_over(position))
        totals[n_turns++ % 3] += rk_tiles_sum(position->rack.tiles);
    }
    const int64_t rival = MIN(totals[0], totals[2]);
    g_assert_cmpint(n_turns, ==, 9);
    g_assert_cmpint(rk_record_summary(record).score, ==, totals[1]);
    g_assert_cmpint(rk_record_summary(record).outcome, ==,
                    totals[1] < rival   ? RK_OUTCOME_WON
                    : totals[1] > rival ? RK_OUTCOME_LOST
                                        : RK_OUTCOME_FINISHED);
  }
}

static void test_someone_has_to_play(void) {
  RkRules rules = rk_game_usual_rules(&rk_box_game);
  rules.values[RK_BOX_RULE_COMPUTER_1] = rules.values[RK_BOX_RULE_COMPUTER_1 + 1] = 1;
  rules.values[RK_BOX_RULE_ROUNDS] = 3;
  RkBox box;
  rk_assert_refusal(rk_game_start(&rk_box_game, &box, &rules, 0), RK_OK);
  g_assert_false(rk_box_computer_to_move(&box.position));
  g_assert_cmpint(box.position.n_rounds, ==, 1);
  rules.values[RK_BOX_RULE_PLAYERS] = 2;
  rk_assert_refusal(rk_game_start(&rk_box_game, &box, &rules, 0), &rk_refused_no_person);
}

static void test_aims(void) {
  static const struct {
    int round, player;
    int64_t scores[2];
    RkBoxAim aim;
  } rows[] = {{0, 0, {0}, RK_AIM_EARLY_ROUND},
              {1, 0, {9, 4}, RK_AIM_FIRST_OF_TWO},
              {1, 1, {9, 4}, RK_AIM_LAST},
              {1, 1, {3, 4}, RK_AIM_SETTLED},
              {1, 1, {50, 4}, RK_AIM_SETTLED}};
  g_autoptr(RkRecord) record = rk_test_start("shut-the-box", "players=2 rounds=2", 0);
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    RkBoxPosition position = *position_of(record);
    position.round = rows[i].round;
    position.player = rows[i].player;
    memcpy(position.scores, rows[i].scores, sizeof rows[i].scores);
    RkBoxStakes *stakes = rk_box_stakes_new(&position, position.first_tiles);
    g_assert_cmpint(rk_box_aim(&position, stakes), ==, rows[i].aim);
    if (rows[i].aim == RK_AIM_LAST)
      g_assert_cmpint(rk_box_score_to_beat(&position), ==, 5);
    free(stakes);
  }
}

/* Between two, the review's figure is the first player's share from the first move to the last. */
static void test_review_agrees_with_the_coach(gconstpointer rules) {
  int n_decisions = 0;
  for (guint64 seed = 0; seed < 15; seed++) {
    g_autoptr(RkRecord) record = rk_test_start("shut-the-box", rules, seed);
    const RkBoxPosition *position = position_of(record);
    while (!rk_record_is_over(record)) {
      RkBoxStakes *stakes = rk_box_stakes_new(position, position->first_tiles);
      play_turn(record, stakes);
      free(stakes);
    }
    RkReview *review = rk_review_new(record, NULL);
    const RkAccuracy accuracy = rk_review_accuracy(review);
    g_assert_cmpint(accuracy.good, ==, accuracy.decisions);
    n_decisions += accuracy.decisions;
    for (int i = 1; i < review->n_steps && position->n_players == 2; i++)
      g_assert_cmpfloat_with_epsilon(review->steps[i].verdict.best,
                                     review->steps[i - 1].verdict.after, 1e-9);
    rk_review_free(review);
  }
  g_assert_cmpint(n_decisions, >, 50);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/box/reference-shares", test_reference_shares);
  g_test_add_func("/box/two-shares-make-one", test_two_shares_make_one);
  g_test_add_func("/box/field-play-outs", test_field_play_outs);
  g_test_add_func("/box/rounds-add-up", test_rounds_add_up);
  g_test_add_func("/box/someone-has-to-play", test_someone_has_to_play);
  g_test_add_func("/box/aims", test_aims);
  g_test_add_data_func("/box/review/two", "players=2", test_review_agrees_with_the_coach);
  g_test_add_data_func("/box/review/three", "players=3 rounds=2",
                       test_review_agrees_with_the_coach);
  return g_test_run();
}
