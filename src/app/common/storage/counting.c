#include "app/common/storage/counting.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "app/common/storage/files.h"
#include "app/common/storage/kept-files.h"
#include "app/common/storage/log.h"
#include "app/common/storage/record-autoptr.h"
#include "app/common/storage/record-bytes.h"
#include "app/common/storage/replace.h"
#include "app/common/storage/seen-luck.h"
#include "app/common/storage/store.h"
#include "app/common/system/memory.h"
#include "app/common/system/work.h"
#include "model/registry/games.h"

/* A waiting record is DATE_ID.uncounted, and once its result is in the log, ID.unjudged. */
#define UNCOUNTED_SUFFIX ".uncounted"
#define UNJUDGED_SUFFIX ".unjudged"

typedef struct {
  char *name;
  RkRecord *record;
  RkAccuracy accuracy;
} Judging;

/* One game is judged at a time, since each can take a core and hundreds of megabytes. */
static struct {
  GQueue waiting;
  GCancellable *under_way;
} judge;

static void free_judging(gpointer data) {
  Judging *judging = data;
  g_free(judging->name);
  rk_record_free(judging->record);
  g_free(judging);
}

static gboolean log_line(const char *path, GBytes *line, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  const gboolean logged = rk_log_add(folder, line, 0, NULL, error);
  rk_memory_release_thread(); /* a long log has been held in memory several times over */
  return logged;
}

static gboolean log_accuracy(const char *path, GBytes *line, GError **error) {
  return (line == NULL || log_line(path, line, error)) && rk_file_remove(path, error);
}

static void find_accuracy(RkWork *work, gpointer job) {
  Judging *judging = job;
  RkReview *review = rk_review_new(judging->record, &(RkCancel){rk_work_is_cancelled, work});
  judging->accuracy = rk_review_accuracy(review);
  rk_review_free(review);
}

static void judge_next(void);

static void on_judged(gpointer owner, gpointer job) {
  const Judging *judging = job;
  g_autoptr(GBytes) line = NULL;
  if (judging->accuracy.decisions > 0) {
    RkText text = {0};
    rk_result_write_accuracy(judging->record->id, judging->accuracy, &text);
    line = rk_bytes_from_text(text);
  }
  rk_store_run(judging->name, log_accuracy, line);
  g_clear_object(&judge.under_way);
  judge_next();
}

static void judge_next(void) {
  static const RkWorkType judging = {find_accuracy, .done = on_judged, .free_job = free_judging};
  if (judge.under_way != NULL || g_queue_is_empty(&judge.waiting))
    return;
  judge.under_way = g_cancellable_new();
  rk_work_start(&judging, judge.under_way, g_queue_pop_head(&judge.waiting), judge.under_way);
}

static void join_queue(gpointer judging) {
  g_queue_push_tail(&judge.waiting, judging);
  judge_next();
}

/* From the writing thread. `record` is taken. */
static void have_judged(const char *path, RkRecord *record) {
  Judging *judging = g_new(Judging, 1);
  *judging = (Judging){g_path_get_basename(path), record};
  g_idle_add_once(join_queue, judging);
}

/* Sets `record` to NULL if the file is gone, or was no good and has been kept aside. */
static gboolean read_waiting(const char *path, RkRecord **record, GError **error) {
  g_autoptr(GBytes) bytes = NULL;
  if (!rk_kept_read(path, RK_MAX_RECORD_BYTES, &bytes, error))
    return FALSE;
  g_autofree char *reason = NULL;
  *record = bytes != NULL ? rk_record_from_bytes(bytes, NULL, &reason) : NULL;
  return reason == NULL || rk_kept_set_aside(path, reason, error);
}

static gboolean resume_judging(const char *path, GBytes *unused, GError **error) {
  RkRecord *record = NULL;
  if (!read_waiting(path, &record, error))
    return FALSE;
  if (record != NULL)
    have_judged(path, record);
  return TRUE;
}

static GBytes *result_line(const char *path, const RkRecord *record) {
  g_autofree char *name = g_path_get_basename(path);
  RkSpan rest = rk_span(name);
  RkDate date = 0;
  RkText line = {0};
  rk_result_write_game(record, rk_date_read(rk_span_cut(&rest, "_"), &date) ? date : rk_today(),
                       &line);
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
  if (!read_waiting(path, &record, error))
    return FALSE;
  if (record == NULL || !is_counted(record))
    return rk_file_remove(path, error);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GBytes) line = result_line(path, record);
  if (!rk_record_is_over(record))
    return log_line(path, line, error) && rk_file_remove(path, error);
  gboolean has_accuracy = FALSE;
  if (!rk_log_add(folder, line, record->id, &has_accuracy, error))
    return FALSE;

  g_autofree char *name =
      g_strdup_printf("%" G_GUINT64_FORMAT UNJUDGED_SUFFIX, (guint64)record->id);
  g_autofree char *unjudged = g_build_filename(folder, name, NULL);
  if (has_accuracy || g_file_test(unjudged, G_FILE_TEST_EXISTS))
    return rk_file_remove(path, error);
  if (g_rename(path, unjudged) != 0)
    return rk_file_fail(error);
  have_judged(unjudged, g_steal_pointer(&record));
  return TRUE;
}

static char *waiting_name(const RkRecord *record) {
  RkText today = {0};
  rk_date_write(rk_today(), &today);
  char *name =
      g_strdup_printf("%s_%" G_GUINT64_FORMAT UNCOUNTED_SUFFIX, today.chars, (guint64)record->id);
  free(today.chars);
  return name;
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
  rk_store_run(name, log_line, line);
}

static void run_for_each(const char *folder, const char *suffix, RkStoreTask task) {
  g_auto(GStrv) paths = rk_file_list(folder, suffix);
  for (char **path = paths; *path != NULL; path++) {
    g_autofree char *name = g_path_get_basename(*path);
    rk_store_run(name, task, NULL);
  }
}

static gboolean resume(const char *folder, GBytes *unused, GError **error) {
  run_for_each(folder, UNJUDGED_SUFFIX, resume_judging);
  run_for_each(folder, UNCOUNTED_SUFFIX, log_result);
  return TRUE;
}

void rk_counting_resume(void) {
  rk_seen_luck_import();
  rk_store_run(".", resume, NULL);
}

void rk_counting_stop(void) {
  rk_seen_luck_unload();
  g_queue_clear_full(&judge.waiting, free_judging);
  g_cancellable_cancel(judge.under_way);
  g_clear_object(&judge.under_way);
}
