#include "app/common/storage/kept-days.h"

#include "app/common/storage/kept-files.h"
#include "app/common/storage/log.h"
#include "app/common/storage/record-bytes.h"
#include "app/common/storage/store.h"
#include "app/common/system/clock.h"
#include "app/common/system/memory.h"
#include "model/history/days-text.h"

#define FILE_NAME "days.txt"

static RkDays *days; /* NULL until they are needed */

static gpointer parse(GBytes *bytes, gconstpointer unused, char **reason) {
  RkListError error;
  RkDays *read = rk_days_read(rk_span_of_bytes(bytes), &error);
  *reason = rk_list_error_describe(error);
  return read;
}

static RkDays *load(void) {
  if (days == NULL)
    days = rk_kept_load(FILE_NAME, RK_MAX_DAYS_BYTES, parse, NULL);
  if (days == NULL)
    days = rk_days_new();
  return days;
}

static void save(void) {
  g_autoptr(GBytes) bytes = rk_bytes_from_text(rk_days_write(load()));
  rk_kept_save(FILE_NAME, bytes);
}

const RkDays *rk_kept_days(void) {
  return load();
}

void rk_kept_days_note(const RkRecord *record) {
  if (rk_is_own_daily(record) && rk_days_note(load(), record, rk_now()))
    save();
}

static void take_imported(gpointer data) {
  RkDays *imported = data;
  for (int i = 0; i < imported->count; i++)
    rk_days_add(load(), &imported->entries[i]);
  rk_days_free(imported);
  save();
}

static gboolean import(const char *path, GBytes *unused, GError **error) {
  if (rk_kept_exists(path))
    return TRUE;
  g_autofree char *folder = g_path_get_dirname(path);
  RkLog *log = rk_log_peek(folder);
  if (log->results->count > 0) {
    RkDays *imported = rk_days_new();
    rk_days_add_results(imported, log->results);
    g_idle_add_once(take_imported, imported);
  }
  rk_log_free(log);
  rk_memory_release_thread();
  return TRUE;
}

void rk_kept_days_import(void) {
  rk_store_run(FILE_NAME, import, NULL);
}

void rk_kept_days_unload(void) {
  g_clear_pointer(&days, rk_days_free);
}
