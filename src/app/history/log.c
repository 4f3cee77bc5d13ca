#include "app/history/log.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "app/storage/files.h"
#include "app/storage/record-bytes.h"
#include "app/storage/replace.h"
#include "app/storage/store.h"
#include "app/work.h"

#define LOG_NAME "statistics.txt"
#define COPY_SUFFIX ".copy"
#define RESET_SUFFIX ".before-reset"
#define HEADER_BYTES 64

RkDate rk_today(void) {
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  return rk_date(g_date_time_get_year(now), g_date_time_get_month(now),
                 g_date_time_get_day_of_month(now));
}

static goffset size_of(const char *path) {
  GStatBuf status;
  return g_stat(path, &status) == 0 ? status.st_size : 0;
}

/* Empty if it cannot be read. */
static GBytes *read_bytes(const char *path, gsize limit) {
  GBytes *bytes = rk_file_read_path(path, limit, NULL);
  return bytes != NULL ? bytes : g_bytes_new_static("", 0);
}

static RkLog *read_log(const char *path) {
  RkLog *log = g_new0(RkLog, 1);
  log->bytes = read_bytes(path, RK_MAX_RESULTS_BYTES);
  log->results = rk_results_read(g_bytes_get_data(log->bytes, NULL), g_bytes_get_size(log->bytes));
  return log;
}

void rk_log_free(RkLog *log) {
  rk_results_free(log->results);
  g_bytes_unref(log->bytes);
  g_free(log);
}

/* Why the file cannot be used as it is, or NULL. */
static char *find_fault(const char *path, const RkResults *results) {
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return NULL;
  if (results->header == RK_REFUSED_NEWER_VERSION)
    return g_strdup(_(rk_refusal_text(results->header)));
  if (results->header == RK_OK && results->first_bad_line == 0)
    return NULL;
  return g_strdup_printf(_("Line %d is damaged."), MAX(results->first_bad_line, 1));
}

/* Adds what is sound in a file to `all`, and keeps the file aside if anything in it is not. */
static gboolean salvage(const char *path, GByteArray *all, GError **error) {
  g_autoptr(RkLog) log = read_log(path);
  g_autofree char *fault = find_fault(path, log->results);
  const RkText sound = rk_results_write(log->results);
  g_byte_array_append(all, (const guint8 *)sound.chars, (guint)sound.length);
  free(sound.chars);
  return fault == NULL || rk_store_keep_aside(path, fault, error);
}

/* Puts the games of all `sources` into each of `targets`. Both lists end on NULL. */
static gboolean join(const char *const *sources, const char *const *targets, GError **error) {
  g_autoptr(GByteArray) all = g_byte_array_new();
  for (; *sources != NULL; sources++)
    if (!salvage(*sources, all, error))
      return FALSE;
  RkResults *results = rk_results_read((const char *)all->data, all->len);
  g_autoptr(GBytes) joined = rk_bytes_from_text(rk_results_write(results));
  rk_results_free(results);
  for (; *targets != NULL; targets++)
    if (!rk_replace_path(*targets, joined, error))
      return FALSE;
  return TRUE;
}

static gboolean mend(const char *path, GBytes *unused, GError **error) {
  g_autofree char *copy = g_strconcat(path, COPY_SUFFIX, NULL);
  return join((const char *[]){copy, path, NULL}, (const char *[]){copy, path, NULL}, error);
}

/* As far as can be told without reading it all. A write that broke off leaves the sizes unequal. */
static gboolean looks_sound(const char *path) {
  g_autofree char *copy = g_strconcat(path, COPY_SUFFIX, NULL);
  g_autoptr(GBytes) start = read_bytes(path, HEADER_BYTES);
  const RkSpan header = {g_bytes_get_data(start, NULL), g_bytes_get_size(start)};
  return size_of(path) == size_of(copy) && rk_results_check_header(header) == RK_OK;
}

static gboolean append(const char *path, GBytes *line, GError **error) {
  g_autofree char *copy = g_strconcat(path, COPY_SUFFIX, NULL);
  return (looks_sound(path) || mend(path, NULL, error)) && rk_file_append(path, line, error) &&
         rk_file_append(copy, line, error);
}

static void add_line(RkText line) {
  g_autoptr(GBytes) bytes = rk_bytes_from_text(line);
  rk_store_run(LOG_NAME, append, bytes);
}

static void judge(RkWork *work, gpointer job) {
  const RkRecord *record = job;
  RkReview *review = rk_review_new(record, NULL);
  const RkAccuracy accuracy = rk_review_accuracy(review);
  rk_review_free(review);
  if (accuracy.decisions > 0) {
    RkText line = {0};
    rk_result_write_accuracy(record->id, accuracy, &line);
    add_line(line);
  }
}

void rk_log_add(const RkRecord *record, GObject *owner) {
  static const RkWorkType judging = {judge, .free_job = (GDestroyNotify)rk_record_free};
  if (rk_record_summary(record).solver_played)
    return;
  RkText line = {0};
  rk_result_write_game(record, rk_today(), &line);
  add_line(line);
  rk_work_start(&judging, owner, rk_record_copy(record), NULL);
}

RkLog *rk_log_read(void) {
  g_autofree char *path = rk_store_settled_path(LOG_NAME);
  g_autofree char *copy = g_strconcat(path, COPY_SUFFIX, NULL);
  g_autofree char *put_away = g_strconcat(path, RESET_SUFFIX, NULL);
  RkLog *log = read_log(path);
  g_autofree char *fault = find_fault(path, log->results);
  if (fault != NULL || size_of(path) != size_of(copy)) {
    rk_log_free(log);
    rk_store_run(LOG_NAME, mend, NULL);
    g_free(rk_store_settled_path(LOG_NAME));
    /* If it could not be mended, the copy is the best there is. */
    log = read_log(looks_sound(path) || size_of(copy) == 0 ? path : copy);
  }
  log->can_restore = g_file_test(put_away, G_FILE_TEST_EXISTS);
  return log;
}

static gboolean reset(const char *path, GBytes *unused, GError **error) {
  g_autofree char *copy = g_strconcat(path, COPY_SUFFIX, NULL);
  g_autofree char *put_away = g_strconcat(path, RESET_SUFFIX, NULL);
  if (!join((const char *[]){put_away, copy, path, NULL}, (const char *[]){put_away, NULL}, error))
    return FALSE;
  g_remove(copy);
  g_remove(path);
  return TRUE;
}

static gboolean restore(const char *path, GBytes *unused, GError **error) {
  g_autofree char *copy = g_strconcat(path, COPY_SUFFIX, NULL);
  g_autofree char *put_away = g_strconcat(path, RESET_SUFFIX, NULL);
  if (!join((const char *[]){put_away, copy, path, NULL}, (const char *[]){copy, path, NULL},
            error))
    return FALSE;
  g_remove(put_away);
  return TRUE;
}

void rk_log_reset(void) {
  rk_store_run(LOG_NAME, reset, NULL);
}

void rk_log_restore(void) {
  rk_store_run(LOG_NAME, restore, NULL);
}
