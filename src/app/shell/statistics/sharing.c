#include "app/shell/statistics/sharing.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/play/result-controls.h"
#include "app/common/system/format.h"
#include "app/games/modes.h"
#include "model/formats/game-code.h"

static void add_line(GString *text, char *line) {
  if (line != NULL)
    g_string_append_printf(text, "%s\n", g_strchomp(line));
  g_free(line);
}

char *rk_sharing_result(RkSession *session) {
  const RkMode *mode = rk_session_get_mode(session);
  g_autoptr(RkRecord) record = rk_session_copy_result(session);
  RkText label = {0};
  if (record->daily != 0)
    rk_date_write(record->daily, &label);
  else
    label = rk_game_code_write(record);
  GString *text = g_string_new(NULL);
  add_line(text, g_strjoin(" · ", "Reckoner", rk_mode_full_title(mode), label.chars, NULL));
  free(label.chars);
  const RkSummary summary = rk_record_summary(record);
  const RkOutcome outcome = summary.fell_short ? RK_OUTCOME_LOST : summary.outcome;
  add_line(text, rk_word_result(rk_mode_score_words(mode), outcome, summary.score));
  if (mode->share_grid != NULL)
    add_line(text, mode->share_grid(record));
  add_line(text, g_strdup(rk_result_describe_standing(record)));
  return g_string_free(text, FALSE);
}

static void add_daily(GString *text, RkSessions *sessions, const RkDayEntry *entry) {
  const RkMode *mode = rk_mode_find(entry->game->id);
  g_autofree char *result = rk_word_result(rk_mode_score_words(mode), entry->outcome, entry->score);
  g_autofree char *notes = rk_sharing_notes(entry);
  add_line(text, g_strjoin(" · ", rk_mode_full_title(mode), result, notes, NULL));
  g_autoptr(RkRecord) record = rk_session_copy_daily(rk_sessions_get(sessions, mode), entry->date);
  if (rk_record_is_over(record))
    add_line(text, mode->share_grid(record));
}

char *rk_sharing_notes(const RkDayEntry *entry) {
  GString *notes = g_string_new(NULL);
  if (entry->is_late)
    /* Translators: said of a daily game that was played after its day */
    rk_add_item(notes, _("Late"));
  if (entry->standing != RK_STANDING_UNASSISTED)
    rk_add_item(notes, entry->standing == RK_STANDING_ASSISTED ? _("Assisted") : _("Practice"));
  return g_string_free(notes, notes->len == 0);
}

char *rk_sharing_day(RkSessions *sessions, const RkDays *days, RkDate date) {
  RkText day = {0};
  rk_date_write(date, &day);
  GString *text = g_string_new(NULL);
  add_line(text, g_strjoin(" · ", "Reckoner", day.chars, NULL));
  free(day.chars);
  for (int i = 0; i < RK_N_DAILY_GAMES; i++) {
    const RkDayEntry *entry = rk_days_find(days, date, rk_daily_games[i]);
    if (rk_day_entry_has_ended(entry))
      add_daily(text, sessions, entry);
  }
  return g_string_free(text, FALSE);
}
