#include "app/games/mastermind/critique-words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/mastermind/words.h"
#include "model/mastermind/critique.h"
#include "model/mastermind/mastermind.h"

static char *word_codes_left(const RkCritique *critique) {
  const uint32_t count = critique->codes_before;
  g_autofree char *before = rk_format_int(count);
  g_autofree char *after = rk_format_int(critique->codes_after);
  if (count == 1)
    return g_strdup(critique->found_secret ? _("Only one code was left, and this was it.")
                                           : _("Only one code was left."));
  if (critique->found_secret)
    return g_strdup_printf(ngettext("%s code was left, and this was the one.",
                                    "%s codes were left, and this was the one.", count),
                           before);
  if (critique->codes_after == 0)
    return g_strdup_printf(ngettext("%s code was left.", "%s codes were left.", count), before);
  /* Translators: how many codes could still be the secret, before and after a guess. */
  return g_strdup_printf(_("Codes left: %1$s before, %2$s after."), before, after);
}

static char *word_fact_of_row(RkFact fact, int digit, int row) {
  if (fact.kind == RK_FACT_AT)
    /* Translators: here and below, the last number is a digit of the code. */
    return g_strdup_printf(_("Row %1$d had already shown that place %2$d is %3$d."), row,
                           fact.number + 1, digit);
  if (fact.kind == RK_FACT_NOT_AT)
    return g_strdup_printf(_("Row %1$d had already shown that place %2$d is not %3$d."), row,
                           fact.number + 1, digit);
  if (fact.kind == RK_FACT_AT_LEAST)
    return g_strdup_printf(_("Row %1$d had already shown that the %2$d is in the code."), row,
                           digit);
  return g_strdup_printf(_("Row %1$d had already ruled out the %2$d."), row, digit);
}

static char *word_fact_of_rows(RkFact fact, int digit, int row, int later) {
  if (fact.kind == RK_FACT_AT)
    return g_strdup_printf(_("Rows %1$d and %2$d had already shown that place %3$d is %4$d."), row,
                           later, fact.number + 1, digit);
  if (fact.kind == RK_FACT_NOT_AT)
    return g_strdup_printf(_("Rows %1$d and %2$d had already shown that place %3$d is not %4$d."),
                           row, later, fact.number + 1, digit);
  if (fact.kind == RK_FACT_AT_LEAST)
    return g_strdup_printf(_("Rows %1$d and %2$d had already shown that the %3$d is in the code."),
                           row, later, digit);
  return g_strdup_printf(_("Rows %1$d and %2$d had already ruled out the %3$d."), row, later,
                         digit);
}

static char *word_ignored_fact(const RkLapse *lapse) {
  const int digit = g_bit_nth_lsf(lapse->fact.digits, -1);
  if (lapse->n_rows == 1)
    return word_fact_of_row(lapse->fact, digit, lapse->rows[0] + 1);
  return word_fact_of_rows(lapse->fact, digit, lapse->rows[0] + 1, lapse->rows[1] + 1);
}

static char *word_split(const RkLapse *lapse, const RkMove *better) {
  g_autofree char *code = rk_word_code(rk_mastermind_move_code(better));
  g_autofree char *own = rk_format_int(lapse->own);
  g_autofree char *of_coach = rk_format_int(lapse->of_coach);
  if (lapse->kind == RK_LAPSE_LARGE_PART)
    return g_strdup_printf(
        /* Translators: %2$s is the coach's guess, like "0 1 2 3", and %3$s a number of codes. */
        ngettext("At worst it leaves %1$s code, while %2$s leaves at most %3$s.",
                 "At worst it leaves %1$s codes, while %2$s leaves at most %3$s.", lapse->own),
        own, code, of_coach);
  return g_strdup_printf(
      /* Translators: %2$s is the coach's guess, like "0 1 2 3", and %3$s a number of groups. */
      ngettext("Its scores sort the codes into only %1$s group, while those of %2$s make %3$s.",
               "Its scores sort the codes into only %1$s groups, while those of %2$s make %3$s.",
               lapse->own),
      own, code, of_coach);
}

static char *word_lapse(const RkMastermind *board, const RkMove *move, const RkVerdict *verdict) {
  const RkLapse lapse = rk_critique_of(verdict).lapse;
  switch (lapse.kind) {
  case RK_LAPSE_IGNORES_FACT:
    return word_ignored_fact(&lapse);
  case RK_LAPSE_BREAKS_CLUE:
    return rk_word_broken_clue(board, rk_mastermind_move_code(move), lapse.rows[0]);
  case RK_LAPSE_REPEATS_DIGIT:
    return g_strdup(_("It repeats a digit, so it could not be the secret."));
  case RK_LAPSE_LARGE_PART:
  case RK_LAPSE_FEW_PARTS:
    return word_split(&lapse, &verdict->best_move);
  case RK_LAPSE_NONE:
    break;
  }
  return NULL;
}

char *rk_code_mode_explain_step(const void *before, const RkMove *move, const RkStep *step) {
  const RkCritique critique = rk_critique_of(&step->verdict);
  g_autofree char *counts = word_codes_left(&critique);
  g_autofree char *lapse =
      step->grade == RK_GRADE_MISTAKE ? word_lapse(before, move, &step->verdict) : NULL;
  /* A narrow window shows only how the text begins. */
  if (lapse != NULL && critique.codes_before > 1)
    return g_strjoin(" ", lapse, counts, NULL);
  return g_strjoin(" ", counts, lapse, NULL);
}
