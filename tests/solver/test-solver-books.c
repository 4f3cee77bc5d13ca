/* Plays every secret by each book, and holds every line to the total that it claims. */
#include <stdlib.h>

#include "model/solver/book.h"
#include "model/solver/choose.h"
#include "solver/solver-support.h"

typedef struct {
  const char *path;
  RkCodeRules rules;
  uint32_t total;
  uint32_t worst;
  bool proved;
  const char *opening; /* equivalent to the book's own; NULL to leave that check out */
} Case;

static const Case cases[] = {
    {"/books/4x10", {{4, 10, false}}, 26274, 7, true, "7902"},
    {"/books/4x10-calculator", {{4, 10, false}, RK_SCORING_CALCULATOR}, 25373, 7, true, "8535"},
    {"/books/4x6-repeats", {{4, 6, true}}, 5625, 6, true, "4515"},
    {"/books/4x10-repeats", {{4, 10, true}}, 55632, 8, true, NULL},
    {"/books/5x8-repeats", {{5, 8, true}}, 178336, 8, false, NULL},
};

typedef struct {
  RkPool pool;
  uint32_t total;
  size_t worst;
  int lines_used;
} Replay;

static bool follow_coach(const RkCodePosition *position, RkSecrets secrets, void *data) {
  Replay *replay = data;
  const RkRequest request = {.pool = &replay->pool,
                             .work_limit =
                                 rk_work_for(RK_EFFORT_COACH, &replay->pool, secrets.count)};
  RkFinding finding;
  g_assert_true(rk_choose(&request, position, secrets, &finding));
  const bool in_book = rk_book_find(position) != NULL;
  g_assert_true(in_book || finding.proved);
  replay->lines_used += in_book;
  replay->worst = MAX(replay->worst, position->clue_count + 1);

  const uint32_t before = replay->total;
  replay->total += secrets.count;
  rk_secrets_visit_parts(position, secrets, finding.guess, follow_coach, replay);
  g_assert_cmpuint(replay->total - before, ==, finding.total);
  return true;
}

static void check_replay(const Case *test, const char *opening) {
  const RkCodePosition start = {.rules = test->rules};
  const RkSecrets secrets = rk_secrets_of(&start);
  Replay replay = {.pool = rk_pool_make(test->rules)};
  if (opening == NULL) {
    follow_coach(&start, secrets, &replay);
  } else {
    replay.total = secrets.count;
    replay.lines_used = 1;
    rk_secrets_visit_parts(&start, secrets, rk_test_code(opening), follow_coach, &replay);
  }
  g_assert_cmpuint(replay.total, ==, test->total);
  g_assert_cmpuint(replay.worst, ==, test->worst);
  g_assert_cmpint(replay.lines_used, ==, rk_book_for(test->rules)->line_count);
  g_assert_cmpint(rk_book_find(&start)->proved, ==, test->proved);
  rk_pool_clear(&replay.pool);
  free(secrets.codes);
}

static void test_book(gconstpointer data) {
  const Case *test = data;
  check_replay(test, NULL);
  if (test->opening != NULL)
    check_replay(test, test->opening);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    g_test_add_data_func(cases[i].path, &cases[i], test_book);
  return g_test_run();
}
