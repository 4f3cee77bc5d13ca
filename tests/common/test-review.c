#include "model/history/review.h"
#include "support/play.h"
#include "support/refusals.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkReview, rk_review_free)

typedef struct {
  const char *game;
  const char *rules;
  double opening; /* the worth of the first position, from the literature */
} Case;

static const Case cases[] = {
    {"big-numbers", "", 0.160663},
    {"shut-the-box", "", 11.009209},
    {"mastermind", "length=3", 3575.0 / 720},
};

/* From the opening value, skill and luck together lead exactly to the result. */
static void test_adds_up(gconstpointer data) {
  const Case *example = data;
  RkRng rng = {3};
  for (guint64 seed = 0; seed < 5; seed++) {
    g_autoptr(RkRecord) record = rk_test_start(example->game, example->rules, seed);
    rk_test_play_random(record, &rng, 12);
    g_autoptr(RkReview) review = rk_review_new(record, NULL);
    const RkVerdict *last = &review->steps[review->n_steps - 1].verdict;
    const double sign = last->measure == RK_MEASURE_WIN_CHANCE ? 1 : -1;
    const RkShowing *player = &review->players[0];
    g_assert_cmpfloat_with_epsilon(review->steps[0].verdict.best, example->opening, 1e-6);
    g_assert_cmpfloat_with_epsilon(example->opening + sign * (player->luck - player->cost),
                                   last->after, 1e-5);
  }
}

static RkMove best_move(const RkRecord *record, RkRng *rng) {
  g_autoptr(RkRecord) trial = rk_record_copy(record);
  const RkMove any = record->game->random_move(record->state, rng);
  RkVerdict verdict = {0};
  rk_record_play(trial, &any);
  record->game->judge(record->state, &any, trial->state, NULL, &verdict);
  return verdict.is_decision ? verdict.best_move : any;
}

static void test_best_play_costs_nothing(void) {
  static const char *const games[] = {"big-numbers", "shut-the-box", "high-low"};
  RkRng rng = {4};
  for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(RkRecord) record = rk_test_start(games[i], "", 9);
    while (!rk_record_is_over(record)) {
      const RkMove move = best_move(record, &rng);
      rk_assert_refusal(rk_record_play(record, &move), RK_OK);
    }
    g_autoptr(RkReview) review = rk_review_new(record, NULL);
    const RkAccuracy accuracy = rk_review_accuracy(review);
    g_assert_cmpfloat(review->players[0].cost, ==, 0);
    g_assert_cmpint(accuracy.decisions, >, 0);
    g_assert_cmpint(accuracy.good, ==, accuracy.decisions);
  }
}

static void test_a_poor_guess_is_a_mistake(void) {
  g_autoptr(RkRecord) record = rk_test_start("high-low", "", 1004);
  rk_test_play(record, "guess 10");
  g_autoptr(RkReview) review = rk_review_new(record, NULL);
  g_assert_cmpint(rk_review_find(review, 0)->grade, ==, RK_GRADE_MISTAKE);
  g_assert_null(rk_review_find(review, 1));
}

static void test_one_sides_luck_is_the_others_loss(void) {
  g_autoptr(RkRecord) record = rk_test_start("show", "", 1001);
  rk_test_play_random(record, &(RkRng){2}, 30);
  g_autoptr(RkReview) review = rk_review_new(record, NULL);
  g_assert_true(review->players[RK_SIDE_RIVAL].is_computer);
  g_assert_cmpfloat(review->players[RK_SIDE_PLAYER].luck, !=, 0);
  g_assert_cmpfloat_with_epsilon(review->players[RK_SIDE_PLAYER].luck,
                                 -review->players[RK_SIDE_RIVAL].luck, 1e-9);
  g_assert_cmpint(rk_review_accuracy(review).decisions, ==,
                  review->players[RK_SIDE_PLAYER].accuracy.decisions);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/review/adds-up/", cases[i].game, NULL);
    g_test_add_data_func(path, &cases[i], test_adds_up);
  }
  g_test_add_func("/review/best-play-costs-nothing", test_best_play_costs_nothing);
  g_test_add_func("/review/a-poor-guess-is-a-mistake", test_a_poor_guess_is_a_mistake);
  g_test_add_func("/review/one-sides-luck-is-the-others-loss",
                  test_one_sides_luck_is_the_others_loss);
  return g_test_run();
}
