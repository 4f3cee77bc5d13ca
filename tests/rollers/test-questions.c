/* The toss-up questions, and the order in which they come. */
#include <glib.h>

#include "model/rollers/dice.h"
#include "model/rollers/question-deal.h"

static gboolean is_prime(int number) {
  for (int divisor = 2; divisor < number; divisor++)
    if (number % divisor == 0)
      return FALSE;
  return number > 1;
}

static int count_ways(int total) {
  int ways = 0;
  for (int i = 0; i < RK_DICE_WAYS; i++)
    ways += i / 6 + i % 6 + 2 == total;
  return ways;
}

static int count_bad_rolls(RkTiles tiles, gboolean doubles_count) {
  int count = 0;
  for (int i = 0; i < RK_DICE_WAYS; i++)
    count +=
        rk_tiles_clears(tiles, i / 6 + i % 6 + 2).count == 0 && (doubles_count || i / 6 != i % 6);
  return count;
}

static gboolean is_safest(const RkQuestion *question, int board) {
  for (int i = 0; i < 2 * RK_N_ANSWERS; i++)
    if (count_bad_rolls((RkTiles)board, i % 2) >
        count_bad_rolls((RkTiles)question->answers[i / 2], i % 2))
      return FALSE;
  return TRUE;
}

static gboolean fits_clues(const RkQuestion *question, int code) {
  const int digits[RK_PICTURE_PEGS] = {code / 100, code / 10 % 10, code % 10};
  for (int row = 0; row < RK_PICTURE_CLUES; row++) {
    RkPictureClue rest = question->clues[row];
    for (int i = 0; i < RK_PICTURE_PEGS; i++) {
      for (int k = 0; k < RK_PICTURE_PEGS; k++) {
        rest.bulls -= digits[i] == rest.digits[k] && i == k;
        rest.hits -= digits[i] == rest.digits[k] && i != k;
      }
    }
    if (rest.bulls != 0 || rest.hits != 0)
      return FALSE;
  }
  return TRUE;
}

static int lower_pan(const RkQuestion *question) {
  int excess = 0;
  for (int i = 0; i < RK_PAN_WEIGHTS; i++) {
    g_assert_cmpint(MIN(question->pans[0][i], question->pans[1][i]), >=, i < 2);
    excess += question->pans[0][i] - question->pans[1][i];
  }
  return excess > 0 ? RK_PAN_LEFT : excess < 0 ? RK_PAN_RIGHT : RK_PAN_NEITHER;
}

static gboolean is_square(int number) {
  int root = 1;
  while (root * root < number)
    root++;
  return root * root == number;
}

static gboolean is_right(const RkQuestion *question, int answer) {
  const int *t = question->terms;
  switch (question->kind) {
  case RK_QUESTION_SUM:
    return answer == t[0] + t[1];
  case RK_QUESTION_DIFFERENCE:
    return answer == t[0] - t[1];
  case RK_QUESTION_PRODUCT:
    return answer == t[0] * t[1];
  case RK_QUESTION_QUOTIENT:
    return answer * t[1] == t[0];
  case RK_QUESTION_PERCENT:
    return answer * 100 == t[0] * t[1];
  case RK_QUESTION_SEQUENCE:
    g_assert_cmpint(t[3], ==, 3 * t[2] - 3 * t[1] + t[0]);
    return answer == 3 * t[3] - 3 * t[2] + t[1];
  case RK_QUESTION_MULTIPLE:
    return answer % t[0] == 0;
  case RK_QUESTION_PRIME:
    return is_prime(answer);
  case RK_QUESTION_TILES:
    return rk_tiles_sum((RkTiles)answer) == t[0];
  case RK_QUESTION_LIKELIEST:
    g_assert_cmpint(count_ways(answer), >, 0);
    return count_ways(answer) >=
           MAX(count_ways(question->answers[0]),
               MAX(count_ways(question->answers[1]), count_ways(question->answers[2])));
  case RK_QUESTION_WAYS:
    return answer == count_ways(t[0]);
  case RK_QUESTION_MISSING:
    return t[0] * answer == t[1];
  case RK_QUESTION_FRACTION:
    return answer * t[1] == t[0] * t[2];
  case RK_QUESTION_REMAINDER:
    return answer == t[0] % t[1];
  case RK_QUESTION_SQUARE:
    return is_square(answer);
  case RK_QUESTION_PANS:
    return answer == lower_pan(question);
  case RK_QUESTION_CODE:
    return fits_clues(question, answer);
  default:
    return is_safest(question, answer);
  }
}

