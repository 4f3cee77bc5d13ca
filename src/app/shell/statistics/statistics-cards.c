#include "app/shell/statistics/statistics-cards.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "draw/bar-chart.h"
#include "draw/label.h"
#include "draw/line-chart.h"

#define CHART_HEIGHT 130
#define LEAST_SPREAD 8

static void add_overview(RkPanel *panel, const RkScoreWords *words, const RkTotals *totals,
                         double optimum) {
  g_autofree char *games = rk_format_int(totals->games);
  g_autofree char *headline =
      g_strdup_printf(ngettext("%s game", "%s games", (gulong)totals->games), games);
  g_autofree char *count = rk_format_int(totals->dropped);
  g_autofree char *dropped = g_strdup_printf(
      /* Translators: under a number of games; %s is how many of them */
      ngettext("%s was left unfinished", "%s were left unfinished", (gulong)totals->dropped),
      count);
  rk_panel_add_headline(panel, headline, totals->dropped > 0 ? dropped : NULL);
  if (totals->wins + totals->losses > 0) {
    const double share = (double)totals->wins / (totals->wins + totals->losses);
    g_autofree char *wins = rk_format_int(totals->wins);
    g_autofree char *percent = rk_format_percent(share, 0);
    g_autofree char *value = g_strdup_printf("%s · %s", wins, percent);
    rk_panel_add_row(panel, &(RkPanelRow){_("Wins"), value, NULL, TRUE, share, RK_TONE_GOOD});
    g_autofree char *streak = rk_format_int(totals->streak);
    g_autofree char *longest = rk_format_int(totals->best_streak);
    if (totals->has_streaks)
      rk_panel_add_pair(panel, (const RkPanelRow[]){{_("Current streak"), streak},
                                                    {_("Longest streak"), longest}});
  }
  if (totals->scored == 0)
    return;
  g_autofree char *best = words->amount(totals->best_score);
  g_autofree char *mean = words->average(totals->mean_score);
  g_autofree char *perfect = rk_format_number(optimum, 2);
  rk_panel_add_pair(panel, (const RkPanelRow[]){{_("Best result"), best}, {_("Average"), mean}});
  if (optimum > 0)
    rk_panel_add_row(panel, &(RkPanelRow){_("Average of perfect play"), perfect});
}

/* A screen reader gets the heading, and then each bar as "label: caption". */
static void add_bars(RkPanel *panel, const char *heading, const RkBarChart *chart) {
  g_autoptr(GString) description = g_string_new(heading);
  for (int i = 0; i < chart->n_bars; i++)
    g_string_append_printf(description, "; %s: %s", chart->bars[i].label, chart->bars[i].caption);
  rk_panel_add_heading(panel, heading);
  rk_panel_add_figure(panel, &(RkFigureSpec){rk_paint_bar_chart, chart, sizeof *chart, CHART_HEIGHT,
                                             description->str});
}

static RkBar *add_bar(RkBarChart *chart, int label, gint64 count) {
  RkBar *bar = &chart->bars[chart->n_bars++];
  g_autofree char *caption = rk_format_int(count);
  bar->value = (double)count;
  g_snprintf(bar->label, sizeof bar->label, "%d", label);
  RK_LABEL_COPY(bar->caption, caption);
  return bar;
}

static void add_spread(RkPanel *panel, const RkScoreWords *words, const RkTotals *totals,
                       double optimum) {
  int last = RK_MAX_SPREAD;
  while (last > LEAST_SPREAD && totals->spread[last] == 0)
    last--;
  RkBarChart chart = {.rule = optimum};
  for (int tries = 1; tries <= last; tries++)
    add_bar(&chart, tries, totals->spread[tries]);
  if (last == RK_MAX_SPREAD)
    g_strlcat(chart.bars[last - 1].label, "+", sizeof chart.bars[0].label);
  add_bars(panel, _(optimum > 0 ? words->spread_title_with_optimum : words->spread_title), &chart);
}

static void add_accuracy(RkPanel *panel, const RkTotals *totals) {
  RkLineChart chart = {totals->n_trend, RK_NO_POINT, 0, 1};
  g_autofree char *none = rk_format_percent(0, 0);
  g_autofree char *all = rk_format_percent(1, 0);
  g_autofree char *overall = rk_format_percent(totals->accuracy, 0);
  /* Translators: %s is a percentage */
  g_autofree char *heading =
      g_strdup_printf(_("Accuracy over time: %s of all decisions were best or good"), overall);
  RK_LABEL_COPY(chart.low_label, none);
  RK_LABEL_COPY(chart.high_label, all);
  memcpy(chart.values, totals->trend, sizeof totals->trend);
  rk_panel_add_heading(panel, heading);
  rk_panel_add_figure(
      panel, &(RkFigureSpec){rk_paint_line_chart, &chart, sizeof chart, CHART_HEIGHT, heading});
}

static void add_counters(RkPanel *panel, const RkCounters *kind, RkSide side,
                         const int64_t *counts) {
  gint64 all = 0;
  for (int i = 0; i < kind->count; i++)
    all += counts[i];
  RkBarChart chart = {0};
  for (int i = 0; i < kind->count; i++) {
    RkBar *bar = add_bar(&chart, kind->first + i, counts[i]);
    if (kind->fair_share != NULL)
      bar->expected = (double)all * kind->fair_share(kind->first + i);
  }
  if (all > 0)
    add_bars(panel, _(kind->titles[side]), &chart);
}

void rk_statistics_add_cards(RkPanel *panel, const RkMode *mode, const RkTotals *totals,
                             double optimum) {
  const RkScoreWords *words = rk_mode_score_words(mode);
  add_overview(panel, words, totals, optimum);
  if (words->spread_title != NULL && totals->scored > 0)
    add_spread(panel, words, totals, optimum);
  if (totals->judged > 0)
    add_accuracy(panel, totals);
  for (RkSide side = 0; side < RK_N_SIDES && mode->game->counters != NULL; side++)
    add_counters(panel, mode->game->counters, side, totals->counters[side]);
}
