#include "app/common/play/score-words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"

gulong rk_plural_count(gint64 score) {
  return (gulong)(score < 1000 ? score : 1000 + score % 1000);
}

char *rk_word_outcome(RkOutcome outcome, const char *amount) {
  if (outcome == RK_OUTCOME_WON)
    /* Translators: here and in the next two, %s is like "$5,000" or "4 guesses" */
    return g_strdup_printf(_("Won: %s"), amount);
  return g_strdup_printf(outcome == RK_OUTCOME_LOST ? _("Lost: %s") : _("Finished: %s"), amount);
}

char *rk_word_average(double score) {
  return rk_format_number(score, 2);
}

char *rk_word_result(const RkScoreWords *words, RkOutcome outcome, gint64 score) {
  if (words->result != NULL)
    return words->result(outcome, score);
  g_autofree char *amount = words->amount(score);
  return rk_word_outcome(outcome, amount);
}

const RkScoreWords rk_plain_score_words = {rk_format_int, rk_word_average};

static char *guess_amount(gint64 score) {
  g_autofree char *number = rk_format_int(score);
  return g_strdup_printf(ngettext("%s guess", "%s guesses", rk_plural_count(score)), number);
}

static char *guess_result(RkOutcome outcome, gint64 score) {
  g_autofree char *number = rk_format_int(score);
  g_autofree char *amount = guess_amount(score);
  if (outcome != RK_OUTCOME_LOST)
    return rk_word_outcome(outcome, amount);
  if (score == 0)
    return g_strdup(_("Given up without a guess"));
  return g_strdup_printf(
      /* Translators: said of a hidden code or weight */
      ngettext("Not found in %s guess", "Not found in %s guesses", rk_plural_count(score)), number);
}

const RkScoreWords rk_guess_score_words = {
    guess_amount,
    rk_word_average,
    guess_result,
    N_("Wins by number of guesses"),
    N_("Wins by number of guesses; the dashed line is perfect play’s average"),
};
