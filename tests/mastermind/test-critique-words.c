/* The review's sentences, and its grades, for guesses that a player would recognise. */
#include <gtk/gtk.h>

#include "app/games/mastermind/critique-words.h"
#include "support/play.h"

typedef struct {
  const char *game, *rules, *earlier, *move;
  RkGrade grade;
  const char *words;
} Case;

static void check(const Case *example) {
  g_autoptr(RkRecord) played = rk_test_start(example->game, example->rules, 1);
  rk_test_play(played, example->earlier);
  g_autoptr(RkRecord) record = rk_record_from_here(played, NULL);
  rk_test_play(record, example->move);
  RkReview *review = rk_review_new(record, NULL);
  g_autofree char *words =
      rk_code_mode_explain_step(played->state, &record->moves[0], &review->steps[0]);
  g_autoptr(GString) plain = g_string_new(words);
  g_string_replace(plain, "\u00a0", "", 0);
  g_assert_cmpstr(plain->str, ==, example->words);
  g_assert_cmpint(review->steps[0].grade, ==, example->grade);
  rk_review_free(review);
}

static void test_sentences(void) {
  static const Case cases[] = {
      {"two-players", "", "secret 4281; guess 0123; guess 5679", "guess 7812", RK_GRADE_MISTAKE,
       "Row 2 had already ruled out the 7. Codes left: 84 before, 5 after."},
      {"two-players", "", "secret 9085; guess 9362; guess 9541", "guess 5240", RK_GRADE_MISTAKE,
       "Row 1 had already shown that place 2 is not 2. Codes left: 90 before, 24 after."},
      {"two-players", "symbols=6 repeats=yes",
       "secret 3512; guess 0500; guess 0000; guess 1534; guess 4523", "guess 3152",
       RK_GRADE_MISTAKE,
       "Rows 1 and 2 had already shown that place 2 is 5. Codes left: 3 before, 1 after."},
      {"two-players", "symbols=6 repeats=yes", "secret 3512; guess 1111", "guess 2345",
       RK_GRADE_MISTAKE,
       "Row 1 had already shown that the 1 is in the code. Codes left: 500 before, 44 after."},
      {"two-players", "symbols=6 repeats=yes", "secret 0211; guess 5112; guess 4111; guess 3121",
       "guess 2135", RK_GRADE_MISTAKE,
       "If this were the secret, row 2 would have had 1 bull, not 2. Codes left: 3 before, 1 "
       "after."},
      {"two-players", "symbols=6 repeats=yes", "secret 5413; guess 5542; guess 4511; guess 1534",
       "guess 5151", RK_GRADE_MISTAKE,
       "Only one code was left. If this were the secret, row 3 would have had 2 hits, not 4."},
      {"two-players", "symbols=6 repeats=yes", "secret 5413; guess 5542; guess 4511; guess 1534",
       "guess 5413", RK_GRADE_BEST, "Only one code was left, and this was it."},
      {"mastermind", "symbols=6 repeats=yes", "", "guess 0000", RK_GRADE_MISTAKE,
       "At worst it leaves 625 codes, while 0012 leaves at most 276. Codes left: 1,296 before, 500 "
       "after."},
      {"mastermind", "repeats=yes", "", "guess 0011", RK_GRADE_GOOD,
       "Codes left: 10,000 before, 4,096 after."},
      {"mastermind", "", "guess 0123", "guess 4567", RK_GRADE_GOOD,
       "Codes left: 720 before, 96 after."},
      {"computer-guesses", "", "", "guess 0123", RK_GRADE_BEST, "5,040 codes were left."},
      {"computer-guesses", "", "guess 0123", "score 0 0", RK_GRADE_FORCED,
       "Codes left: 5,040 before, 360 after."},
  };
  gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    check(&cases[i]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/critique-words/sentences", test_sentences);
  return g_test_run();
}
