/* What each released version stored still means the same. The samples are never edited. */
#include "model/formats/game-code.h"
#include "model/formats/record-text.h"
#include "model/history/results.h"
#include "support/folders.h"
#include "support/play.h"
#include "support/refusals.h"

typedef struct {
  const char *game;
  int n_played;
  int n_moves;
  RkOutcome outcome;
  int64_t score;
  const char *code;
} Sample;

static const Sample version_1[] = {
    {"big-numbers", 9, 9, RK_OUTCOME_LOST, 600, "008Z-FC0"},
    {"show", 63, 63, RK_OUTCOME_LOST, 0, "109Z-EDQ"},
    {"shut-the-box", 9, 9, RK_OUTCOME_LOST, 10, "20AZ-DFE"},
    {"sums", 4, 4, RK_OUTCOME_PLAYING, 0, "30BZ-CH5"},
    {"high-low", 14, 15, RK_OUTCOME_PLAYING, 14, "40CZ-BJW"},
    {"weigh", 3, 4, RK_OUTCOME_PLAYING, 0, "50DZ-AMK"},
    {"mastermind", 6, 6, RK_OUTCOME_WON, 5, "6203-14EZ-5MV"},
    {"two-players", 5, 5, RK_OUTCOME_FINISHED, 4, "7203-14FZ-EJP"},
    {"computer-guesses", 2, 2, RK_OUTCOME_FINISHED, 1, "8203-14GZ-QGH"},
};

static char *read_sample(const char *name, const char *suffix) {
  g_autofree char *file = g_strconcat(name, suffix, NULL);
  return rk_test_read_file(g_test_get_filename(G_TEST_DIST, "samples", "v1", file, NULL));
}

static void test_record_and_code(gconstpointer data) {
  const Sample *sample = data;
  g_autofree char *text = read_sample(sample->game, ".reckoner");
  RkReadError error;
  g_autoptr(RkRecord) record = rk_record_read(text, strlen(text), &error);
  rk_assert_refusal(error.refusal, RK_OK);
  g_assert_cmpint(record->n_played, ==, sample->n_played);
  g_assert_cmpint(record->n_moves, ==, sample->n_moves);
  g_assert_cmpint(rk_record_summary(record).outcome, ==, sample->outcome);
  g_assert_cmpint(rk_record_summary(record).score, ==, sample->score);

  RkRefusal refusal = RK_OK;
  g_autoptr(RkRecord) shared = rk_game_code_read(rk_span(sample->code), &refusal);
  g_assert_true(shared->game == record->game);
  g_assert_cmpuint(shared->seed, ==, record->seed);
  g_assert_true(rk_game_same_rules(record->game, shared->rules.values, record->rules.values));
}

static void test_statistics(void) {
  g_autofree char *text = read_sample("statistics", ".txt");
  RkResults *results = rk_results_read(text, strlen(text));
  g_assert_cmpint(results->first_bad_line, ==, 0);
  g_assert_cmpint(results->count, ==, 6);
  const RkResult *match = &results->items[1];
  char name[RK_NAME_SIZE];
  rk_result_name(match, 1, name);
  g_assert_cmpstr(name, ==, "=1+1 Zoë");
  g_assert_cmpint(match->counters[RK_SIDE_RIVAL][6 - 2], ==, 3);
  g_assert_cmpint(match->accuracy.good, ==, 7);
  rk_results_free(results);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(version_1); i++) {
    g_autofree char *path = g_strconcat("/samples/v1/", version_1[i].game, NULL);
    g_test_add_data_func(path, &version_1[i], test_record_and_code);
  }
  g_test_add_func("/samples/v1/statistics", test_statistics);
  return g_test_run();
}
