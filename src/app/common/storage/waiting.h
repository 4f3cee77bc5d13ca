/* Records that wait in the data folder for something to be done with them. */
#pragma once

#include "app/common/storage/store.h"
#include "model/record.h"

/* Such as 2026-12-25_7.uncounted. */
char *rk_waiting_name(RkDate date, const RkRecord *record, const char *suffix);

/* The date in such a name, or else today. */
RkDate rk_waiting_date(const char *path);

/* The rest is for tasks of the store. */

/* Sets `record` to NULL if the file is gone, or was no good and has been kept aside. */
gboolean rk_waiting_read(const char *path, RkRecord **record, GError **error);

void rk_waiting_run_for_each(const char *folder, const char *suffix, RkStoreTask task);

/* Adds a line to the statistics that lie beside `path`. */
gboolean rk_waiting_log_line(const char *path, GBytes *line, GError **error);
