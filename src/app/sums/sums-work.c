#include "app/sums/sums-work.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/number-entry.h"
#include "app/toast.h"
#include "app/work.h"
#include "model/sums/sums-text.h"

typedef struct {
  RkAddends addends;
  RkSumTable *table;
  RkTableReady ready;
  RkHabit habit;
  gboolean as_csv;
  RkText text;
} Job;

static void free_job(gpointer data) {
  Job *job = data;
  rk_sum_table_free(job->table);
  free(job->text.chars);
  g_free(job);
}

static void make_table(RkWork *work, gpointer data) {
  Job *job = data;
  job->table = rk_sum_table_new(&job->addends);
}

static void hand_over(gpointer owner, gpointer data) {
  Job *job = data;
  job->ready(owner, g_steal_pointer(&job->table));
}

void rk_sums_work_out(const RkAddends *addends, gpointer owner, RkTableReady ready) {
  static const RkWorkType type = {.run = make_table, .done = hand_over, .free_job = free_job};
  const Job job = {*addends, .ready = ready};
  rk_work_start(&type, owner, g_memdup2(&job, sizeof job), NULL);
}

static void make_text(RkWork *work, gpointer data) {
  Job *job = data;
  make_table(work, job);
  (job->as_csv ? rk_sums_write_csv : rk_sums_write_line)(job->table, job->habit, &job->text);
  g_clear_pointer(&job->table, rk_sum_table_free);
}

static void put_on_clipboard(gpointer view, gpointer data) {
  const Job *job = data;
  rk_toast_copied(view, job->text.chars,
                  job->as_csv ? _("Sums copied as CSV") : _("Sums copied as text"));
}

void rk_sums_copy(GtkWidget *view, const RkAddends *addends, gboolean as_csv,
                  GCancellable *cancellable) {
  static const RkWorkType type = {.run = make_text, .done = put_on_clipboard, .free_job = free_job};
  const Job job = {*addends, .habit = rk_habit(), .as_csv = as_csv};
  rk_work_start(&type, view, g_memdup2(&job, sizeof job), cancellable);
}
