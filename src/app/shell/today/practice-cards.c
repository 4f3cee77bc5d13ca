#include "app/shell/today/practice-cards.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"

void rk_add_practice_cards(RkPanel *panel, const RkDeck *deck, RkDate today, const char *action) {
  const int n_due = rk_deck_count_due(deck, today);
  g_autofree char *number = rk_format_int(n_due);
  g_autofree char *due = g_strdup_printf(
      ngettext("%s position that you once got wrong is ready to try again.",
               "%s positions that you once got wrong are ready to try again.", (gulong)n_due),
      number);
  rk_panel_add_heading(panel, C_("title", "Practice"));
  rk_panel_add_text(panel, n_due > 0 ? due
                                     : _("No mistake is waiting to be tried again, so a round has "
                                         "new positions at your level."));
  rk_panel_add_button(panel, _("Practise Five Positions"), action, FALSE);
}

static const char *word_trend(RkTrend trend) {
  switch (trend) {
  case RK_TREND_RARER:
    /* Translators: these three say how a kind of mistake has changed */
    return _("Rarer");
  case RK_TREND_STEADY:
    return _("As often");
  case RK_TREND_COMMONER:
    return _("More often");
  case RK_TREND_UNKNOWN:
    break;
  }
  return NULL;
}

static char *word_counts(const RkHabitReport *report) {
  const RkMistakeCount lately = report->lately;
  const RkMistakeCount before = report->before;
  if (report->trend != RK_TREND_UNKNOWN)
    /* Translators: mistakes, of all decisions; like: Lately 2 in 30, before that 9 in 28 */
    return g_strdup_printf(_("Lately %d in %d, before that %d in %d"), lately.mistakes,
                           lately.chances, before.mistakes, before.chances);
  const int chances = lately.chances + before.chances;
  return g_strdup_printf(ngettext("%d in %d decision", "%d in %d decisions", (gulong)chances),
                         lately.mistakes + before.mistakes, chances);
}

void rk_add_habit_cards(RkPanel *panel, const RkHabits *habits) {
  RkHabitReport reports[RK_MAX_HABITS];
  const int count = rk_habits_report(habits, reports);
  if (count > 0)
    rk_panel_add_heading(panel, _("The mistakes that you make"));
  for (int i = 0; i < count; i++) {
    g_autofree char *counts = word_counts(&reports[i]);
    rk_panel_add_row(
        panel, &(RkPanelRow){_(reports[i].pitfall->title), word_trend(reports[i].trend), counts});
  }
}
