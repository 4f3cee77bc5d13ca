#include "app/games/sums/sums-work.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/system/work.h"
#include "app/common/widgets/long-text.h"
#include "app/common/widgets/number-entry.h"
#include "app/common/widgets/toast.h"
#include "model/alloc.h"
#include "model/sums/sums-text.h"

#define LONGEST_LINE 40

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
  g_return_if_fail(G_IS_OBJECT(owner) && ready != NULL);
  static const RkWorkType type = {.run = make_table, .done = hand_over, .free_job = free_job};
  const Job job = {*addends, .ready = ready};
  rk_work_start(&type, owner, g_memdup2(&job, sizeof job), NULL);
}

static void make_text(RkWork *work, gpointer data) {
  Job *job = data;
  make_table(work, job);
  /* Room for the longest text, of which only what is used takes up memory. Growing it bit by bit
   * would leave as much again behind. */
  const size_t capacity = ((size_t)job->table->n_sums + 1) * LONGEST_LINE;
  job->text = (RkText){.chars = rk_alloc(capacity, 1), .capacity = capacity};
  (job->as_csv ? rk_sums_write_csv : rk_sums_write_line)(job->table, job->habit, &job->text);
  g_clear_pointer(&job->table, rk_sum_table_free);
}

/* As bytes, which the clipboard takes over, where it would make a copy of a text. */
static void put_on_clipboard(gpointer view, gpointer data) {
  Job *job = data;
  char *chars = g_steal_pointer(&job->text.chars);
  g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(chars, job->text.length, free, chars);
  g_autoptr(GdkContentProvider) content = rk_long_text_new(bytes);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(view), content);
  rk_toast(view, job->as_csv ? _("Sums copied as CSV") : _("Sums copied as text"));
}

void rk_sums_copy(GtkWidget *view, const RkAddends *addends, gboolean as_csv,
                  GCancellable *cancellable) {
  static const RkWorkType type = {.run = make_text, .done = put_on_clipboard, .free_job = free_job};
  const Job job = {*addends, .habit = rk_habit(), .as_csv = as_csv};
  rk_work_start(&type, view, g_memdup2(&job, sizeof job), cancellable);
}
