#include "app/games/mastermind/breaker-view.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/best-guess.h"
#include "app/games/mastermind/check-notes.h"
#include "app/games/mastermind/coach.h"
#include "app/games/mastermind/input.h"
#include "app/games/mastermind/open-row.h"
#include "app/games/mastermind/prompt.h"

typedef struct {
  GtkWidget *check_notes;
  GtkWidget *give_up;
  RkHints hints;
} RkBreakerViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(RkBreakerView, rk_breaker_view, RK_TYPE_CODE_VIEW)

static RkBreakerViewPrivate *own(RkGameView *view) {
  return rk_breaker_view_get_instance_private(RK_BREAKER_VIEW(view));
}

RkHints *rk_breaker_view_get_hints(RkGameView *view) {
  return &own(view)->hints;
}

void rk_breaker_view_set_give_up_label(RkGameView *view, const char *label) {
  gtk_button_set_label(GTK_BUTTON(own(view)->give_up), label != NULL ? label : _("Give Up"));
}

void rk_breaker_arrange_scene(RkCodeScene *scene) {
  const bool awaits_secret = scene->board->phase == RK_MASTERMIND_AWAITS_SECRET;
  if (rk_mastermind_is_over(scene->board))
    rk_code_scene_set_entry(scene, RK_ENTRY_NONE);
  else
    rk_code_scene_set_entry(scene, awaits_secret ? RK_ENTRY_SECRET : RK_ENTRY_GUESS);
  scene->tool = awaits_secret ? RK_TOOL_EYE : RK_TOOL_PENCIL;
}

static void arrange(RkCodeEditor *editor, RkChange change) {
  rk_breaker_arrange_scene(&editor->scene);
}

static void submit(RkCodeEditor *editor) {
  const bool is_secret = editor->scene.entry == RK_ENTRY_SECRET;
  rk_open_row_submit(editor, is_secret ? RK_MASTERMIND_SECRET : RK_MASTERMIND_GUESS);
}

static void update(RkGameView *view, RkChange change) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  const int n_clues = editor->shown.n_clues;
  RK_GAME_VIEW_CLASS(rk_breaker_view_parent_class)->update(view, change);
  rk_hints_update(&own(view)->hints, editor, change, editor->shown.n_clues != n_clues);
}

static void present(RkGameView *view, const RkCues *cues) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  gtk_widget_set_visible(own(view)->check_notes, rk_check_notes_is_possible(editor));
  gtk_widget_set_sensitive(own(view)->give_up, editor->scene.entry == RK_ENTRY_GUESS);
  rk_game_view_set_can_hint(view, editor->scene.entry == RK_ENTRY_GUESS);
  RK_GAME_VIEW_CLASS(rk_breaker_view_parent_class)->present(view, cues);
}

static gboolean on_key(RkGameView *view, const RkKey *key) {
  const RkCodeScene *scene = &rk_code_view_get_editor(view)->scene;
  const gboolean is_asking = rk_game_view_is_live(view) && rk_code_scene_takes_notes(scene);
  if (is_asking && key->letter == 'c') {
    rk_check_notes(view);
  } else if (is_asking && key->letter == 'g' && !scene->is_puzzle) {
    rk_game_view_end_suspense(view);
    rk_session_mark_assisted(rk_game_view_get_session(view));
    rk_best_guess_offer(view);
  } else {
    return rk_code_input_key(view, key);
  }
  return TRUE;
}

/* The buttons stay while the key pegs drop, though the game may be over. */
static gboolean is_still_on(RkGameView *view) {
  rk_game_view_end_suspense(view);
  return !rk_mastermind_is_over(rk_game_view_get_state(view));
}

static void hint(RkGameView *view) {
  if (is_still_on(view))
    rk_hints_give(&own(view)->hints);
}

static void give_up(RkGameView *view) {
  if (is_still_on(view))
    rk_game_view_play(view, &(RkMove){.verb = RK_MASTERMIND_GIVE_UP});
}

static void build(RkGameView *view) {
  own(view)->check_notes = rk_check_notes_add_button(view);
  own(view)->give_up = rk_game_view_add_button(view, _("Give Up"), RK_BUTTON_PLAIN, give_up);
  RK_GAME_VIEW_CLASS(rk_breaker_view_parent_class)->build(view);
}

static void dispose(GObject *object) {
  rk_hints_clear(&own(RK_GAME_VIEW(object))->hints);
  G_OBJECT_CLASS(rk_breaker_view_parent_class)->dispose(object);
}

static void rk_breaker_view_class_init(RkBreakerViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkCodeViewClass *code_class = RK_CODE_VIEW_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = dispose;
  view_class->board = &rk_code_board_handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->present = present;
  view_class->key = on_key;
  view_class->coach = rk_code_coach_fill;
  view_class->coach_chosen = rk_code_coach_chosen;
  view_class->hint = hint;
  code_class->arrange = arrange;
  code_class->prompt = rk_prompt_breaker;
  code_class->submit = submit;
}

static void rk_breaker_view_init(RkBreakerView *self) {
}
