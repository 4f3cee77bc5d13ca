#include "app/shell/review/figure-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/play/measure-words.h"
#include "app/common/system/format.h"

#define MOST_GAMES 1000
#define NEARLY_ONE 0.95

static const RkRule decimals = {"review-decimals", 0, 1, 0, rk_no_yes};

RkFigures rk_chosen_figures(void) {
  return (RkFigures)rk_chosen_value(RK_DISPLAY_SETTINGS, &decimals);
}

void rk_choose_figures(RkFigures figures) {
  rk_choose_value(RK_DISPLAY_SETTINGS, &decimals, (int32_t)figures);
}

static char *exact_worth(RkMeasure measure, double value) {
  g_autofree char *figure = rk_measure_format(measure, value);
  const int moves = (int)value;
  if (measure == RK_MEASURE_WIN_CHANCE)
    /* Translators: %s is a chance, like 16.1% */
    return g_strdup_printf(_("%s to win"), figure);
  if (measure == RK_MEASURE_MOVES)
    return g_strdup_printf(ngettext("%d move", "%d moves", moves), moves);
  /* Translators: %s is an average, like 5.35. If no one form suits them all, put it last. */
  return g_strdup_printf(measure == RK_MEASURE_GUESSES ? _("%s guesses") : _("%s points"), figure);
}

static char *exact_gain(RkMeasure measure, double gain) {
  g_autofree char *size = rk_measure_format(measure, fabs(gain));
  if (gain == 0)
    return g_strdup("✓");
  if (measure == RK_MEASURE_WIN_CHANCE) {
    g_autofree char *change = g_strconcat(gain > 0 ? "+" : "−", size, NULL);
    return rk_format_left_to_right(change);
  }
  const int moves = (int)fabs(gain);
  if (measure == RK_MEASURE_MOVES && gain > 0)
    return g_strdup_printf(ngettext("%d move fewer", "%d moves fewer", moves), moves);
  if (measure == RK_MEASURE_MOVES)
    return g_strdup_printf(ngettext("%d more move", "%d more moves", moves), moves);
  if (measure == RK_MEASURE_GUESSES)
    /* Translators: in these four, %s is a number like 0.25 */
    return g_strdup_printf(gain > 0 ? _("%s fewer guesses") : _("%s more guesses"), size);
  return g_strdup_printf(gain > 0 ? _("%s fewer points") : _("%s more points"), size);
}

/* The fewest games, of 10, 100 and 1,000, in which `size` comes to a whole one. */
static int games_to_show(RkMeasure measure, double size) {
  int games = measure == RK_MEASURE_WIN_CHANCE ? 100 : 10;
  while (games < MOST_GAMES && size > 0 && size * games < 1)
    games *= 10;
  return games;
}

static char *count_wins(double chance, double gap) {
  const int games = games_to_show(RK_MEASURE_WIN_CHANCE, gap > 0 ? gap : fmin(chance, 1 - chance));
  const gint64 wins = llround(chance * games);
  g_autofree char *count = rk_format_int(wins);
  g_autofree char *total = rk_format_int(games);
  /* Translators: the second %s, here and in those that follow, is 10, 100 or 1,000 */
  return g_strdup_printf(ngettext("%s win in %s games", "%s wins in %s games", (gulong)wins), count,
                         total);
}

char *rk_word_worth(RkFigures figures, RkMeasure measure, double worth, double gap) {
  if (figures == RK_FIGURES_EXACT || measure == RK_MEASURE_MOVES)
    return exact_worth(measure, worth);
  return measure == RK_MEASURE_WIN_CHANCE ? count_wins(worth, gap) : NULL;
}

static char *count_loss(RkMeasure measure, gulong n, const char *count, const char *games) {
  if (measure == RK_MEASURE_WIN_CHANCE)
    return g_strdup_printf(ngettext("%s win fewer in %s games", "%s fewer wins in %s games", n),
                           count, games);
  if (measure == RK_MEASURE_GUESSES)
    return g_strdup_printf(ngettext("%s more guess in %s games", "%s more guesses in %s games", n),
                           count, games);
  return g_strdup_printf(ngettext("%s more point in %s games", "%s more points in %s games", n),
                         count, games);
}

static char *count_loss_in_a_game(RkMeasure measure, gint64 lost) {
  g_autofree char *count = rk_format_int(lost);
  const gulong n = rk_plural_count(lost);
  return g_strdup_printf(measure == RK_MEASURE_GUESSES
                             ? ngettext("About %s more guess", "About %s more guesses", n)
                             : ngettext("About %s more point", "About %s more points", n),
                         count);
}

char *rk_word_gain(RkFigures figures, RkMeasure measure, double gain) {
  if (figures == RK_FIGURES_EXACT || measure == RK_MEASURE_MOVES || gain >= 0)
    return exact_gain(measure, gain);
  if (measure != RK_MEASURE_WIN_CHANCE && -gain >= NEARLY_ONE)
    return count_loss_in_a_game(measure, llround(-gain));
  const int games = games_to_show(measure, -gain);
  const gint64 lost = llround(-gain * games);
  if (lost == 0)
    return g_strdup(_("Almost nothing"));
  g_autofree char *count = rk_format_int(lost);
  g_autofree char *total = rk_format_int(games);
  return count_loss(measure, rk_plural_count(lost), count, total);
}

double rk_gap_as_worded(RkFigures figures, RkMeasure measure, double best, double gap) {
  if (figures == RK_FIGURES_EXACT || measure != RK_MEASURE_WIN_CHANCE)
    return gap;
  const int games = games_to_show(measure, gap);
  const double wins = round(best * games) - round((best - gap) * games);
  return wins > 0 ? wins / games : gap;
}
