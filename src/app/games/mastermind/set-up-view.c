#include "app/games/mastermind/set-up-view.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/input.h"
#include "app/games/mastermind/open-row.h"
#include "app/games/mastermind/prompt.h"
#include "app/games/mastermind/score-pad.h"
#include "app/games/mastermind/scorer-prompt.h"
#include "model/mastermind/computer-guesses.h"
#include "model/mastermind/refusals.h"

G_DECLARE_FINAL_TYPE(RkCodeSetUpView, rk_code_set_up_view, RK, CODE_SET_UP_VIEW, RkCodeView)

struct _RkCodeSetUpView {
  RkCodeView parent_instance;
  GtkWidget *rows_button;
};

G_DEFINE_FINAL_TYPE(RkCodeSetUpView, rk_code_set_up_view, RK_TYPE_CODE_VIEW)

static RkCode chosen_secret(const RkMastermind *board) {
  return board->secret_is_set_up ? board->secret : (RkCode){0};
}

/* Why the secret is not ready for rows to be added, or RK_OK. */
static RkRefusal check_secret(const RkMastermind *board) {
  if (board->phase == RK_MASTERMIND_AWAITS_SECRET)
    return &rk_refused_rows_need_secret;
  return rk_mastermind_secret_is_unfinished(board) ? &rk_refused_unfinished_secret : RK_OK;
}

static void show_secret(RkCodeScene *scene) {
  rk_code_scene_set_entry(scene, RK_ENTRY_SECRET);
  /* Pegs that already spell it stay in their slots, with any gaps between them. */
  if (!rk_code_equal(rk_slots_code(&scene->slots), chosen_secret(scene->board)))
    rk_slots_fill(&scene->slots, chosen_secret(scene->board));
}

static void show_rows(RkCodeEditor *editor) {
  if (editor->scene.scores_by_hand)
    rk_score_pad_arrange_set_up(editor);
  else
    rk_code_scene_set_entry(&editor->scene, editor->shown.phase == RK_MASTERMIND_AWAITS_GUESS
                                                ? RK_ENTRY_GUESS
                                                : RK_ENTRY_NONE);
}

static void arrange(RkCodeEditor *editor, RkChange change) {
  RkCodeScene *scene = &editor->scene;
  scene->scores_by_hand = rk_game_view_get_record(editor->view)->game == &rk_computer_guesses_game;
  if (change == RK_CHANGE_LOADED || scene->entry == RK_ENTRY_SECRET ||
      check_secret(scene->board) != RK_OK)
    show_secret(scene);
  else
    show_rows(editor);
}

static void finish_switch(RkCodeEditor *editor) {
  const RkCodeScene *scene = &editor->scene;
  if (rk_code_scene_takes_pegs(scene))
    rk_board_set_focused(editor->board, RK_CODE_SPOT_SLOT + MAX(scene->slots.cursor, 0));
  else if (scene->entry == RK_ENTRY_NONE)
    rk_board_set_focused(editor->board, RK_CODE_SPOT_SECRET);
  editor->typing = (RkScoreTyping){0};
  rk_code_editor_edited(editor);
  rk_game_view_focus(editor->view);
}

static void go_to_secret(RkCodeEditor *editor) {
  show_secret(&editor->scene);
  finish_switch(editor);
}

static void go_to_rows(RkGameView *view) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  const RkRefusal refusal = check_secret(&editor->shown);
  if (refusal != RK_OK) {
    rk_game_view_refuse(view, "%s", _(refusal->text));
    return;
  }
  rk_code_editor_show_row(editor, editor->shown.n_clues);
  show_rows(editor);
  finish_switch(editor);
}

/* Each peg of the secret is a move, so that Play always starts from what the board shows. */
static void state_secret(RkCodeEditor *editor) {
  const RkCode pegs = rk_slots_code(&editor->scene.slots);
  const RkMove move = rk_mastermind_code_move(RK_MASTERMIND_HIDE, pegs);
  if (editor->scene.entry != RK_ENTRY_SECRET || rk_code_equal(pegs, chosen_secret(&editor->shown)))
    return;
  const RkRefusal refusal = rk_game_view_play(editor->view, &move);
  /* The slots may stay empty on the way to another secret. */
  if (refusal != RK_OK && pegs.length > 0)
    show_secret(&editor->scene);
  /* The rows were played again under the new secret, and one of them was refused. */
  if (refusal == &rk_refused_position_over)
    rk_game_view_refuse(editor->view, "%s", _(rk_refused_row_is_secret.text));
  else if (refusal == &rk_refused_not_now)
    rk_game_view_refuse(editor->view, "%s", _(rk_refused_rows_need_secret.text));
}

