/* The log of finished games on disk. It has a copy, from which it is mended if it is damaged. */
#pragma once

#include <glib.h>

#include "model/history/results.h"

RkDate rk_today(void);

/* These two are for a task of the store. Lines that the log has already are not added again. */
gboolean rk_log_add(const char *folder, GBytes *lines, GError **error);
gboolean rk_log_has_accuracy(const char *folder, guint64 id);

typedef struct {
  GBytes *bytes;
  RkResults *results;
  gboolean can_restore;
  GError *error; /* set if the log or its copy could not be read; `results` are the other's */
} RkLog;

/* The rest blocks, so it is for a worker thread. */

/* Never NULL. */
RkLog *rk_log_read(void);
void rk_log_free(RkLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkLog, rk_log_free)

/* Puts all games away, and brings back all that were ever put away. */
gboolean rk_log_reset(GError **error);
gboolean rk_log_restore(GError **error);
