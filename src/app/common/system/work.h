/* Long work on another thread, whose results never arrive late. */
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

/* For `run`: also has the shape of RkCancel.is_cancelled. */
bool rk_work_is_cancelled(void *work);

/* While this is set, work that has a cancellable stands still in rk_work_is_cancelled(). */
void rk_work_set_resting(gboolean resting);
