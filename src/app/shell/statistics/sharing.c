#include "app/shell/statistics/sharing.h"

#include <stdlib.h>

#include "app/common/play/result-controls.h"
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