static const char *ask_for_secret(const RkCodeScene *scene) {
  if (scene->board->secret_is_set_up)
    return _("The secret is set. Add any rows already played, or press Play.");
  if (scene->scores_by_hand)
    return _("Drag, click or type your secret, or add rows and score them yourself.");
  if (scene->board->phase == RK_MASTERMIND_AWAITS_SECRET)
    return _("Drag, click or type the secret. Then add any rows already played.");
  return _("Drag, click or type a secret, or leave it to chance and add rows.");
}

static void prompt(RkCodeEditor *editor) {
  const RkCodeScene *scene = &editor->scene;
  const bool at_secret = scene->entry == RK_ENTRY_SECRET;
  const bool secret_rests = at_secret && rk_slots_is_full(&scene->slots) && scene->picked < 0;
  gtk_widget_set_visible(RK_CODE_SET_UP_VIEW(editor->view)->rows_button, at_secret);
  gtk_widget_set_visible(editor->submit, !at_secret);
  rk_score_pad_flag_slips(&editor->scene);
  if (rk_mastermind_is_over(scene->board))
    rk_prompt_finished_set_up(editor);
  else if (scene->entry == RK_ENTRY_SCORE)
    rk_prompt_scorer(editor);
  else if (!secret_rests && rk_prompt_row(editor))
    return;
  else if (at_secret)
    rk_prompt_after_slips(editor, ask_for_secret(scene));
  else
    rk_game_view_say(
        editor->view,
        _("Enter a row already played, choose the secret to change it, or press Play."));
}

static void submit(RkCodeEditor *editor) {
  if (editor->scene.entry == RK_ENTRY_SCORE)
    rk_score_pad_submit(editor);
  else
    rk_open_row_submit(editor, RK_MASTERMIND_GUESS);
}

static gboolean intercept(RkCodeEditor *editor, int spot) {
  if (spot == RK_CODE_SPOT_SECRET)
    go_to_secret(editor);
  else if (spot == RK_CODE_SPOT_NEXT_ROW)
    go_to_rows(editor->view);
  else
    return rk_score_pad_intercept(editor, spot);
  return TRUE;
}

static gboolean on_key(RkGameView *view, const RkKey *key) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  const gboolean at_secret = editor->scene.entry == RK_ENTRY_SECRET;
  int index;
  const RkCodeSpot focus = rk_code_spot_split(rk_board_get_focused(editor->board), &index);
  const gboolean leaves_secret =
      at_secret && key->keyval == GDK_KEY_Return &&
      (focus == RK_CODE_SPOT_SLOT || rk_slots_is_full(&editor->scene.slots));
  if (editor->scene.drag.active || rk_score_pad_key(editor, key))
    return TRUE;
  if (leaves_secret || (key->keyval == GDK_KEY_Escape && rk_score_pad_is_amid_score(editor)))
    go_to_rows(view);
  else if (key->letter == 's')
    go_to_secret(editor);
  else
    return rk_code_input_key(view, key);
  return TRUE;
}

static void build(RkGameView *view) {
  /* Translators: a button in Set Up, which goes on from the secret to the guesses. */
  RK_CODE_SET_UP_VIEW(view)->rows_button =
      rk_game_view_add_button(view, _("Add Rows"), RK_BUTTON_PLAIN, go_to_rows);
  RK_GAME_VIEW_CLASS(rk_code_set_up_view_parent_class)->build(view);
}

static void rk_code_set_up_view_class_init(RkCodeSetUpViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkCodeViewClass *code_class = RK_CODE_VIEW_CLASS(klass);
  view_class->board = &rk_code_board_handlers;
  view_class->build = build;
  view_class->key = on_key;
  code_class->arrange = arrange;
  code_class->prompt = prompt;
  code_class->submit = submit;
  code_class->intercept = intercept;
  code_class->edited = state_secret;
}

static void rk_code_set_up_view_init(RkCodeSetUpView *self) {
}
