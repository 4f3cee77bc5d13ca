#include "app/common/storage/judge.h"

#include <glib/gstdio.h>

#include "app/common/storage/files.h"
#include "app/common/storage/kept-deck.h"
#include "app/common/storage/kept-files.h"
#include "app/common/storage/record-autoptr.h"
#include "app/common/storage/record-bytes.h"
#include "app/common/storage/replace.h"
#include "app/common/storage/waiting.h"
#include "app/common/system/clock.h"
#include "app/common/system/work.h"
#include "model/practice/deck-text.h"

/* A waiting record is ID.unjudged, or DATE_ID.old.unjudged if only its mistakes are wanted. */
#define UNJUDGED_SUFFIX ".unjudged"
#define OLD_SUFFIX ".old" UNJUDGED_SUFFIX

typedef struct {
  char *name;
  RkRecord *record;
  RkReview *review;
  RkMistakes mistakes;
} Judging;

static struct {
  GQueue waiting;
  GCancellable *under_way;
} judge;

static void free_judging(gpointer data) {
  Judging *judging = data;
  g_free(judging->name);
  rk_record_free(judging->record);
  rk_review_free(judging->review);
  rk_mistakes_clear(&judging->mistakes);
  g_free(judging);
}

static void review(RkWork *work, gpointer job) {
  Judging *judging = job;
  judging->review = rk_review_new(judging->record, &(RkCancel){rk_work_is_cancelled, work});
  judging->mistakes = rk_mistakes_of(judging->record, judging->review);
}

static gboolean log_accuracy(const char *path, GBytes *line, GError **error) {
  return (line == NULL || rk_waiting_log_line(path, line, error)) && rk_file_remove(path, error);
}

static void judge_next(void);

static void on_judged(gpointer owner, gpointer job) {
  const Judging *judging = job;
  const RkAccuracy accuracy = rk_review_accuracy(judging->review);
  g_autoptr(GBytes) line = NULL;
  if (accuracy.decisions > 0) {
    rk_deck_add_mistakes(rk_kept_deck(), &judging->mistakes, rk_today());
    rk_habits_add_review(&rk_kept_deck()->habits, judging->review, rk_waiting_date(judging->name));
    rk_kept_deck_save();
  }
  if (accuracy.decisions > 0 && !g_str_has_suffix(judging->name, OLD_SUFFIX)) {
    RkText text = {0};
    rk_result_write_accuracy(judging->record->id, accuracy, &text);
    line = rk_bytes_from_text(text);
  }
  rk_store_run(judging->name, log_accuracy, line);
  g_clear_object(&judge.under_way);
  judge_next();
}

static void judge_next(void) {
  static const RkWorkType judging = {review, .done = on_judged, .free_job = free_judging};
  if (judge.under_way != NULL || g_queue_is_empty(&judge.waiting))
    return;
  judge.under_way = g_cancellable_new();
  rk_work_start(&judging, judge.under_way, g_queue_pop_head(&judge.waiting), judge.under_way);
}

static void join_queue(gpointer judging) {
  g_queue_push_tail(&judge.waiting, judging);
  judge_next();
}

char *rk_judge_path(const char *folder, const RkRecord *record) {
  g_autofree char *name =
      g_strdup_printf("%" G_GUINT64_FORMAT UNJUDGED_SUFFIX, (guint64)record->id);
  return g_build_filename(folder, name, NULL);
}

void rk_judge_add(const char *path, RkRecord *record) {
  Judging *judging = g_new(Judging, 1);
  *judging = (Judging){g_path_get_basename(path), record};
  g_idle_add_once(join_queue, judging);
}

static gboolean take_up(const char *path, GBytes *unused, GError **error) {
  RkRecord *record = NULL;
  if (!rk_waiting_read(path, &record, error))
    return FALSE;
  if (record != NULL)
    rk_judge_add(path, record);
  return TRUE;
}

static RkDate date_saved(const char *path) {
  GStatBuf status;
  g_autoptr(GDateTime) saved =
      g_stat(path, &status) == 0 ? g_date_time_new_from_unix_local(status.st_mtime) : NULL;
  return saved != NULL ? rk_date_of(saved) : rk_today();
}

/* A file that is no good is left for its mode to tell of. `ids` are those of the games so far. */
static gboolean keep_for_study(const char *path, GHashTable *ids, GError **error) {
  g_autoptr(GBytes) bytes = rk_file_read_path(path, RK_MAX_RECORD_BYTES, NULL);
  g_autofree char *reason = NULL;
  g_autoptr(RkRecord) record = bytes != NULL ? rk_record_from_bytes(bytes, NULL, &reason) : NULL;
  if (record == NULL || record->id == 0 || record->game->pitfalls == NULL ||
      !rk_record_is_over(record) || !g_hash_table_add(ids, g_memdup2(&record->id, sizeof(gint64))))
    return TRUE;
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *unjudged = rk_judge_path(folder, record);
  if (g_file_test(unjudged, G_FILE_TEST_EXISTS))
    return TRUE;
  g_autofree char *name = rk_waiting_name(date_saved(path), record, OLD_SUFFIX);
  g_autofree char *waiting = g_build_filename(folder, name, NULL);
  return rk_replace_path(waiting, bytes, error);
}

/* It ends by writing an empty deck, and so happens once. */
static gboolean import(const char *folder, GError **error) {
  g_autofree char *deck_path = g_build_filename(folder, RK_DECK_FILE, NULL);
  if (rk_kept_exists(deck_path))
    return TRUE;
  g_auto(GStrv) paths = rk_file_list(folder, RK_RECORD_SUFFIX);
  g_autoptr(GHashTable) ids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  for (char **path = paths; *path != NULL; path++)
    if (!keep_for_study(*path, ids, error))
      return FALSE;
  g_autoptr(GBytes) empty = rk_bytes_from_text(rk_deck_write(&(RkDeck){0}));
  return paths[0] == NULL || rk_replace_path(deck_path, empty, error);
}

gboolean rk_judge_resume(const char *folder, GError **error) {
  if (!import(folder, error))
    return FALSE;
  rk_waiting_run_for_each(folder, UNJUDGED_SUFFIX, take_up);
  return TRUE;
}

void rk_judge_stop(void) {
  g_queue_clear_full(&judge.waiting, free_judging);
  g_cancellable_cancel(judge.under_way);
  g_clear_object(&judge.under_way);
}
