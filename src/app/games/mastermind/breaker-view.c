#include "app/games/mastermind/breaker-view.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/coach.h"
#include "app/games/mastermind/input.h"
#include "app/games/mastermind/open-row.h"
#include "app/games/mastermind/prompt.h"
#include "model/mastermind/cues.h"

typedef struct {
  GtkWidget *give_up;
} RkBreakerViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(RkBreakerView, rk_breaker_view, RK_TYPE_CODE_VIEW)

static RkBreakerViewPrivate *own(RkGameView *view) {
  return rk_breaker_view_get_instance_private(RK_BREAKER_VIEW(view));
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

static void present(RkGameView *view, const RkCues *cues) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  const RkCue *marked = rk_cues_find(cues, &rk_code_cue_marked);
  gtk_widget_set_sensitive(own(view)->give_up, editor->scene.entry == RK_ENTRY_GUESS);
  rk_game_view_set_can_hint(view, editor->scene.entry == RK_ENTRY_GUESS);
  RK_GAME_VIEW_CLASS(rk_breaker_view_parent_class)->present(view, cues);
  if (marked != NULL)
    rk_prompt_mark(editor, marked->amount);
}

static void give_up(RkGameView *view) {
  rk_game_view_play(view, &(RkMove){.verb = RK_MASTERMIND_GIVE_UP});
}

static void build(RkGameView *view) {
  own(view)->give_up = rk_game_view_add_button(view, _("Give Up"), RK_BUTTON_PLAIN, give_up);
  RK_GAME_VIEW_CLASS(rk_breaker_view_parent_class)->build(view);
}

static void rk_breaker_view_class_init(RkBreakerViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkCodeViewClass *code_class = RK_CODE_VIEW_CLASS(klass);
  view_class->board = &rk_code_board_handlers;
  view_class->build = build;
  view_class->present = present;
  view_class->key = rk_code_input_key;
  view_class->coach = rk_code_coach_fill;
  view_class->coach_chosen = rk_code_coach_chosen;
  view_class->hint = rk_code_coach_hint;
  code_class->arrange = arrange;
  code_class->prompt = rk_prompt_breaker;
  code_class->submit = submit;
}

static void rk_breaker_view_init(RkBreakerView *self) {
}
