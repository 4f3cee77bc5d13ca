#include "app/games/mastermind/score-pad.h"

#include "app/games/mastermind/scorer-prompt.h"
#include "model/mastermind/agreement.h"
#include "model/mastermind/computer-guesses.h"
#include "model/mastermind/refusals.h"

static void open_row(RkCodeScene *scene, int row) {
  const RkMastermind *board = scene->board;
  rk_code_scene_set_entry(scene, RK_ENTRY_SCORE);
  rk_slots_fill(&scene->slots, board->unscored);
  scene->score_row = row;
  scene->has_score = row < board->n_clues;
  scene->score = scene->has_score ? board->clues[row].score : (RkScore){0};
}

int rk_score_pad_due_row(const RkCodeScene *scene) {
  const RkMastermind *board = scene->board;
  if (board->phase == RK_MASTERMIND_AWAITS_SCORE)
    return board->n_clues;
  for (int row = board->n_clues - 1; row >= 0; row--)
    if (scene->flagged[row])
      return row;
  return board->n_clues - 1;
}

void rk_score_pad_flag_slips(RkCodeScene *scene) {
  for (int row = 0; row < scene->board->n_clues; row++)
    scene->flagged[row] |= scene->board->slips[row] != RK_SLIP_NONE;
}

void rk_score_pad_arrange_scene(RkCodeScene *scene) {
  const RkMastermind *board = scene->board;
  const RkCodePosition position = rk_mastermind_position(board);
  scene->scores_by_hand = true;
  rk_code_scene_set_entry(scene, RK_ENTRY_NONE);
  scene->has_score = board->n_clues > 0;
  if (scene->has_score)
    scene->score = board->clues[board->n_clues - 1].score;
  rk_score_pad_flag_slips(scene);
  if (board->phase == RK_MASTERMIND_AWAITS_CORRECTION)
    rk_clues_find_suspects(&position, scene->flagged);
  if (board->phase == RK_MASTERMIND_AWAITS_SCORE || board->phase == RK_MASTERMIND_AWAITS_CORRECTION)
    open_row(scene, rk_score_pad_due_row(scene));
}

void rk_score_pad_arrange(RkCodeEditor *editor) {
  rk_score_pad_arrange_scene(&editor->scene);
  if (editor->scene.entry == RK_ENTRY_SCORE)
    rk_code_editor_show_row(editor, editor->scene.score_row);
  if (!rk_mastermind_is_over(&editor->shown))
    rk_board_set_focused(editor->board, RK_CODE_SPOT_BULLS);
}

void rk_score_pad_open(RkCodeEditor *editor, int row) {
  g_return_if_fail(row >= 0 && row <= editor->shown.n_clues);
  open_row(&editor->scene, row);
  editor->typing = (RkScoreTyping){0};
  rk_code_editor_show_row(editor, row);
  rk_code_editor_edited(editor);
}

static gboolean is_within_word(const char *typed) {
  const size_t length = strlen(typed);
  return length >= 2 && g_ascii_isalpha(typed[length - 1]) && g_ascii_isalpha(typed[length - 2]);
}

static gunichar score_character(const RkKey *key, const RkScoreTyping *typing, int n_places) {
  const gboolean has_signs = rk_score_typing_has_signs(typing);
  const gunichar own = gdk_keyval_to_unicode(key->keyval);
  /* A key of the top row is its digit, as AZERTY needs, unless its own character makes more sense:
   * the ( of "(1,2)", or the é of "placé". */
  if (key->digit != RK_NO_DIGIT) {
    const gboolean is_sign = own > 0 && own < 0x80 && strchr("+-/()=", (int)own) != NULL &&
                             (has_signs || key->digit > n_places);
    const gboolean is_letter = g_unichar_isalpha(own) && is_within_word(typing->text);
    return is_sign || is_letter ? own : (gunichar)('0' + key->digit);
  }
  if (own == ' ')
    return typing->text[0] != '\0' ? own : 0;
  const gboolean is_command = (key->letter == 's' || key->letter == 'e') && !has_signs;
  return g_unichar_isgraph(own) && !is_command ? own : 0;
}

/* Only a score that fits the pad is shown, so that Submit never takes an earlier one. */
static void show_typing(RkCodeEditor *editor) {
  RkCodeScene *scene = &editor->scene;
  const RkScoreReading reading = rk_score_read(rk_span(editor->typing.text));
  const int length = editor->shown.rules.size.length;
  scene->has_score =
      reading.refusal == RK_OK && reading.score.bulls <= length && reading.score.hits <= length;
  scene->score = scene->has_score ? reading.score : (RkScore){0};
  if (editor->typing.text[0] == '\0')
    open_row(scene, scene->score_row);
  rk_code_editor_show_row(editor, scene->score_row);
  rk_code_editor_edited(editor);
}

