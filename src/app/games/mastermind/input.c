#include "app/games/mastermind/input.h"

#include <glib/gi18n.h>

#include "app/common/widgets/toast.h"
#include "app/games/mastermind/open-row.h"
#include "app/games/mastermind/pencil.h"
#include "app/games/mastermind/words.h"

static gboolean intercepted(RkCodeEditor *editor, int spot) {
  const RkCodeViewClass *klass = RK_CODE_VIEW_GET_CLASS(editor->view);
  return klass->intercept != NULL && klass->intercept(editor, spot);
}

static gboolean can_edit(const RkCodeEditor *editor) {
  return rk_game_view_is_live(editor->view) && rk_code_scene_takes_pegs(&editor->scene);
}

static void turn_page(RkCodeEditor *editor, int direction) {
  rk_code_editor_scroll_by(editor, direction * MAX(1, rk_code_editor_layout(editor).rows - 2),
                           TRUE);
}

static void copy_tape(RkCodeEditor *editor) {
  g_autofree char *tape = RK_GAME_VIEW_GET_CLASS(editor->view)->copy_text(editor->view);
  if (tape[0] != '\0')
    rk_toast_copied(GTK_WIDGET(editor->view), tape, _("Paper tape copied"));
  else
    rk_toast(GTK_WIDGET(editor->view), _("The tape is blank until a guess is scored"));
}

static void copy_row(RkCodeEditor *editor, int row) {
  rk_open_row_fill(editor, editor->shown.clues[row].guess, row);
  rk_code_editor_edited(editor);
  editor->scene.flagged[row] = false;
  editor->shake = (RkMotion){0};
  rk_game_view_say(editor->view,
                   editor->scene.is_puzzle ? _("Row %d is copied. Choose a peg to change.")
                                           : _("Guess %d is copied. Choose a peg to change."),
                   row + 1);
}

static gboolean is_note(RkCodeSpot run) {
  return run == RK_CODE_SPOT_NOTE || run == RK_CODE_SPOT_PEG || run == RK_CODE_SPOT_COUNT;
}

static void edit(RkCodeEditor *editor, RkCodeSpot run, int index) {
  const bool marks = rk_code_scene_is_marking(&editor->scene);
  if ((marks || is_note(run)) && rk_pencil_mark(editor, (int)run + index))
    return;
  if (run == RK_CODE_SPOT_DIGIT)
    rk_open_row_type(editor, index);
  else if (run == RK_CODE_SPOT_SLOT && marks)
    rk_open_row_toggle_hold(editor, index);
  else if (run == RK_CODE_SPOT_SLOT)
    rk_open_row_choose(editor, index);
  else if (run == RK_CODE_SPOT_ERASE)
    rk_open_row_backspace(editor);
  else if (run == RK_CODE_SPOT_TOOL && editor->scene.tool != RK_TOOL_NONE)
    rk_pencil_toggle(editor);
  else if (run == RK_CODE_SPOT_ROW && editor->scene.entry == RK_ENTRY_GUESS && !marks)
    copy_row(editor, index);
}

/* A spot can outlive its piece by a frame. */
static gboolean is_stale(const RkCodeEditor *editor, RkCodeSpot run, int index) {
  return (run == RK_CODE_SPOT_ROW && index >= editor->shown.n_clues) ||
         (run == RK_CODE_SPOT_SLOT && index >= editor->shown.rules.size.length);
}

static void on_activate(gpointer owner, int spot) {
  RkCodeEditor *editor = rk_code_view_get_editor(owner);
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  rk_game_view_end_suspense(editor->view);
  if (run == RK_CODE_SPOT_UP || run == RK_CODE_SPOT_DOWN)
    turn_page(editor, run == RK_CODE_SPOT_UP ? -1 : 1);
  else if (run == RK_CODE_SPOT_TAPE)
    copy_tape(editor);
  else if (rk_game_view_is_live(editor->view) && !is_stale(editor, run, index) &&
           !intercepted(editor, spot) && can_edit(editor))
    edit(editor, run, index);
}

