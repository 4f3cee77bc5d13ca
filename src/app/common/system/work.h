/* Long work on another thread. Its results come back on the main thread, unless it was cancelled.
 */
#pragma once

#include <gio/gio.h>

#include "model/game.h"

typedef struct RkWork RkWork;

/* On the worker thread. `job` is the work's own, so it holds copies of all that it needs. */
typedef void (*RkWorkFunc)(RkWork *work, gpointer job);

/* On the main thread, and never once the cancellable is cancelled or `owner` is gone. */
typedef void (*RkWorkDone)(gpointer owner, gpointer job);
typedef void (*RkWorkProgress)(gpointer owner, gconstpointer report);

typedef struct {
  RkWorkFunc run;
  RkWorkProgress progress; /* may be NULL */
  RkWorkDone done;         /* may be NULL */
  GDestroyNotify free_job; /* on either thread */
} RkWorkType;

/* `type` is static, `owner` is a GObject, and `job` is taken. */
void rk_work_start(const RkWorkType *type, gpointer owner, gpointer job, GCancellable *cancellable);

/* For `run`: sends a copy of `report` to `progress`. */
void rk_work_report(RkWork *work, gconstpointer report, gsize size);

/* For `run`. It takes a void pointer so that it can serve as RkCancel.is_cancelled. */
bool rk_work_is_cancelled(void *work);

/* For a window that is out of sight: while this is set, work that has a cancellable sleeps at its
 * next call of rk_work_is_cancelled(). */
void rk_work_set_resting(gboolean resting);
