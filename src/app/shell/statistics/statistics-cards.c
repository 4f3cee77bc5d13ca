#include "app/shell/statistics/statistics-cards.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/common/system/format.h"
#include "app/shell/statistics/sharing.h"
#include "draw/bar-chart.h"
#include "draw/label.h"
#include "draw/line-chart.h"
#include "model/rollers/dice.h"

#define CHART_HEIGHT 130
#define LEAST_SPREAD 8

static char *format_mean(RkScoreKind kind, double mean) {
  if (kind == RK_SCORE_MONEY)
    return rk_format_money(llround(mean));
  return kind == RK_SCORE_PENALTY ? rk_format_points(mean, 2) : rk_format_number(mean, 2);
}

static void add_overview(RkPanel *panel, RkScoreKind kind, const RkTotals *totals, double optimum) {
  g_autofree char *games = rk_format_int(totals->games);
  g_autofree char *headline =
      g_strdup_printf(ngettext("%s game", "%s games", (gulong)totals->games), games);
  rk_panel_add_headline(panel, headline, NULL);
  if (totals->wins + totals->losses > 0) {
    const double share = (double)totals->wins / (totals->wins + totals->losses);
    g_autofree char *wins = rk_format_int(totals->wins);
    g_autofree char *percent = rk_format_percent(share, 0);
    g_autofree char *value = g_strdup_printf("%s · %s", wins, percent);
    rk_panel_add_row(panel, &(RkPanelRow){_("Wins"), value, NULL, TRUE, share, RK_TONE_GOOD});
    g_autofree char *streak = rk_format_int(totals->streak);
    g_autofree char *longest = rk_format_int(totals->best_streak);
    rk_panel_add_pair(
        panel, (const RkPanelRow[]){{_("Current streak"), streak}, {_("Longest streak"), longest}});
  }
  if (totals->scored == 0)
    return;
  g_autofree char *best = rk_describe_score(kind, totals->best_score);
  g_autofree char *mean = format_mean(kind, totals->mean_score);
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

static void add_spread(RkPanel *panel, const RkTotals *totals, double optimum) {
  int last = RK_MAX_SPREAD;
  while (last > LEAST_SPREAD && totals->spread[last] == 0)
    last--;
  RkBarChart chart = {.rule = optimum};
  for (int guesses = 1; guesses <= last; guesses++)
    add_bar(&chart, guesses, totals->spread[guesses]);
  if (last == RK_MAX_SPREAD)
    g_strlcat(chart.bars[last - 1].label, "+", sizeof chart.bars[0].label);
  add_bars(panel,
           optimum > 0 ? _("Wins by number of guesses; the dashed line is perfect play’s average")
                       : _("Wins by number of guesses"),
           &chart);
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

static gint64 count_rolls(const int64_t *rolls) {
  gint64 count = 0;
  for (int total = RK_LEAST_ROLL; total <= RK_MAX_ROLL; total++)
    count += rolls[total];
  return count;
}

static void add_dice(RkPanel *panel, const char *heading, const int64_t *rolls) {
  const gint64 count = count_rolls(rolls);
  RkBarChart chart = {0};
  for (int total = RK_LEAST_ROLL; total <= RK_MAX_ROLL; total++)
    add_bar(&chart, total, rolls[total])->expected =
        (double)count * rk_dice_ways(2, total) / RK_DICE_WAYS;
  if (count > 0)
    add_bars(panel, heading, &chart);
}

void rk_statistics_add_cards(RkPanel *panel, const RkGame *game, const RkTotals *totals,
                             double optimum) {
  add_overview(panel, game->score_kind, totals, optimum);
  if (game->score_kind == RK_SCORE_GUESSES && totals->scored > 0)
    add_spread(panel, totals, optimum);
  if (totals->judged > 0)
    add_accuracy(panel, totals);
  add_dice(panel, _("Your rolls; the marks show what fair dice give on average"),
           totals->rolls[RK_SIDE_PLAYER]);
  add_dice(panel, _("Your opponent’s rolls"), totals->rolls[RK_SIDE_RIVAL]);
}
