#include "app/games/mastermind/pencil.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/note-words.h"
#include "model/mastermind/marking.h"

typedef struct {
  int digit;
  int place; /* or RK_ANY_PLACE */
  bool is_peg;
} Target;

/* FALSE too for a spot that has outlived its piece. */
static gboolean find_target(const RkCodeEditor *editor, int spot, Target *target) {
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  *target = (Target){index, RK_ANY_PLACE, run == RK_CODE_SPOT_PEG};
  if (run == RK_CODE_SPOT_NOTE || run == RK_CODE_SPOT_PEG)
    target->digit = rk_code_cell_split(index, &target->place);
  else if (run != RK_CODE_SPOT_DIGIT)
    return FALSE;
  if (target->is_peg) {
    const int row = target->digit;
    if (row >= editor->shown.n_clues)
      return FALSE;
    target->digit = editor->shown.clues[row].guess.digits[target->place];
  }
  return rk_slots_take(&editor->scene.slots, target->digit) &&
         target->place < editor->shown.rules.size.length;
}

void rk_pencil_toggle(RkCodeEditor *editor) {
  RkCodeScene *scene = &editor->scene;
  int index;
  int place;
  const RkCodeSpot focus = rk_code_spot_split(rk_board_get_focused(editor->board), &index);
  scene->tool_on = !scene->tool_on;
  scene->picked = -1;
  /* A row and its pegs take turns at being buttons, and the grid may go. */
  if (focus == RK_CODE_SPOT_ROW && rk_code_scene_is_marking(scene))
    rk_board_set_focused(editor->board, RK_CODE_SPOT_PEG + rk_code_cell_index(index, 0));
  else if (focus == RK_CODE_SPOT_PEG)
    rk_board_set_focused(editor->board, RK_CODE_SPOT_ROW + rk_code_cell_split(index, &place));
  else if (focus == RK_CODE_SPOT_NOTE && !scene->tool_on)
    rk_board_set_focused(editor->board, RK_CODE_SPOT_SLOT + MAX(scene->slots.cursor, 0));
  rk_code_editor_edited(editor);
}

static const char *next_step(Target target, RkMark mark) {
  if (mark == RK_MARK_RULED_OUT)
    return target.place == RK_ANY_PLACE ? _("Once more marks it as in.")
                                        : _("Once more puts it in this place.");
  if (target.is_peg && target.place == RK_ANY_PLACE)
    return _("Once more marks it as not in this place.");
  return _("Once more clears the mark.");
}

static void say_mark(RkCodeEditor *editor, Target target) {
  const RkNotes *notes = &editor->shown.notes;
  const RkMark mark = rk_notes_mark(notes, target.digit, target.place);
  if (mark == RK_MARK_NONE)
    return;
  g_autofree char *note = rk_word_mark(target.digit, target.place, mark);
  /* Translators: a note like "7 is out", and a sentence like "Once more marks it as in." */
  rk_game_view_say(editor->view, C_("note", "%1$s. %2$s"), note, next_step(target, mark));
}

static gboolean erase_count(RkCodeEditor *editor, int spot) {
  int index;
  const RkNotes *notes = &editor->shown.notes;
  if (rk_code_spot_split(spot, &index) != RK_CODE_SPOT_COUNT || index >= notes->n_counts)
    return FALSE;
  const RkMove move = rk_mastermind_facts_move(RK_MASTERMIND_ERASE, &notes->counts[index], 1);
  if (index == notes->n_counts - 1)
    rk_board_set_focused(editor->board, index > 0 ? spot - 1 : RK_CODE_SPOT_TOOL);
  rk_game_view_play(editor->view, &move);
  return TRUE;
}

gboolean rk_pencil_mark(RkCodeEditor *editor, int spot) {
  const RkMastermind *board = &editor->shown;
  Target target;
  if (!rk_code_scene_takes_notes(&editor->scene))
    return FALSE;
  if (!find_target(editor, spot, &target))
    return erase_count(editor, spot);
  const RkMove move = target.is_peg ? rk_marking_next_for_peg(&board->notes, board->rules.size,
                                                              target.digit, target.place)
                                    : rk_marking_next(&board->notes, target.digit, target.place);
  if (move.verb == RK_MASTERMIND_RULE_OUT || move.verb == RK_MASTERMIND_CERTAIN)
    target.place = RK_ANY_PLACE;
  if (rk_game_view_play(editor->view, &move) == RK_OK)
    say_mark(editor, target);
  return TRUE;
}

gboolean rk_pencil_erase(RkCodeEditor *editor, int spot) {
  const RkNotes *notes = &editor->shown.notes;
  Target target;
  if (!rk_code_scene_takes_notes(&editor->scene))
    return FALSE;
  if (!find_target(editor, spot, &target))
    return erase_count(editor, spot);
  /* A peg loses the note on its place first, and then the one on its digit. */
  if (target.is_peg && rk_notes_mark(notes, target.digit, target.place) == RK_MARK_NONE)
    target.place = RK_ANY_PLACE;
  const RkMark mark = rk_notes_mark(notes, target.digit, target.place);
  if (mark != RK_MARK_NONE) {
    const RkFact fact = rk_mark_fact(target.digit, target.place, mark);
    const RkMove move = rk_mastermind_facts_move(RK_MASTERMIND_ERASE, &fact, 1);
    rk_game_view_play(editor->view, &move);
  }
  return TRUE;
}

void rk_pencil_mark_in_row(RkCodeEditor *editor, int row) {
  const RkPoint *press = rk_board_get_press(editor->board);
  const RkCodeLayout layout = rk_code_editor_layout(editor);
  const int place = press != NULL ? rk_code_layout_place_at(&layout, press->x) : -1;
  if (place >= 0)
    rk_pencil_mark(editor, RK_CODE_SPOT_PEG + rk_code_cell_index(row, place));
  else if (press == NULL && !editor->scene.tool_on)
    rk_pencil_toggle(editor);
}
