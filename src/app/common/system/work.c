#include "app/common/system/work.h"

#include "app/common/system/memory.h"

struct RkWork {
  const RkWorkType *type;
  GWeakRef owner;
  gpointer job;
  GCancellable *cancellable;
  gboolean finished;
};

typedef struct {
  RkWork *work;
  gpointer report;
} Report;

static struct {
  GMutex mutex;
  GCond changed; /* the rest began or ended, or some work was cancelled */
  gboolean is_on;
} rest;

static void wake_resting(void) {
  g_mutex_lock(&rest.mutex);
  g_cond_broadcast(&rest.changed);
  g_mutex_unlock(&rest.mutex);
}

void rk_work_set_resting(gboolean resting) {
  g_atomic_int_set(&rest.is_on, resting);
  wake_resting();
}

static void rest_unless_cancelled(GCancellable *cancellable) {
  const gulong handler = g_cancellable_connect(cancellable, wake_resting, NULL, NULL);
  g_mutex_lock(&rest.mutex);
  while (g_atomic_int_get(&rest.is_on) && !g_cancellable_is_cancelled(cancellable))
    g_cond_wait(&rest.changed, &rest.mutex);
  g_mutex_unlock(&rest.mutex);
  g_cancellable_disconnect(cancellable, handler);
}

static void clear_work(gpointer data) {
  RkWork *work = data;
  if (work->type->free_job != NULL)
    work->type->free_job(work->job);
  g_weak_ref_clear(&work->owner);
  g_clear_object(&work->cancellable);
}

static void release_work(gpointer work) {
  g_atomic_rc_box_release_full(work, clear_work);
}

bool rk_work_is_cancelled(void *work) {
  GCancellable *cancellable = ((RkWork *)work)->cancellable;
  if (cancellable != NULL && g_atomic_int_get(&rest.is_on))
    rest_unless_cancelled(cancellable);
  return g_cancellable_is_cancelled(cancellable);
}

static GObject *waiting_owner(RkWork *work) {
  return work->finished || g_cancellable_is_cancelled(work->cancellable)
             ? NULL
             : g_weak_ref_get(&work->owner);
}

static gboolean deliver_report(gpointer data) {
  Report *report = data;
  g_autoptr(GObject) owner = waiting_owner(report->work);
  if (owner != NULL)
    report->work->type->progress(owner, report->report);
  release_work(report->work);
  g_free(report->report);
  g_free(report);
  return G_SOURCE_REMOVE;
}

void rk_work_report(RkWork *work, gconstpointer report, gsize size) {
  Report *copy = g_new(Report, 1);
  *copy = (Report){g_atomic_rc_box_acquire(work), g_memdup2(report, size)};
  g_idle_add_full(G_PRIORITY_DEFAULT, deliver_report, copy, NULL);
}

static void run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  RkWork *work = data;
  if (!rk_work_is_cancelled(work))
    work->type->run(work, work->job);
  rk_memory_release_thread();
  g_task_return_boolean(task, TRUE);
}

static void on_finished(GObject *source, GAsyncResult *result, gpointer data) {
  RkWork *work = data;
  g_autoptr(GObject) owner = waiting_owner(work);
  work->finished = TRUE;
  if (owner != NULL && work->type->done != NULL)
    work->type->done(owner, work->job);
  rk_memory_release_soon();
}

void rk_work_start(const RkWorkType *type, gpointer owner, gpointer job,
                   GCancellable *cancellable) {
  g_return_if_fail(type->run != NULL && G_IS_OBJECT(owner));
  RkWork *work = g_atomic_rc_box_new0(RkWork);
  work->type = type;
  work->job = job;
  g_weak_ref_init(&work->owner, owner);
  g_set_object(&work->cancellable, cancellable);

  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, work);
  g_task_set_task_data(task, work, release_work);
  g_task_run_in_thread(task, run);
}
