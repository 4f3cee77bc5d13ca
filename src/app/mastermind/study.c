#include "app/mastermind/study.h"

#include "app/mastermind/code-view.h"
#include "app/work.h"
#include "model/solver/coach.h"

/* Up to here a survey takes under a millisecond, and the panel need not flicker. */
#define QUICK_SURVEY_CODES 10000

typedef struct {
  gboolean is_survey;
  RkSurvey survey;
  RkAdvice advice;
} Report;

typedef struct {
  RkKnowledge knowledge;
  gboolean needs_survey;
  gboolean needs_guess;
  RkEffort effort;
  RkSolveStatus status;
  RkAdvice advice;
} Job;

void rk_knowledge_init(RkKnowledge *knowledge, const RkMastermind *board) {
  knowledge->rules = board->rules;
  knowledge->n_clues = board->n_clues;
  memcpy(knowledge->clues, board->clues, sizeof board->clues);
}

RkCodePosition rk_knowledge_position(const RkKnowledge *knowledge) {
  return (RkCodePosition){knowledge->rules, knowledge->clues, (size_t)knowledge->n_clues};
}

static gboolean knows(const RkKnowledge *knowledge, const RkMastermind *board) {
  if (!rk_code_size_equal(knowledge->rules.size, board->rules.size) ||
      knowledge->rules.scoring != board->rules.scoring || knowledge->n_clues != board->n_clues)
    return FALSE;
  for (int row = 0; row < board->n_clues; row++)
    if (!rk_code_equal(knowledge->clues[row].guess, board->clues[row].guess) ||
        !rk_score_equal(knowledge->clues[row].score, board->clues[row].score))
      return FALSE;
  return TRUE;
}

static void report_advice(const RkAdvice *so_far, void *work) {
  const Report report = {.advice = *so_far};
  rk_work_report(work, &report, sizeof report);
}

static void run(RkWork *work, gpointer data) {
  Job *job = data;
  const RkCodePosition position = rk_knowledge_position(&job->knowledge);
  const RkSolveWatch watch = {rk_work_is_cancelled, report_advice, .data = work};
  if (job->needs_survey) {
    Report report = {.is_survey = TRUE};
    rk_clues_survey(&position, &report.survey);
    rk_work_report(work, &report, sizeof report);
  }
  if (job->needs_guess)
    job->status = rk_coach_advise(&position, job->effort, &watch, &job->advice);
}

static void on_progress(gpointer view, gconstpointer data) {
  RkStudy *study = &rk_code_view_get_table(view)->study;
  const Report *report = data;
  if (report->is_survey) {
    study->survey = report->survey;
    study->has_survey = TRUE;
  } else if (!study->settled || report->advice.total < study->advice.total) {
    study->advice = report->advice;
    study->has_advice = TRUE;
  }
  study->changed(view);
}

static void on_done(gpointer view, gpointer data) {
  RkStudy *study = &rk_code_view_get_table(view)->study;
  const Job *job = data;
  g_clear_object(&study->running);
  if (job->needs_guess && job->status == RK_SOLVE_OK) {
    study->advice = job->advice;
    study->has_advice = TRUE;
  }
  study->settled = job->needs_guess;
  study->changed(view);
}

static void start(RkStudy *study, RkEffort effort) {
  static const RkWorkType type = {run, on_progress, on_done, g_free};
  Job *job = g_new0(Job, 1);
  job->knowledge = study->knowledge;
  job->needs_survey = !study->has_survey;
  job->needs_guess = study->needs_guess;
  job->effort = effort;

  rk_study_stop(study);
  study->running = rk_game_view_new_cancellable(study->view);
  rk_work_start(&type, study->view, job, study->running);
}

void rk_study_init(RkStudy *study, RkGameView *view, RkViewCallback changed) {
  study->view = view;
  study->changed = changed;
}

void rk_study_set_position(RkStudy *study, const RkMastermind *board) {
  study->needs_guess =
      board->phase == RK_MASTERMIND_AWAITS_GUESS || board->phase == RK_MASTERMIND_AWAITS_SCORE;
  if (knows(&study->knowledge, board))
    return;
  rk_study_stop(study);
  rk_knowledge_init(&study->knowledge, board);
  study->has_survey = study->has_advice = study->settled = FALSE;
}

void rk_study_ensure(RkStudy *study) {
  const RkCodePosition position = rk_knowledge_position(&study->knowledge);
  if (!study->has_survey && rk_code_count(position.rules.size) <= QUICK_SURVEY_CODES) {
    rk_clues_survey(&position, &study->survey);
    study->has_survey = TRUE;
  }
  const gboolean complete = study->has_survey && (study->settled || !study->needs_guess);
  if (!complete && !rk_study_is_running(study))
    start(study, RK_EFFORT_COACH);
}

void rk_study_prove(RkStudy *study) {
  start(study, RK_EFFORT_PROOF);
}

void rk_study_stop(RkStudy *study) {
  g_cancellable_cancel(study->running);
  g_clear_object(&study->running);
}

gboolean rk_study_is_running(const RkStudy *study) {
  return study->running != NULL && !g_cancellable_is_cancelled(study->running);
}
