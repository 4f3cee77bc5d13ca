/* The log of results on disk. It has a copy, from which it is mended if it is damaged. */
#pragma once

#include <glib.h>

#include "model/history/results.h"

/* For a task of the store. A line that the log has already is not added again. `has_accuracy`, if
 * not NULL, is set to whether the log now has the accuracy of the game with that id. */
gboolean rk_log_add(const char *folder, GBytes *line, guint64 id, gboolean *has_accuracy,
                    GError **error);

typedef struct {
  GBytes *bytes;
  RkResults *results;
  gboolean can_restore;
  GError *error; /* set if the log or its copy could not be read; `results` are the other's */
} RkLog;

/* For a task of the store: what can be read of the log, with nothing mended. Never NULL. */
RkLog *rk_log_peek(const char *folder);

/* The rest blocks, so it is for a worker thread. */

/* Never NULL. */
RkLog *rk_log_read(void);
void rk_log_free(RkLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkLog, rk_log_free)

/* Reset puts all games away, and restore brings back all that were ever put away. */
gboolean rk_log_reset(GError **error);
gboolean rk_log_restore(GError **error);