static void on_secondary(gpointer owner, int spot) {
  RkCodeEditor *editor = rk_code_view_get_editor(owner);
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  rk_game_view_end_suspense(editor->view);
  if (!can_edit(editor) || editor->scene.tool != RK_TOOL_PENCIL)
    return;
  if (run == RK_CODE_SPOT_ROW)
    rk_pencil_mark_in_row(editor, index);
  else if (run == RK_CODE_SPOT_SLOT)
    rk_open_row_toggle_hold(editor, index);
  else
    rk_pencil_mark(editor, spot);
}

static void on_focused(gpointer owner, int spot) {
  RkCodeEditor *editor = rk_code_view_get_editor(owner);
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  int place;
  if (run == RK_CODE_SPOT_ROW || run == RK_CODE_SPOT_PEG)
    rk_code_editor_show_row(editor,
                            run == RK_CODE_SPOT_ROW ? index : rk_code_cell_split(index, &place));
  if (run == RK_CODE_SPOT_SLOT && editor->scene.entry != RK_ENTRY_SECRET)
    rk_code_editor_show_row(editor, editor->shown.n_clues);
  /* The cursor follows the arrow keys, so that a digit goes where the eye is. */
  if (run == RK_CODE_SPOT_SLOT && editor->arrowed)
    editor->scene.slots.cursor = index;
  editor->arrowed = FALSE;
}

/* The focus stops at the ends of the open row. */
static gboolean on_arrow(gpointer owner, int spot, GtkDirectionType direction) {
  const int last = rk_code_view_get_editor(owner)->shown.rules.size.length - 1;
  return (spot == RK_CODE_SPOT_SLOT && direction == GTK_DIR_LEFT) ||
         (spot == RK_CODE_SPOT_SLOT + last && direction == GTK_DIR_RIGHT);
}

/* The peg under a press, or RK_NO_PEG. */
static int peg_at(const RkCodeEditor *editor, RkCodeSpot run, int index, double x) {
  const RkCodeLayout layout = rk_code_editor_layout(editor);
  const int place = rk_code_layout_place_at(&layout, x);
  if (!can_edit(editor) || is_stale(editor, run, index))
    return RK_NO_PEG;
  if (run == RK_CODE_SPOT_DIGIT)
    return index;
  if (run == RK_CODE_SPOT_SLOT)
    return editor->scene.slots.digits[index];
  if (run == RK_CODE_SPOT_ROW && place >= 0 && !rk_code_scene_is_marking(&editor->scene))
    return editor->shown.clues[index].guess.digits[place];
  return RK_NO_PEG;
}

static gboolean on_drag_begin(gpointer owner, int spot, double x, double y) {
  RkCodeEditor *editor = rk_code_view_get_editor(owner);
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  rk_game_view_end_suspense(editor->view);
  if ((run == RK_CODE_SPOT_DIGIT || run == RK_CODE_SPOT_SLOT) && rk_game_view_is_live(editor->view))
    intercepted(editor, spot);

  const int digit = peg_at(editor, run, index, x);
  if (digit != RK_NO_PEG) {
    editor->scene.drag = (RkPegDrag){true, digit, run == RK_CODE_SPOT_SLOT ? index : -1, {x, y}};
    if (run != RK_CODE_SPOT_SLOT)
      rk_code_editor_show_row(editor, editor->shown.n_clues);
    return TRUE;
  }
  const RkCodeLayout layout = rk_code_editor_layout(editor);
  editor->pans = layout.most_back > 0 && !rk_rect_contains(layout.tray, x, y);
  editor->pan_y = y;
  return editor->pans;
}

static void on_scroll(gpointer owner, double dy) {
  RkCodeEditor *editor = rk_code_view_get_editor(owner);
  rk_code_editor_scroll_by(editor, dy / rk_code_editor_layout(editor).row_height, FALSE);
}

static void on_drag_move(gpointer owner, double x, double y) {
  RkCodeEditor *editor = rk_code_view_get_editor(owner);
  if (editor->pans)
    on_scroll(owner, editor->pan_y - y);
  editor->pan_y = y;
  editor->scene.drag.at = (RkPoint){x, y};
  rk_board_redraw(editor->board);
}

