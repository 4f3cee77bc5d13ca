#include "app/games/mastermind/check-notes.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/common/system/work.h"
#include "app/common/widgets/shrinking-button.h"
#include "app/games/mastermind/note-words.h"

typedef struct {
  RkKnowledge knowledge;
  RkNotes notes;
  RkNoteCheck check;
} Job;

gboolean rk_check_notes_is_possible(const RkCodeEditor *editor) {
  return rk_code_scene_takes_notes(&editor->scene) && !rk_notes_are_blank(&editor->shown.notes);
}

static void run(RkWork *work, gpointer data) {
  Job *job = data;
  const RkCodePosition position = rk_knowledge_position(&job->knowledge);
  job->check = rk_notes_check(&job->notes, &position);
}

/* The board shows which they are, so only screen readers are told. */
static void name_findings(RkGameView *view, const RkNoteCheck *check) {
  g_autofree char *wrong = rk_word_notes(&check->wrong);
  g_autofree char *unproved = rk_word_notes(&check->unproved);
  g_autoptr(GString) text = g_string_new(NULL);
  if (check->n_wrong > 0)
    /* Translators: %s is a list of notes, like "7 is in, 3 is out". */
    rk_add_sentence(text, _("Wrong: %s."), wrong);
  if (check->n_unproved > 0)
    /* Translators: %s is a list of notes, like "7 is in, 3 is out". */
    rk_add_sentence(text, _("Not following yet: %s."), unproved);
  rk_game_view_say_unseen(view, text->str);
}

static void say_findings(RkGameView *view, const RkNoteCheck *check) {
  g_autofree char *wrong = rk_word_wrong_notes(check->n_wrong);
  g_autofree char *unproved = g_strdup_printf(
      /* Translators: they may be true, but the clues do not prove it. They are marked with "?". */
      ngettext("%d note does not follow yet (?).", "%d notes do not follow yet (?).",
               check->n_unproved),
      check->n_unproved);
  if (check->n_wrong > 0 && check->n_unproved > 0)
    rk_game_view_say(view, "%s %s", wrong, unproved);
  else if (check->n_wrong > 0)
    rk_game_view_say(view, "%s", wrong);
  else
    rk_game_view_say(view, "%s %s", _("No note is wrong."), unproved);
  name_findings(view, check);
}

static void on_checked(gpointer view, gpointer data) {
  const RkNoteCheck *check = &((const Job *)data)->check;
  rk_code_view_get_editor(view)->scene.check = *check;
  if (check->n_wrong + check->n_unproved > 0)
    say_findings(view, check);
  else
    rk_game_view_say(view, _("All your notes follow from the rows."));
  rk_game_view_refresh(view);
}

void rk_check_notes(RkGameView *view) {
  static const RkWorkType type = {run, NULL, on_checked, g_free};
  const RkCodeEditor *editor = rk_code_view_get_editor(view);
  rk_game_view_end_suspense(view);
  if (!rk_check_notes_is_possible(editor)) {
    rk_game_view_refuse(view, _("There are no notes to check. Take some with the pencil."));
    return;
  }
  Job *job = g_new0(Job, 1);
  rk_knowledge_init(&job->knowledge, &editor->shown);
  job->notes = editor->shown.notes;
  rk_session_mark_assisted(rk_game_view_get_session(view));
  rk_game_view_say(view, _("Checking your notes…"));
  rk_work_start(&type, view, job, rk_game_view_get_cancellable(view));
}

GtkWidget *rk_check_notes_add_button(RkGameView *view) {
  GtkWidget *button =
      rk_game_view_add_button(view, _("Check My Notes"), RK_BUTTON_PLAIN, rk_check_notes);
  /* First, so that Hint stays under the pointer when a hint writes the first note. */
  gtk_widget_insert_after(button, gtk_widget_get_parent(button), NULL);
  gtk_widget_set_tooltip_text(button, _("Check your notes against the rows"));
  rk_button_shrink_to_icon(button, "object-select-symbolic");
  return button;
}