static gboolean type_score(RkCodeEditor *editor, const RkKey *key) {
  RkScoreTyping *typing = &editor->typing;
  const RkScoreTyping typed = *typing;
  const gboolean has_begun = typed.text[0] != '\0';
  const gunichar character = score_character(key, typing, editor->shown.rules.size.length);
  if (character != 0) {
    /* Enter and Space will follow, and have to reach the board. */
    if (rk_board_get_focused(editor->board) == RK_NO_SPOT)
      rk_game_view_focus(editor->view);
    rk_score_typing_add(typing, character, editor->shown.rules.size.length);
    show_typing(editor);
  } else if (has_begun && key->keyval == GDK_KEY_BackSpace) {
    rk_score_typing_erase_last(typing);
    show_typing(editor);
  } else if (has_begun && key->keyval == GDK_KEY_Return && !editor->scene.has_score) {
    *typing = (RkScoreTyping){0};
    show_typing(editor);
    rk_prompt_refused_score(editor, typed.text);
  } else {
    /* Once the focus moves on, Space chooses a piece again. */
    if (key->keyval == GDK_KEY_Tab || key->keyval == GDK_KEY_ISO_Left_Tab ||
        (key->keyval >= GDK_KEY_Home && key->keyval <= GDK_KEY_Down))
      *typing = (RkScoreTyping){0};
    return FALSE;
  }
  return TRUE;
}

static void choose_score(RkCodeEditor *editor, RkCodeSpot run, int number) {
  RkScore *score = &editor->scene.score;
  int *chosen = run == RK_CODE_SPOT_BULLS ? &score->bulls : &score->hits;
  int *other = run == RK_CODE_SPOT_BULLS ? &score->hits : &score->bulls;
  *chosen = number;
  *other = MIN(*other, editor->shown.rules.size.length - number);
  editor->scene.has_score = true;
  editor->typing = (RkScoreTyping){0};
  rk_code_editor_show_row(editor, editor->scene.score_row);
  rk_code_editor_edited(editor);
}

void rk_score_pad_click(RkCodeEditor *editor, int spot) {
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  if (run == RK_CODE_SPOT_BULLS || run == RK_CODE_SPOT_HITS)
    choose_score(editor, run, index);
  else if (run == RK_CODE_SPOT_ROW)
    rk_score_pad_open(editor, index);
}

gboolean rk_score_pad_key(RkCodeEditor *editor, const RkKey *key) {
  const RkCodeScene *scene = &editor->scene;
  if (scene->entry != RK_ENTRY_SCORE || scene->drag.active)
    return FALSE;
  if (type_score(editor, key))
    return TRUE;
  const bool is_new = scene->score_row == editor->shown.n_clues ||
                      !rk_score_equal(scene->score, editor->shown.clues[scene->score_row].score);
  if (key->keyval != GDK_KEY_Return || !scene->has_score || !is_new)
    return FALSE;
  rk_code_editor_submit(editor);
  return TRUE;
}

void rk_score_pad_submit(RkCodeEditor *editor) {
  const RkCodeScene *scene = &editor->scene;
  const RkMove move = rk_computer_guesses_score_move(scene->board, scene->score_row, scene->score);
  if (rk_game_view_play(editor->view, &move) == &rk_refused_impossible_score) {
    rk_prompt_impossible_score(editor, scene->score);
    editor->typing = (RkScoreTyping){0};
  }
}

void rk_score_pad_arrange_set_up(RkCodeEditor *editor) {
  editor->scene.scores_by_hand = true;
  if (editor->shown.phase == RK_MASTERMIND_AWAITS_GUESS)
    rk_code_scene_set_entry(&editor->scene, RK_ENTRY_GUESS);
  else
    rk_score_pad_arrange(editor);
}

gboolean rk_score_pad_intercept(RkCodeEditor *editor, int spot) {
  int index;
  const bool is_scored_by_hand =
      rk_code_spot_split(spot, &index) == RK_CODE_SPOT_ROW && editor->shown.secret.length == 0;
  if (editor->scene.entry != RK_ENTRY_SCORE &&
      !(is_scored_by_hand && editor->scene.entry == RK_ENTRY_GUESS))
    return FALSE;
  rk_score_pad_click(editor, spot);
  return TRUE;
}

gboolean rk_score_pad_is_amid_score(const RkCodeEditor *editor) {
  const RkCodeScene *scene = &editor->scene;
  return scene->entry == RK_ENTRY_SCORE &&
         (editor->typing.text[0] != '\0' || editor->shown.phase == RK_MASTERMIND_AWAITS_GUESS ||
          scene->score_row != rk_score_pad_due_row(scene));
}
