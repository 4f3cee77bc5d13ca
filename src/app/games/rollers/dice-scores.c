#include "app/games/rollers/dice-scores.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/system/format.h"

static char *money_average(double dollars) {
  return rk_format_money(llround(dollars));
}

static char *money_result(RkOutcome outcome, gint64 dollars) {
  g_autofree char *amount = rk_format_money(dollars);
  if (outcome != RK_OUTCOME_LOST)
    return rk_word_outcome(outcome, amount);
  /* Translators: %s is money, like "$700", which a player keeps without having won the game */
  return dollars > 0 ? g_strdup_printf(_("Took home %s"), amount)
                     : g_strdup(_("Went home with nothing"));
}

const RkScoreWords rk_money_score_words = {rk_format_money, money_average, money_result};

static char *box_amount(gint64 points) {
  g_autofree char *number = rk_format_points((double)points, 0);
  return g_strdup_printf(ngettext("%s point", "%s points", rk_plural_count(points)), number);
}

static char *box_average(double points) {
  return rk_format_points(points, 2);
}

/* Points that are left standing are a score, not something that was lost. */
static char *box_result(RkOutcome outcome, gint64 points) {
  g_autofree char *amount = box_amount(points);
  if (points == 0)
    return g_strdup(_("The box was shut"));
  return rk_word_outcome(outcome == RK_OUTCOME_WON ? outcome : RK_OUTCOME_FINISHED, amount);
}

const RkScoreWords rk_box_score_words = {box_amount, box_average, box_result};
