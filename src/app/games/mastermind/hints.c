#include "app/games/mastermind/hints.h"

#include <glib/gi18n.h>

#include "app/common/system/work.h"
#include "app/games/mastermind/best-guess.h"
#include "app/games/mastermind/note-words.h"
#include "app/games/mastermind/proof-display.h"
#include "model/reasoner/jottings.h"
#include "model/reasoner/reasoner.h"

typedef struct {
  RkHints *hints; /* only for the main thread */
  RkKnowledge knowledge;
  RkNotes notes;
  GArray *facts;
  RkProof step;
  RkNotes wrong;
} Job;

static void free_job(gpointer data) {
  Job *job = data;
  g_array_unref(job->facts);
  rk_proof_clear(&job->step);
  g_free(job);
}

static void think(RkWork *work, gpointer data) {
  Job *job = data;
  const RkCodePosition position = rk_knowledge_position(&job->knowledge);
  job->step = rk_reason_next(&position, (gconstpointer)job->facts->data, (int)job->facts->len);
  if (!rk_notes_are_blank(&job->notes))
    job->wrong = rk_notes_check(&job->notes, &position).wrong;
}

static void on_thought(gpointer view, gpointer data) {
  Job *job = data;
  RkHints *hints = job->hints;
  g_clear_object(&hints->thinking);
  hints->has_step = TRUE;
  hints->step = job->step;
  hints->wrong = job->wrong;
  job->step = (RkProof){0};
  const int n_asked = hints->n_asked;
  hints->n_asked = 0;
  rk_game_view_refresh(view);
  for (int i = 0; i < n_asked; i++)
    rk_hints_give(hints);
}

void rk_hints_ensure(RkHints *hints) {
  static const RkWorkType type = {think, NULL, on_thought, free_job};
  if (hints->has_step || hints->thinking != NULL)
    return;
  RkGameView *view = hints->editor->view;
  RkFact noted[RK_MAX_NOTED_FACTS];
  Job *job = g_new0(Job, 1);
  job->hints = hints;
  rk_knowledge_init(&job->knowledge, &hints->editor->shown);
  job->notes = hints->editor->shown.notes;
  job->facts = g_array_copy(hints->forgotten);
  g_array_append_vals(job->facts, noted, rk_notes_list(&job->notes, noted));
  hints->thinking = rk_game_view_new_cancellable(view);
  rk_work_start(&type, view, job, hints->thinking);
}

static void drop_step(RkHints *hints) {
  g_cancellable_cancel(hints->thinking);
  g_clear_object(&hints->thinking);
  rk_proof_clear(&hints->step);
  hints->has_step = FALSE;
  hints->n_asked = hints->n_given = 0;
}

void rk_hints_clear(RkHints *hints) {
  drop_step(hints);
  g_clear_pointer(&hints->forgotten, g_array_unref);
  hints->warned = FALSE;
}

void rk_hints_update(RkHints *hints, RkCodeEditor *editor, RkChange change, gboolean has_new_rows) {
  hints->editor = editor;
  drop_step(hints);
  rk_display_no_link(editor);
  if (has_new_rows || change != RK_CHANGE_MOVED)
    rk_hints_clear(hints);
  if (hints->forgotten == NULL)
    hints->forgotten = g_array_new(FALSE, FALSE, sizeof(RkFact));
}

static void warn_of_wrong_notes(RkHints *hints) {
  RkFact facts[RK_MAX_NOTED_FACTS];
  const int count = rk_notes_list(&hints->wrong, facts);
  RkCodeEditor *editor = hints->editor;
  g_autofree char *list = rk_word_notes(&hints->wrong);
  g_autofree char *wrong = rk_word_wrong_notes(count);
  hints->warned = TRUE;
  editor->scene.check = (RkNoteCheck){.wrong = hints->wrong, .n_wrong = count};
  rk_game_view_say(editor->view, "%s %s", wrong, _("Put that right first."));
  rk_game_view_say_unseen(editor->view, list);
}

static void point_at_rows(RkHints *hints) {
  RkCodeEditor *editor = hints->editor;
  const RkCodePosition position = rk_mastermind_position(&editor->shown);
  rk_display_rows(editor, &position, &hints->step, 0);
  g_autofree char *where = rk_word_where_to_look(editor->scene.lit, editor->shown.n_clues);
  rk_game_view_say(editor->view, "%s %s", where,
                   hints->step.count > 1 ? _("Try a “what if”, or press Hint to be shown one.")
                                         : _("What follows? Press Hint to be told."));
}

static void tell_link(RkHints *hints, int link) {
  RkCodeEditor *editor = hints->editor;
  const RkCodePosition position = rk_mastermind_position(&editor->shown);
  g_autofree char *words = rk_word_numbered_link(&position, &hints->step, link);
  rk_display_link(editor, &position, &hints->step, link);
  rk_game_view_say(editor->view, "%s", words);
}

void rk_hints_write_step(RkHints *hints) {
  g_return_if_fail(hints->has_step && hints->step.count > 0);
  RkCodeEditor *editor = hints->editor;
  RkFact facts[RK_MAX_LINK_FACTS];
  const int count = rk_link_facts(&hints->step.links[hints->step.count - 1], facts);
  const RkMove move = rk_mastermind_facts_move(RK_MASTERMIND_NOTE, facts, count);
  const RkNotes before = editor->shown.notes;
  const RkNotes found = rk_proof_jot(&hints->step, hints->step.count).known;
  if (rk_game_view_play(editor->view, &move) != RK_OK)
    return;
  for (int i = 0; i < before.n_counts; i++)
    if (!rk_notes_have_count(&editor->shown.notes, before.counts[i]))
      g_array_append_val(hints->forgotten, before.counts[i]);
  g_autofree char *list = rk_word_notes(&found);
  editor->scene.concluded = found;
  rk_game_view_say(editor->view, _("That is in your notes now. What follows next?"));
  rk_game_view_say_unseen(editor->view, list);
  rk_game_view_refresh(editor->view);
}

void rk_hints_give(RkHints *hints) {
  RkCodeEditor *editor = hints->editor;
  if (!hints->has_step) {
    hints->n_asked++;
    rk_hints_ensure(hints);
    return;
  }
  if (!hints->warned && !rk_notes_are_blank(&hints->wrong))
    warn_of_wrong_notes(hints);
  else if (hints->step.count == 0)
    rk_best_guess_offer(editor->view);
  else if (hints->n_given > hints->step.count)
    rk_hints_write_step(hints);
  else if (hints->n_given++ == 0)
    point_at_rows(hints);
  else
    tell_link(hints, hints->n_given - 2);
  rk_game_view_refresh(editor->view);
}