static void on_drag_end(gpointer owner, double x, double y, gboolean cancelled) {
  RkCodeEditor *editor = rk_code_view_get_editor(owner);
  if (!cancelled)
    editor->scene.drag.at = (RkPoint){x, y};
  if (editor->scene.drag.active)
    rk_open_row_drop(editor, cancelled);
  else
    rk_code_editor_scroll_by(editor, 0, TRUE);
  editor->pans = FALSE;
}

static gboolean press_enter(RkCodeEditor *editor, RkCodeSpot focus) {
  if (rk_slots_is_full(&editor->scene.slots))
    rk_code_editor_submit(editor);
  else if (focus == RK_CODE_SPOT_SLOT)
    rk_game_view_refuse(editor->view, _("Fill every slot before you submit."));
  else
    return FALSE;
  return TRUE;
}

static gboolean edit_by_key(RkCodeEditor *editor, const RkKey *key) {
  RkCodeScene *scene = &editor->scene;
  int index;
  const RkCodeSpot focus = rk_code_spot_split(rk_board_get_focused(editor->board), &index);
  const int slot = focus == RK_CODE_SPOT_SLOT ? index : scene->slots.cursor;
  if (key->keyval == GDK_KEY_Return)
    return !is_note(focus) && press_enter(editor, focus);
  if (key->keyval == GDK_KEY_Delete && is_note(focus))
    return rk_pencil_erase(editor, (int)focus + index);

  if (key->keyval == GDK_KEY_BackSpace || (key->keyval == GDK_KEY_Delete && slot < 0)) {
    rk_open_row_backspace(editor);
  } else if (key->keyval == GDK_KEY_Delete) {
    rk_open_row_remove(editor, slot);
  } else if ((key->letter == 'm' && scene->tool == RK_TOOL_PENCIL) ||
             (key->keyval == GDK_KEY_Escape && scene->tool_on)) {
    rk_pencil_toggle(editor);
  } else if (key->letter == 'l' && scene->tool == RK_TOOL_PENCIL && slot >= 0) {
    rk_open_row_toggle_hold(editor, slot);
  } else if (key->keyval == GDK_KEY_Escape && scene->picked >= 0) {
    scene->picked = -1;
    rk_code_editor_edited(editor);
  } else {
    return FALSE;
  }
  return TRUE;
}

gboolean rk_code_input_key(RkGameView *view, const RkKey *key) {
  RkCodeEditor *editor = rk_code_view_get_editor(view);
  editor->arrowed = key->keyval >= GDK_KEY_Left && key->keyval <= GDK_KEY_Down;
  if (editor->scene.drag.active)
    return TRUE;
  rk_game_view_end_suspense(view);
  if (key->keyval == GDK_KEY_Page_Up || key->keyval == GDK_KEY_Page_Down) {
    turn_page(editor, key->keyval == GDK_KEY_Page_Up ? -1 : 1);
    return TRUE;
  }
  if (key->digit != RK_NO_DIGIT) {
    /* Enter will follow, and has to reach the board. */
    if (rk_game_view_is_live(view) && rk_board_get_focused(editor->board) == RK_NO_SPOT)
      rk_game_view_focus(view);
    on_activate(view, RK_CODE_SPOT_DIGIT + key->digit);
    return TRUE;
  }
  return can_edit(editor) && edit_by_key(editor, key);
}

static void compose(gpointer owner, RkCanvas *canvas) {
  rk_code_editor_compose(rk_code_view_get_editor(owner), canvas);
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  rk_word_describe_spot(&rk_code_view_get_editor(owner)->scene, spot, state);
}

const RkBoardHandlers rk_code_board_handlers = {
    .compose = compose,
    .describe = describe,
    .activate = on_activate,
    .secondary = on_secondary,
    .focused = on_focused,
    .arrow = on_arrow,
    .drag_begin = on_drag_begin,
    .drag_move = on_drag_move,
    .drag_end = on_drag_end,
    .scroll = on_scroll,
};
