#include "app/games/mastermind/solution.h"

#include <glib/gi18n.h>

#include "app/common/system/work.h"
#include "app/common/widgets/shrinking-button.h"
#include "app/common/widgets/widgets.h"
#include "app/games/mastermind/proof-display.h"
#include "app/games/mastermind/words.h"
#include "model/puzzles/puzzles.h"
#include "model/reasoner/jottings.h"
#include "model/reasoner/reasoner.h"

typedef struct {
  RkSolution *solution; /* only for the main thread */
  RkPuzzles puzzles;
  RkProof proof;
} Job;

static void free_job(gpointer job) {
  rk_proof_clear(&((Job *)job)->proof);
  g_free(job);
}

static void think(RkWork *work, gpointer data) {
  Job *job = data;
  const RkCodePosition position = rk_puzzles_position(&job->puzzles);
  job->proof = rk_reason_solution(&position);
}

/* A button that is about to go, or to be disabled, must not take the keyboard with it. */
static void show_controls(RkSolution *solution) {
  const gboolean had_focus =
      rk_widget_holds_focus(solution->start) || rk_widget_holds_focus(solution->steppers);
  const gboolean has_begun = solution->n_shown > 0;
  const gboolean is_at_end = solution->n_shown > solution->proof.count;
  gtk_widget_set_visible(solution->start, !has_begun);
  gtk_widget_set_visible(solution->steppers, has_begun);
  gtk_widget_set_sensitive(solution->back, solution->n_shown > 1);
  gtk_widget_set_sensitive(solution->forward, !is_at_end);
  if (had_focus && has_begun && (is_at_end || solution->n_shown == 1))
    gtk_widget_grab_focus(is_at_end ? solution->back : solution->forward);
}

static void show(RkSolution *solution) {
  RkCodeEditor *editor = solution->editor;
  const RkCodePosition position = rk_puzzles_position(rk_game_view_get_state(editor->view));
  solution->n_shown = MIN(solution->n_shown, solution->proof.count + 1);
  const int link = solution->n_shown - 1;
  solution->notes = rk_proof_jot(&solution->proof, link).known;
  editor->scene.shown_notes = &solution->notes;
  if (link < solution->proof.count) {
    g_autofree char *words = rk_word_numbered_link(&position, &solution->proof, link);
    rk_display_link(editor, &position, &solution->proof, link);
    rk_game_view_say(editor->view, "%s", words);
  } else {
    g_autofree char *code = rk_word_code(editor->shown.secret);
    rk_display_no_link(editor);
    /* Translators: the end of a puzzle's solution. %s is a code, like "0 1 2 3". */
    rk_game_view_say(editor->view, _("Every place is settled: the code is %s."), code);
  }
  show_controls(solution);
}

static void on_thought(gpointer view, gpointer data) {
  Job *job = data;
  RkSolution *solution = job->solution;
  solution->proof = job->proof;
  job->proof = (RkProof){0};
  if (solution->n_shown > 0)
    show(solution);
  rk_game_view_refresh(view);
}

void rk_solution_ensure(RkSolution *solution) {
  static const RkWorkType type = {think, NULL, on_thought, free_job};
  if (solution->thinking != NULL)
    return;
  RkGameView *view = solution->editor->view;
  Job *job = g_new0(Job, 1);
  job->solution = solution;
  job->puzzles = *(const RkPuzzles *)rk_game_view_get_state(view);
  solution->thinking = rk_game_view_new_cancellable(view);
  rk_work_start(&type, view, job, solution->thinking);
}

void rk_solution_step(RkSolution *solution, int direction) {
  g_return_if_fail(rk_mastermind_is_over(&solution->editor->shown));
  solution->n_shown = MAX(solution->n_shown + direction, 1);
  rk_solution_ensure(solution);
  if (solution->proof.count > 0)
    show(solution);
  rk_game_view_refresh(solution->editor->view);
}

void rk_solution_clear(RkSolution *solution) {
  g_cancellable_cancel(solution->thinking);
  g_clear_object(&solution->thinking);
  rk_proof_clear(&solution->proof);
}

void rk_solution_reset(RkSolution *solution) {
  rk_solution_clear(solution);
  solution->n_shown = 0;
  solution->editor->scene.shown_notes = NULL;
  show_controls(solution);
}

static void on_back(RkSolution *solution) {
  rk_solution_step(solution, -1);
}

static void on_forward(RkSolution *solution) {
  rk_solution_step(solution, 1);
}

void rk_solution_init(RkSolution *solution, RkGameView *view) {
  solution->editor = rk_code_view_get_editor(view);
  solution->start = rk_pill_button_new(_("Show Solution"), FALSE);
  rk_button_shrink_to_icon(solution->start, "dialog-question-symbolic");
  solution->steppers = rk_steppers_new();
  solution->back = rk_steppers_add(solution->steppers, "rk-back-symbolic", _("Previous Step"));
  solution->forward = rk_steppers_add(solution->steppers, "rk-forward-symbolic", _("Next Step"));
  g_signal_connect_swapped(solution->start, "clicked", G_CALLBACK(on_forward), solution);
  g_signal_connect_swapped(solution->forward, "clicked", G_CALLBACK(on_forward), solution);
  g_signal_connect_swapped(solution->back, "clicked", G_CALLBACK(on_back), solution);
  rk_game_view_add_result_control(view, solution->start);
  rk_game_view_add_result_control(view, solution->steppers);
}
