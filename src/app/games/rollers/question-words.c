#include "app/games/rollers/question-words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/dice-words.h"

char *rk_word_question(const RkQuestion *question) {
  const int *terms = question->terms;
  switch (question->kind) {
  case RK_QUESTION_SUM:
    return g_strdup_printf(_("What is %d + %d?"), terms[0], terms[1]);
  case RK_QUESTION_DIFFERENCE:
    return g_strdup_printf(_("What is %d − %d?"), terms[0], terms[1]);
  case RK_QUESTION_PRODUCT:
    return g_strdup_printf(_("What is %d × %d?"), terms[0], terms[1]);
  case RK_QUESTION_QUOTIENT:
    return g_strdup_printf(_("What is %d ÷ %d?"), terms[0], terms[1]);
  case RK_QUESTION_PERCENT:
    return g_strdup_printf(_("What is %d%% of %d?"), terms[0], terms[1]);
  case RK_QUESTION_SEQUENCE:
    return g_strdup_printf(_("What comes next: %d, %d, %d, %d?"), terms[0], terms[1], terms[2],
                           terms[3]);
  case RK_QUESTION_MULTIPLE:
    return g_strdup_printf(_("Which is a multiple of %d?"), terms[0]);
  case RK_QUESTION_PRIME:
    return g_strdup(_("Which is a prime number?"));
  case RK_QUESTION_TILES:
    return g_strdup_printf(_("Which tiles make %d?"), terms[0]);
  case RK_QUESTION_LIKELIEST:
    return g_strdup(_("Which total is likeliest with two dice?"));
  case RK_QUESTION_WAYS:
    return g_strdup_printf(_("How many of the 36 rolls of two dice make %d?"), terms[0]);
  case RK_QUESTION_MISSING:
    return g_strdup_printf(_("%d times what makes %d?"), terms[0], terms[1]);
  case RK_QUESTION_FRACTION:
    /* Translators: a fraction of a number, like “3/4 of 20” */
    return g_strdup_printf(_("What is %d/%d of %d?"), terms[0], terms[1], terms[2]);
  case RK_QUESTION_REMAINDER:
    return g_strdup_printf(_("What is the remainder of %d ÷ %d?"), terms[0], terms[1]);
  case RK_QUESTION_SQUARE:
    return g_strdup(_("Which is a square number?"));
  case RK_QUESTION_PANS:
    return g_strdup(_("Which pan goes down?"));
  case RK_QUESTION_CODE:
    return g_strdup(_("Which code fits both rows?"));
  default:
    return g_strdup(_("Which board is safest for a roll of two dice?"));
  }
}

static char *word_code(int first, int second, int third) {
  g_autofree char *digits = g_strdup_printf("%d %d %d", first, second, third);
  return rk_format_unbroken(digits);
}

char *rk_word_answer(const RkQuestion *question, int index) {
  g_return_val_if_fail(index >= 0 && index < RK_N_ANSWERS, NULL);
  /* Translators: the answers to “Which pan goes down?” */
  static const char *const pans[] = {NC_("pan", "Left"), NC_("pan", "Neither"),
                                     NC_("pan", "Right")};
  const int answer = question->answers[index];
  switch (question->kind) {
  case RK_QUESTION_TILES:
    return rk_word_tiles((RkTiles)answer);
  case RK_QUESTION_SAFER:
    return rk_word_standing_tiles((RkTiles)answer);
  case RK_QUESTION_PANS:
    return g_strdup(g_dpgettext2(NULL, "pan", pans[answer - RK_PAN_LEFT]));
  case RK_QUESTION_CODE:
    return word_code(answer / 100, answer / 10 % 10, answer % 10);
  default:
    return g_strdup_printf("%d", answer);
  }
}

static char *word_weights(const int weights[RK_PAN_WEIGHTS]) {
  g_autoptr(GString) sum = g_string_new("");
  for (int i = 0; i < RK_PAN_WEIGHTS && weights[i] != 0; i++)
    g_string_append_printf(sum, "%s%d", i > 0 ? " + " : "", weights[i]);
  return rk_format_unbroken(sum->str);
}

static void tell_clue(GString *text, const RkPictureClue *clue) {
  g_autofree char *code = word_code(clue->digits[0], clue->digits[1], clue->digits[2]);
  /* Translators: a guess like “1 2 3”, and its score in Mastermind */
  rk_add_sentence(text, _("Row %s: digits in the right place, %d; in a wrong place, %d."), code,
                  clue->bulls, clue->hits);
}

void rk_tell_question_picture(GString *text, const RkQuestion *question) {
  for (int i = 0; i < RK_PICTURE_CLUES && question->kind == RK_QUESTION_CODE; i++)
    tell_clue(text, &question->clues[i]);
  if (question->kind != RK_QUESTION_PANS)
    return;
  g_autofree char *left = word_weights(question->pans[0]);
  g_autofree char *right = word_weights(question->pans[1]);
  /* Translators: each %s is weights, like “7 + 12” */
  rk_add_sentence(text, _("The left pan holds %s, and the right one %s."), left, right);
}

void rk_tell_pans(GString *text, const RkQuestion *question) {
  g_return_if_fail(question->kind == RK_QUESTION_PANS);
  int sums[2] = {0};
  for (int pan = 0; pan < 2; pan++)
    for (int i = 0; i < RK_PAN_WEIGHTS; i++)
      sums[pan] += question->pans[pan][i];
  if (sums[0] > sums[1])
    rk_add_sentence(text, _("The left pan goes down: %d against %d."), sums[0], sums[1]);
  else if (sums[0] < sums[1])
    rk_add_sentence(text, _("The right pan goes down: %d against %d."), sums[1], sums[0]);
  else
    rk_add_sentence(text, _("Neither goes down: each holds %d."), sums[0]);
}
