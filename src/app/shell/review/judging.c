#include "app/shell/review/judging.h"

#include "app/common/system/work.h"

/* Long enough for most games to be done, so that they show no review that is half made. */
#define REPORT_INTERVAL_MS 150

#define MOST_SKETCHES 6 /* later moves leave few cases, and are quick to judge */

struct _RkJudging {
  GObject parent_instance;
  GCancellable *cancellable;
  RkReview *review;
  RkMistakes mistakes;
  double progress;
  gboolean is_done;
  guint pending_report;
};

G_DEFINE_FINAL_TYPE(RkJudging, rk_judging, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  RkRecord *game;
  RkReview *review;
  RkMistakes mistakes;
} Job;

static void free_job(gpointer data) {
  Job *job = data;
  rk_record_free(job->game);
  rk_review_free(job->review);
  rk_mistakes_clear(&job->mistakes);
  g_free(job);
}

typedef struct {
  RkStep step;
  double progress;
} Report;

static void sketch(RkWork *work, RkRecord *game, int n_moves) {
  Report report = {0};
  for (int move = 0, left = MOST_SKETCHES; move < n_moves && left > 0; move++) {
    if (rk_work_is_cancelled(work) ||
        !rk_review_judge(game, game->game->sketch, move, NULL, &report.step))
      continue;
    rk_work_report(work, &report, sizeof report);
    left--;
  }
}

static void judge(RkWork *work, gpointer data) {
  Job *job = data;
  const int n_moves = job->game->n_played;
  const RkCancel cancel = {rk_work_is_cancelled, work};
  job->review = rk_review_new_empty(job->game);
  sketch(work, job->game, n_moves);
  for (int move = n_moves - 1; move >= 0 && !rk_work_is_cancelled(work); move--) {
    Report report = {.progress = 1 - (double)move / n_moves};
    if (!rk_review_judge(job->game, job->game->game->judge, move, &cancel, &report.step))
      continue;
    rk_review_add(job->review, &report.step);
    rk_work_report(work, &report, sizeof report);
  }
  job->mistakes = rk_mistakes_of(job->game, job->review);
}

static void announce(gpointer data) {
  RkJudging *self = data;
  self->pending_report = 0;
  g_signal_emit(self, changed_signal, 0);
}

static void on_step(gpointer owner, gconstpointer data) {
  RkJudging *self = owner;
  const Report *report = data;
  rk_review_add(self->review, &report->step);
  self->progress = report->progress;
  if (self->pending_report == 0)
    self->pending_report = g_timeout_add_once(REPORT_INTERVAL_MS, announce, self);
}

static void on_done(gpointer owner, gpointer data) {
  RkJudging *self = owner;
  Job *job = data;
  rk_review_free(self->review); /* the last reports may not have come */
  self->review = g_steal_pointer(&job->review);
  self->mistakes = job->mistakes;
  job->mistakes.count = 0;
  self->is_done = TRUE;
  g_clear_handle_id(&self->pending_report, g_source_remove);
  announce(self);
}

RkJudging *rk_judging_new(const RkRecord *game) {
  static const RkWorkType judging = {judge, on_step, on_done, free_job};
  g_return_val_if_fail(game != NULL, NULL);
  RkJudging *self = g_object_new(RK_TYPE_JUDGING, NULL);
  self->cancellable = g_cancellable_new();
  self->review = rk_review_new_empty(game);
  Job *job = g_new0(Job, 1);
  job->game = rk_record_copy(game);
  rk_work_start(&judging, self, job, self->cancellable);
  return self;
}

const RkReview *rk_judging_get_review(RkJudging *self) {
  return self->review;
}

double rk_judging_get_progress(RkJudging *self) {
  return self->progress;
}

gboolean rk_judging_is_done(RkJudging *self) {
  return self->is_done;
}

const RkMistakes *rk_judging_get_mistakes(RkJudging *self) {
  return &self->mistakes;
}

static void rk_judging_finalize(GObject *object) {
  RkJudging *self = RK_JUDGING(object);
  g_cancellable_cancel(self->cancellable);
  g_object_unref(self->cancellable);
  g_clear_handle_id(&self->pending_report, g_source_remove);
  rk_review_free(self->review);
  rk_mistakes_clear(&self->mistakes);
  G_OBJECT_CLASS(rk_judging_parent_class)->finalize(object);
}

static void rk_judging_class_init(RkJudgingClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = rk_judging_finalize;
  changed_signal = g_signal_new("changed", RK_TYPE_JUDGING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void rk_judging_init(RkJudging *self) {
}