static void test_one_right_answer(void) {
  RkRng rng = {1};
  for (int kind = 0; kind < RK_N_QUESTION_KINDS; kind++) {
    int places[RK_N_ANSWERS] = {0};
    for (int i = 0; i < 3000; i++) {
      const RkQuestion question =
          rk_question_new((RkQuestionKind)kind, (RkDifficulty)(i % RK_N_DIFFICULTIES), &rng);
      for (int k = 0; k < RK_N_ANSWERS; k++) {
        g_assert_cmpint(is_right(&question, question.answers[k]), ==, k == question.right);
        g_assert_cmpint(question.answers[k], >, 0);
        g_assert_cmpint(question.answers[k], !=, question.answers[(k + 1) % RK_N_ANSWERS]);
      }
      places[question.right]++;
    }
    for (int k = 0; k < RK_N_ANSWERS; k++)
      g_assert_cmpint(places[k], >, 900);
  }
}

/* As a player would tell them apart: by the words and the picture, whatever the answers. */
static gboolean is_same_question(const RkQuestion *a, const RkQuestion *b) {
  return a->kind == b->kind && memcmp(a->terms, b->terms, sizeof a->terms) == 0 &&
         memcmp(a->pans, b->pans, sizeof a->pans) == 0 &&
         memcmp(a->clues, b->clues, sizeof a->clues) == 0;
}

static void test_no_repeats_in_a_match(void) {
  for (guint64 seed = 0; seed < 600; seed++) {
    RkQuestion asked[RK_MAX_TOSS_UPS];
    unsigned kinds = 0;
    for (int i = 0; i < RK_MAX_TOSS_UPS; i++) {
      asked[i] = rk_question_deal(seed, RK_QUESTIONS_GENERATOR,
                                  (RkDifficulty)(seed % RK_N_DIFFICULTIES), i);
      kinds |= 1U << asked[i].kind;
      g_assert_true(i == 0 || asked[i].kind != asked[i - 1].kind);
      for (int earlier = 0; earlier < i; earlier++)
        g_assert_false(is_same_question(&asked[i], &asked[earlier]));
    }
    g_assert_cmpuint(kinds, ==, (1U << RK_N_QUESTION_KINDS) - 1);
    g_assert_false(rk_question_has_picture(&asked[0]));
  }
}

/* Records and game codes name their generator, so none may ever change. */
static void test_generators_are_pinned(void) {
  static const guint32 sums[RK_QUESTIONS_GENERATOR + 1] = {310951060, 943540386};
  for (int generator = 0; generator <= RK_QUESTIONS_GENERATOR; generator++) {
    guint32 sum = 0;
    for (int i = 0; i < 30 * RK_MAX_TOSS_UPS; i++) {
      const int match = i / RK_MAX_TOSS_UPS;
      const RkQuestion question =
          rk_question_deal((guint64)match, generator, (RkDifficulty)(match % RK_N_DIFFICULTIES),
                           i % RK_MAX_TOSS_UPS);
      for (int k = 0; k < RK_N_ANSWERS; k++)
        sum = sum * 31 +
              (guint32)(question.terms[k] * 1000 + question.answers[k] + question.pans[1][k] +
                        question.clues[1].digits[k] + question.right);
    }
    g_assert_cmpuint(sum, ==, sums[generator]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/questions/one-right-answer", test_one_right_answer);
  g_test_add_func("/questions/no-repeats-in-a-match", test_no_repeats_in_a_match);
  g_test_add_func("/questions/generators-are-pinned", test_generators_are_pinned);
  return g_test_run();
}
