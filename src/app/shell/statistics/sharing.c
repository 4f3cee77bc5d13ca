#include "app/shell/statistics/sharing.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/system/format.h"
#include "model/formats/game-code.h"

char *rk_describe_score(RkScoreKind kind, gint64 score) {
  if (kind == RK_SCORE_MONEY)
    return rk_format_money(score);
  g_autofree char *number =
      kind == RK_SCORE_PENALTY ? rk_format_points((double)score, 0) : rk_format_int(score);
  const gulong count = (gulong)(score < 1000 ? score : 1000 + score % 1000);
  if (kind == RK_SCORE_GUESSES)
    return g_strdup_printf(ngettext("%s guess", "%s guesses", count), number);
  return g_strdup_printf(ngettext("%s point", "%s points", count), number);
}

static char *describe_outcome(const RkRecord *record) {
  const RkSummary summary = rk_record_summary(record);
  g_autofree char *score = rk_describe_score(record->game->score_kind, summary.score);
  /* Translators: here and in the next two, %s is like "$5,000" or "4 guesses" */
  if (summary.outcome == RK_OUTCOME_WON)
    return g_strdup_printf(_("Won: %s"), score);
  if (summary.outcome == RK_OUTCOME_LOST)
    return g_strdup_printf(_("Lost: %s"), score);
  return g_strdup_printf(_("Finished: %s"), score);
}

static void add_line(GString *text, char *line) {
  if (line != NULL)
    g_string_append_printf(text, "%s\n", g_strchomp(line));
  g_free(line);
}

char *rk_sharing_result(const RkMode *mode, const RkRecord *record) {
  RkText label = {0};
  if (record->daily != 0)
    rk_date_write(record->daily, &label);
  else
    label = rk_game_code_write(record);
  GString *text = g_string_new(NULL);
  add_line(text, g_strjoin(" · ", "Reckoner", rk_mode_full_title(mode), label.chars, NULL));
  free(label.chars);
  add_line(text, describe_outcome(record));
  if (mode->share_grid != NULL)
    add_line(text, mode->share_grid(record));
  if (record->assisted)
    add_line(text, g_strdup(_("Played with help")));
  return g_string_free(text, FALSE);
}
