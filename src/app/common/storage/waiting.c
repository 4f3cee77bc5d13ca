#include "app/common/storage/waiting.h"

#include <stdlib.h>

#include "app/common/storage/files.h"
#include "app/common/storage/kept-files.h"
#include "app/common/storage/log.h"
#include "app/common/storage/record-bytes.h"
#include "app/common/system/clock.h"
#include "app/common/system/memory.h"

char *rk_waiting_name(RkDate date, const RkRecord *record, const char *suffix) {
  RkText day = {0};
  rk_date_write(date, &day);
  char *name =
      g_strdup_printf("%s_%" G_GUINT64_FORMAT "%s", day.chars, (guint64)record->id, suffix);
  free(day.chars);
  return name;
}

RkDate rk_waiting_date(const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  RkSpan rest = rk_span(name);
  RkDate date = 0;
  return rk_date_read(rk_span_cut(&rest, "_"), &date) && rk_date_exists(date) ? date : rk_today();
}

gboolean rk_waiting_read(const char *path, RkRecord **record, GError **error) {
  g_autoptr(GBytes) bytes = NULL;
  if (!rk_kept_read(path, RK_MAX_RECORD_BYTES, &bytes, error))
    return FALSE;
  g_autofree char *reason = NULL;
  *record = bytes != NULL ? rk_record_from_bytes(bytes, NULL, &reason) : NULL;
  return reason == NULL || rk_kept_set_aside(path, reason, error);
}

void rk_waiting_run_for_each(const char *folder, const char *suffix, RkStoreTask task) {
  g_auto(GStrv) paths = rk_file_list(folder, suffix);
  for (char **path = paths; *path != NULL; path++) {
    g_autofree char *name = g_path_get_basename(*path);
    rk_store_run(name, task, NULL);
  }
}

gboolean rk_waiting_log_line(const char *path, GBytes *line, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  const gboolean logged = rk_log_add(folder, line, 0, NULL, error);
  rk_memory_release_thread(); /* a long log has been held in memory several times over */
  return logged;
}
