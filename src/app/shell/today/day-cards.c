#include "app/shell/today/day-cards.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/modes.h"
#include "app/shell/statistics/sharing.h"

void rk_add_streak_card(RkPanel *panel, RkStreak streak) {
  g_autofree char *current = rk_format_int(streak.current);
  g_autofree char *best = rk_format_int(streak.best);
  g_autofree char *headline =
      streak.current > 0
          ? g_strdup_printf(ngettext("%s day in a row", "%s days in a row", (gulong)streak.current),
                            current)
          : g_strdup(_("Five games a day"));
  g_autoptr(GString) detail = g_string_new(NULL);
  if (!streak.has_today)
    rk_add_sentence(detail, "%s", _("A day counts once you finish one of its games."));
  if (streak.best > streak.current)
    rk_add_sentence(detail,
                    ngettext("Your longest run is %s day.", "Your longest run is %s days.",
                             (gulong)streak.best),
                    best);
  rk_panel_add_headline(panel, headline, detail->len > 0 ? detail->str : NULL);
}

static void add_ended(RkPanel *panel, const RkMode *mode, const RkDayEntry *entry,
                      const RkSummary *of_coach, int token) {
  const RkScoreWords *words = rk_mode_score_words(mode);
  g_autofree char *own = rk_word_result(words, entry->outcome, entry->score);
  g_autofree char *coachs = of_coach->outcome != RK_OUTCOME_PLAYING
                                ? rk_word_result(words, of_coach->outcome, of_coach->score)
                                : g_strdup("…");
  /* Translators: two lines, with results like “Won: 4 guesses”. The coach had the same luck. */
  g_autofree char *results = g_strdup_printf(_("You — %s\nCoach — %s"), own, coachs);
  g_autofree char *notes = rk_sharing_notes(entry);
  /* Translators: said of a daily game */
  g_autofree char *state = g_strjoin(" ", notes != NULL ? notes : C_("game", "Done"), "✓", NULL);
  rk_panel_add_row(panel,
                   &(RkPanelRow){rk_mode_full_title(mode), state, results, .tone = RK_TONE_GOOD,
                                 .token = token, .icon = rk_tab_icon(mode->tab)});
}

static void add_open(RkPanel *panel, const RkMode *mode, RkDate date, gboolean is_begun,
                     int token) {
  const RkRules rules = rk_daily_rules(mode->game, date);
  g_autofree char *kind = mode->describe_daily(rules.values);
  rk_panel_add_row(panel,
                   &(RkPanelRow){rk_mode_full_title(mode), is_begun ? _("Continue") : _("Play"),
                                 kind, .token = token, .icon = rk_tab_icon(mode->tab)});
}

void rk_add_day_cards(RkPanel *panel, const RkDays *days, RkDate date, RkDate today,
                      const RkSummary of_coach[RK_N_DAILY_GAMES]) {
  g_autofree char *day = rk_format_long_date(date);
  /* Translators: %s is a date */
  g_autofree char *past = g_strdup_printf(_("%s: what you play now is marked as late"), day);
  const gboolean has_open = rk_days_count(days, date).ended < RK_N_DAILY_GAMES;
  rk_panel_add_heading(panel, date < today && has_open ? past : day);
  for (int i = 0; i < RK_N_DAILY_GAMES; i++) {
    const RkMode *mode = rk_mode_find(rk_daily_games[i]->id);
    const RkDayEntry *entry = rk_days_find(days, date, mode->game);
    if (rk_day_entry_has_ended(entry))
      add_ended(panel, mode, entry, &of_coach[i], i + 1);
    else
      add_open(panel, mode, date, entry != NULL, i + 1);
  }
  if (rk_days_count(days, date).ended > 0)
    rk_panel_add_heading(panel, _("The coach played with the same luck as you."));
}
