/* The log of finished games on disk. Each line goes to a second file too, from which a damaged
 * log is mended. */
#pragma once

#include <glib-object.h>

#include "model/history/results.h"

RkDate rk_today(void);

/* Counts a game that has just ended. Its accuracy follows from a worker thread, while `owner`
 * lives. */
void rk_log_add(const RkRecord *record, GObject *owner);

typedef struct {
  GBytes *bytes;
  RkResults *results;
  gboolean can_restore;
} RkLog;

/* Blocks, so it is for a worker thread. Never NULL. */
RkLog *rk_log_read(void);
void rk_log_free(RkLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkLog, rk_log_free)

/* Puts all games away, and brings back all that were ever put away. */
void rk_log_reset(void);
void rk_log_restore(void);
