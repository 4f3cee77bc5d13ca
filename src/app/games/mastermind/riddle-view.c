#include "app/games/mastermind/riddle-view.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/input.h"
#include "app/games/mastermind/open-row.h"
#include "app/games/mastermind/prompt.h"
#include "app/games/mastermind/score-pad.h"
#include "app/games/mastermind/scorer-prompt.h"
#include "app/games/mastermind/words.h"
#include "model/puzzles/puzzles.h"

G_DECLARE_FINAL_TYPE(RkRiddleView, rk_riddle_view, RK, RIDDLE_VIEW, RkCodeView)

struct _RkRiddleView {
  RkCodeView parent_instance;
};

G_DEFINE_FINAL_TYPE(RkRiddleView, rk_riddle_view, RK_TYPE_CODE_VIEW)

static gboolean has_begun(RkGameView *view) {
  return ((const RkPuzzles *)rk_game_view_get_state(view))->is_riddle;
}

static void arrange(RkCodeEditor *editor, RkChange change) {
  editor->scene.is_puzzle = true;
  /* Until the first row is entered, the draft still holds the puzzle of its seed. */
  if (!has_begun(editor->view))
    editor->shown.n_clues = 0;
  rk_score_pad_arrange_set_up(editor);
}

static void prompt_answers(RkCodeEditor *editor) {
  const RkCodePosition position = rk_mastermind_position(&editor->shown);
  RkCode codes[2];
  if (rk_clues_list(&position, RK_NO_CLUE, codes, G_N_ELEMENTS(codes)) < 2) {
    rk_game_view_say(editor->view, _("Exactly one code fits. Press Play to solve it, or to have it "
                                     "explained."));
    return;
  }
  g_autofree char *one = rk_word_code(codes[0]);
  g_autofree char *other = rk_word_code(codes[1]);
  rk_game_view_say(editor->view,
                   /* Translators: two codes, like "0 1 2 3". */
                   _("Several codes fit so far, such as %1$s and %2$s. Enter the next row."), one,
                   other);
}

static void prompt(RkCodeEditor *editor) {
  if (rk_mastermind_is_over(&editor->shown))
    rk_prompt_finished_set_up(editor);
  else if (editor->scene.entry == RK_ENTRY_SCORE)
    rk_prompt_scorer(editor);
  else if (rk_prompt_row(editor))
    return;
  else if (editor->shown.n_clues > 0)
    prompt_answers(editor);
  else
    rk_game_view_say(editor->view, _("Enter the first row of a riddle, and then its score. The "
                                     "rules button chooses its size."));
}

static void submit(RkCodeEditor *editor) {
  if (editor->scene.entry == RK_ENTRY_SCORE) {
    rk_score_pad_submit(editor);
  } else if (has_begun(editor->view)) {
    rk_open_row_submit(editor, RK_MASTERMIND_GUESS);
  } else {
    const RkMove row =
        rk_mastermind_code_move(RK_MASTERMIND_GUESS, rk_slots_code(&editor->scene.slots));
    if (rk_game_view_play(editor->view, &(RkMove){.verb = RK_MASTERMIND_HIDE}) == RK_OK)
      rk_game_view_play(editor->view, &row);
  }
}

static gboolean on_key(RkGameView *view, const RkKey *key) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  if (editor->scene.drag.active || rk_score_pad_key(editor, key))
    return TRUE;
  if (key->keyval != GDK_KEY_Escape || !rk_score_pad_is_amid_score(editor))
    return rk_code_input_key(view, key);
  editor->typing = (RkScoreTyping){0};
  rk_score_pad_arrange_set_up(editor);
  rk_code_editor_edited(editor);
  return TRUE;
}

static void rk_riddle_view_class_init(RkRiddleViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkCodeViewClass *code_class = RK_CODE_VIEW_CLASS(klass);
  view_class->board = &rk_code_board_handlers;
  view_class->key = on_key;
  code_class->arrange = arrange;
  code_class->prompt = prompt;
  code_class->submit = submit;
  code_class->intercept = rk_score_pad_intercept;
}

static void rk_riddle_view_init(RkRiddleView *self) {
}
