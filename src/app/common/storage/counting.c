#include "app/common/storage/counting.h"

#include <glib/gstdio.h>

#include "app/common/storage/files.h"
#include "app/common/storage/judge.h"
#include "app/common/storage/kept-days.h"
#include "app/common/storage/kept-deck.h"
#include "app/common/storage/log.h"
#include "app/common/storage/record-autoptr.h"
#include "app/common/storage/record-bytes.h"
#include "app/common/storage/replace.h"
#include "app/common/storage/seen-luck.h"
#include "app/common/storage/waiting.h"
#include "app/common/system/clock.h"
#include "model/registry/games.h"

/* A record waits as DATE_ID.uncounted until its result is in the log, and then for the judge. */
#define UNCOUNTED_SUFFIX ".uncounted"

static GBytes *result_line(const char *path, const RkRecord *record) {
  RkText line = {0};
  rk_result_write_game(record, rk_waiting_date(path), &line);
  return rk_bytes_from_text(line);
}

static gboolean is_counted(const RkRecord *record) {
  return rk_standing(record) != RK_STANDING_UNCOUNTED &&
         rk_game_number(record->game) != RK_N_GAMES &&
         (rk_record_is_over(record) || rk_standing_if_dropped(record) != RK_OUTCOME_PLAYING);
}

/* `ending` is the record to put at `path` first, or NULL if an earlier run did. */
static gboolean log_result(const char *path, GBytes *ending, GError **error) {
  if (ending != NULL && !g_file_test(path, G_FILE_TEST_EXISTS) &&
      !rk_replace_path(path, ending, error))
    return FALSE;
  g_autoptr(RkRecord) record = NULL;
  if (!rk_waiting_read(path, &record, error))
    return FALSE;
  if (record == NULL || !is_counted(record))
    return rk_file_remove(path, error);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GBytes) line = result_line(path, record);
  if (!rk_record_is_over(record))
    return rk_waiting_log_line(path, line, error) && rk_file_remove(path, error);
  gboolean has_accuracy = FALSE;
  if (!rk_log_add(folder, line, record->id, &has_accuracy, error))
    return FALSE;

  g_autofree char *unjudged = rk_judge_path(folder, record);
  if (has_accuracy || g_file_test(unjudged, G_FILE_TEST_EXISTS))
    return rk_file_remove(path, error);
  if (g_rename(path, unjudged) != 0)
    return rk_file_fail(error);
  rk_judge_add(unjudged, g_steal_pointer(&record));
  return TRUE;
}

static char *waiting_name(const RkRecord *record) {
  return rk_waiting_name(rk_today(), record, UNCOUNTED_SUFFIX);
}

void rk_counting_add(const RkRecord *record) {
  if (!is_counted(record))
    return;
  g_autofree char *name = waiting_name(record);
  g_autoptr(GBytes) bytes = rk_record_to_bytes(record);
  rk_store_run(name, log_result, bytes);
}

void rk_counting_take_back(const RkRecord *record) {
  if (rk_record_is_over(record) || !is_counted(record))
    return;
  RkText text = {0};
  rk_result_write_taken_up(record, rk_today(), &text);
  g_autoptr(GBytes) line = rk_bytes_from_text(text);
  g_autofree char *name = waiting_name(record); /* so as to wait for the line that it takes back */
  rk_store_run(name, rk_waiting_log_line, line);
}

static gboolean resume(const char *folder, GBytes *unused, GError **error) {
  if (!rk_judge_resume(folder, error))
    return FALSE;
  rk_waiting_run_for_each(folder, UNCOUNTED_SUFFIX, log_result);
  return TRUE;
}

void rk_counting_resume(void) {
  rk_seen_luck_import();
  rk_kept_days_import();
  rk_store_run(".", resume, NULL);
}

void rk_counting_stop(void) {
  rk_judge_stop();
  rk_seen_luck_unload();
  rk_kept_days_unload();
  rk_kept_deck_unload();
}
