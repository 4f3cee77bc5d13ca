#include "app/games/mastermind/prompt.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/words.h"

gboolean rk_prompt_repeat(RkCodeEditor *editor) {
  const RkCode code = rk_slots_code(&editor->scene.slots);
  const int row = rk_mastermind_find_guess(&editor->shown, code);
  if (editor->scene.entry != RK_ENTRY_GUESS || row < 0 ||
      rk_code_scene_answer_row(&editor->scene) >= 0)
    return FALSE;
  g_autofree char *digits = rk_word_code(code);
  /* Translators: %1$s is a code, like "0 1 2 3", and %2$d the number of a row. */
  rk_game_view_refuse(editor->view, _("%1$s was already tried, as guess %2$d. Change a peg."),
                      digits, row + 1);
  editor->scene.flagged[row] = true;
  rk_code_editor_shake(editor, RK_CODE_SPOT_ROW + row);
  return TRUE;
}

gboolean rk_prompt_row(RkCodeEditor *editor) {
  const RkCodeScene *scene = &editor->scene;
  int missing = 0;
  int placed = 0;
  for (int slot = 0; slot < scene->slots.size.length; slot++) {
    missing += scene->slots.digits[slot] == RK_NO_PEG;
    placed += scene->slots.digits[slot] != RK_NO_PEG && !scene->slots.held[slot];
  }

  if (rk_code_scene_is_marking(scene)) {
    rk_game_view_say(editor->view, _("Choose a digit, a place beside it or a played peg to mark "
                                     "it. The pencil ends marking."));
  } else if (scene->picked >= 0) {
    rk_game_view_say(editor->view, _("Choose a new digit, another slot to swap with, or the same "
                                     "slot to empty it."));
  } else if (missing == 0 && scene->entry == RK_ENTRY_SECRET) {
    rk_game_view_say(editor->view, _("Submit the secret, or press Enter."));
  } else if (missing == 0) {
    g_autofree char *digits = rk_word_code(rk_slots_code(&scene->slots));
    if (!rk_prompt_repeat(editor))
      /* Translators: %s is a code, like "0 1 2 3". */
      rk_game_view_say(editor->view, _("Submit %s, or press Enter."), digits);
  } else if (placed > 0 && scene->entry == RK_ENTRY_SECRET) {
    rk_game_view_say(editor->view,
                     ngettext("Type or click %d more digit to complete your secret.",
                              "Type or click %d more digits to complete your secret.", missing),
                     missing);
  } else if (placed > 0) {
    rk_game_view_say(editor->view,
                     ngettext("%d more digit to go.", "%d more digits to go.", missing), missing);
  } else {
    return FALSE;
  }
  return TRUE;
}

void rk_prompt_finished_set_up(RkCodeEditor *editor) {
  /* Translators: %s is a sentence that says why no game can start from here. */
  rk_game_view_refuse(editor->view, _("%s Undo the last change."),
                      _(rk_mastermind_check_position(&editor->shown)->text));
}

static void prompt_result(RkCodeEditor *editor) {
  const RkMastermind *board = &editor->shown;
  g_autofree char *secret = rk_word_code(board->secret);
  if (board->phase == RK_MASTERMIND_SOLVED)
    rk_game_view_say(editor->view,
                     /* Translators: %1$s is the secret, like "0 1 2 3". */
                     ngettext("You found %1$s in %2$d guess. Review the game, or play again.",
                              "You found %1$s in %2$d guesses. Review the game, or play again.",
                              board->n_clues),
                     secret, board->n_clues);
  else if (board->phase == RK_MASTERMIND_GAVE_UP)
    rk_game_view_say(editor->view, _("The secret was %s. Try another one."), secret);
  else
    rk_game_view_say(editor->view, _("No guesses left. The secret was %s."), secret);
}

void rk_prompt_breaker(RkCodeEditor *editor) {
  const RkMastermind *board = &editor->shown;
  const int length = board->rules.size.length;
  const int left = board->limit - board->n_clues;
  if (rk_mastermind_is_over(board)) {
    prompt_result(editor);
    return;
  }
  if (rk_prompt_row(editor))
    return;
  if (board->n_clues == 0 && board->rules.size.repeats) {
    rk_game_view_say(editor->view,
                     ngettext("Drag, click or type %d digit. Digits may repeat.",
                              "Drag, click or type %d digits. Digits may repeat.", length),
                     length);
  } else if (board->n_clues == 0) {
    rk_game_view_say(editor->view,
                     ngettext("Drag, click or type %d different digit.",
                              "Drag, click or type %d different digits.", length),
                     length);
  } else {
    g_autofree char *score = rk_word_score(board->clues[board->n_clues - 1].score);
    if (board->limit > 0)
      rk_game_view_say(
          editor->view,
          /* Translators: %1$s is like "1 bull, 2 hits, score 12". */
          ngettext("%1$s. You have %2$d guess left.", "%1$s. You have %2$d guesses left.", left),
          score, left);
    else
      /* Translators: %s is like "1 bull, 2 hits, score 12". */
      rk_game_view_say(editor->view, _("%s. Guess again."), score);
  }
}
