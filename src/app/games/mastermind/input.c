#include "app/games/mastermind/input.h"

#include <glib/gi18n.h>

#include "app/common/widgets/toast.h"
#include "app/games/mastermind/open-row.h"

static gboolean intercepted(RkCodeTable *table, int spot) {
  const RkCodeViewClass *klass = RK_CODE_VIEW_GET_CLASS(table->view);
  return klass->intercept != NULL && klass->intercept(table, spot);
}

static gboolean can_edit(const RkCodeTable *table) {
  return rk_game_view_is_live(table->view) && rk_code_table_is_editing(table);
}

static gboolean is_marking(const RkCodeTable *table) {
  return table->scene.tool == RK_TOOL_PENCIL && table->scene.tool_on;
}

static void turn_page(RkCodeTable *table, int direction) {
  rk_code_table_scroll_by(table, direction * MAX(1, rk_code_table_layout(table).rows - 2), TRUE);
}

static void copy_tape(RkCodeTable *table) {
  g_autofree char *tape = RK_GAME_VIEW_GET_CLASS(table->view)->copy_text(table->view);
  if (tape[0] != '\0')
    rk_toast_copied(GTK_WIDGET(table->view), tape, _("Paper tape copied"));
  else
    rk_toast(GTK_WIDGET(table->view), _("The tape is blank until a guess is scored"));
}

static void toggle_tool(RkCodeTable *table) {
  table->scene.tool_on = !table->scene.tool_on;
  table->scene.picked = -1;
  rk_code_table_edited(table);
}

static void copy_row(RkCodeTable *table, int row) {
  rk_open_row_fill(table, table->shown.clues[row].guess, row);
  rk_code_table_edited(table);
  table->scene.flagged[row] = false;
  table->shake = (RkMotion){0};
  rk_game_view_say(table->view, _("Guess %d is copied. Choose a peg to change."), row + 1);
}

static void edit(RkCodeTable *table, RkCodeSpot run, int index) {
  const bool marks = is_marking(table) && index < table->shown.rules.size.symbols;
  if (run == RK_CODE_SPOT_DIGIT && marks)
    rk_open_row_cycle_mark(table, index);
  else if (run == RK_CODE_SPOT_DIGIT)
    rk_open_row_type(table, index);
  else if (run == RK_CODE_SPOT_SLOT && is_marking(table))
    rk_open_row_toggle_hold(table, index);
  else if (run == RK_CODE_SPOT_SLOT)
    rk_open_row_choose(table, index);
  else if (run == RK_CODE_SPOT_ERASE)
    rk_open_row_backspace(table);
  else if (run == RK_CODE_SPOT_TOOL && table->scene.tool != RK_TOOL_NONE)
    toggle_tool(table);
  else if (run == RK_CODE_SPOT_ROW && table->scene.entry == RK_ENTRY_GUESS)
    copy_row(table, index);
}

/* A spot can outlive its piece by a frame. */
static gboolean is_stale(const RkCodeTable *table, RkCodeSpot run, int index) {
  return (run == RK_CODE_SPOT_ROW && index >= table->shown.n_clues) ||
         (run == RK_CODE_SPOT_SLOT && index >= table->shown.rules.size.length);
}

void rk_code_input_activate(gpointer owner, int spot) {
  RkCodeTable *table = rk_code_view_get_table(owner);
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  if (run == RK_CODE_SPOT_UP || run == RK_CODE_SPOT_DOWN)
    turn_page(table, run == RK_CODE_SPOT_UP ? -1 : 1);
  else if (run == RK_CODE_SPOT_TAPE)
    copy_tape(table);
  else if (rk_game_view_is_live(table->view) && !is_stale(table, run, index) &&
           !intercepted(table, spot) && can_edit(table))
    edit(table, run, index);
}

void rk_code_input_secondary(gpointer owner, int spot) {
  RkCodeTable *table = rk_code_view_get_table(owner);
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  if (!can_edit(table) || table->scene.tool != RK_TOOL_PENCIL)
    return;
  if (run == RK_CODE_SPOT_DIGIT)
    rk_open_row_cycle_mark(table, index);
  else if (run == RK_CODE_SPOT_SLOT)
    rk_open_row_toggle_hold(table, index);
}

void rk_code_input_focused(gpointer owner, int spot) {
  RkCodeTable *table = rk_code_view_get_table(owner);
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  if (run == RK_CODE_SPOT_ROW)
    rk_code_table_show_row(table, index);
  if (run == RK_CODE_SPOT_SLOT && table->scene.entry != RK_ENTRY_SECRET)
    rk_code_table_show_row(table, table->shown.n_clues);
  /* The cursor follows the arrow keys, so that a digit goes where the eye is. */
  if (run == RK_CODE_SPOT_SLOT && table->arrowed)
    table->scene.draft.cursor = index;
  table->arrowed = FALSE;
}

/* The focus stops at the ends of the open row. */
gboolean rk_code_input_arrow(gpointer owner, int spot, GtkDirectionType direction) {
  const int last = rk_code_view_get_table(owner)->shown.rules.size.length - 1;
  return (spot == RK_CODE_SPOT_SLOT && direction == GTK_DIR_LEFT) ||
         (spot == RK_CODE_SPOT_SLOT + last && direction == GTK_DIR_RIGHT);
}

/* The peg under a press, or RK_NO_PEG. */
static int peg_at(const RkCodeTable *table, RkCodeSpot run, int index, double x) {
  const RkCodeLayout layout = rk_code_table_layout(table);
  const int place = rk_code_layout_place_at(&layout, x);
  if (!can_edit(table) || is_stale(table, run, index))
    return RK_NO_PEG;
  if (run == RK_CODE_SPOT_DIGIT)
    return index;
  if (run == RK_CODE_SPOT_SLOT)
    return table->scene.draft.digits[index];
  if (run == RK_CODE_SPOT_ROW && place >= 0)
    return table->shown.clues[index].guess.digits[place];
  return RK_NO_PEG;
}

gboolean rk_code_input_drag_begin(gpointer owner, int spot, double x, double y) {
  RkCodeTable *table = rk_code_view_get_table(owner);
  int index;
  const RkCodeSpot run = rk_code_spot_split(spot, &index);
  if ((run == RK_CODE_SPOT_DIGIT || run == RK_CODE_SPOT_SLOT) && rk_game_view_is_live(table->view))
    intercepted(table, spot);

  const int digit = peg_at(table, run, index, x);
  if (digit != RK_NO_PEG) {
    table->scene.drag = (RkPegDrag){true, digit, run == RK_CODE_SPOT_SLOT ? index : -1, {x, y}};
    if (run == RK_CODE_SPOT_DIGIT || run == RK_CODE_SPOT_ROW)
      rk_code_table_show_row(table, table->shown.n_clues);
    return TRUE;
  }
  const RkCodeLayout layout = rk_code_table_layout(table);
  table->pans = layout.most_back > 0 && !rk_rect_contains(layout.tray, x, y);
  table->pan_y = y;
  return table->pans;
}

void rk_code_input_scroll(gpointer owner, double dy) {
  RkCodeTable *table = rk_code_view_get_table(owner);
  rk_code_table_scroll_by(table, dy / rk_code_table_layout(table).unit, FALSE);
}

void rk_code_input_drag_move(gpointer owner, double x, double y) {
  RkCodeTable *table = rk_code_view_get_table(owner);
  if (table->pans)
    rk_code_input_scroll(owner, table->pan_y - y);
  table->pan_y = y;
  table->scene.drag.at = (RkPoint){x, y};
  rk_board_redraw(table->board);
}

void rk_code_input_drag_end(gpointer owner, double x, double y, gboolean cancelled) {
  RkCodeTable *table = rk_code_view_get_table(owner);
  if (!cancelled)
    table->scene.drag.at = (RkPoint){x, y};
  if (table->scene.drag.active)
    rk_open_row_drop(table, cancelled);
  else
    rk_code_table_scroll_by(table, 0, TRUE);
  table->pans = FALSE;
}

static gboolean press_enter(RkCodeTable *table, RkCodeSpot focus) {
  if (rk_draft_is_full(&table->scene.draft))
    rk_code_table_submit(table);
  else if (focus == RK_CODE_SPOT_SLOT)
    rk_game_view_refuse(table->view, _("Fill every slot before you submit."));
  else
    return FALSE;
  return TRUE;
}

static gboolean edit_by_key(RkCodeTable *table, const RkKey *key) {
  RkCodeScene *scene = &table->scene;
  int index;
  const RkCodeSpot focus = rk_code_spot_split(rk_board_get_focused(table->board), &index);
  const int slot = focus == RK_CODE_SPOT_SLOT ? index : scene->draft.cursor;
  if (key->keyval == GDK_KEY_Return)
    return press_enter(table, focus);

  if (key->keyval == GDK_KEY_BackSpace || (key->keyval == GDK_KEY_Delete && slot < 0)) {
    rk_open_row_backspace(table);
  } else if (key->keyval == GDK_KEY_Delete) {
    rk_open_row_remove(table, slot);
  } else if (key->letter == 'm' && scene->tool == RK_TOOL_PENCIL) {
    toggle_tool(table);
  } else if (key->letter == 'l' && scene->tool == RK_TOOL_PENCIL && slot >= 0) {
    rk_open_row_toggle_hold(table, slot);
  } else if (key->keyval == GDK_KEY_Escape && (scene->tool_on || scene->picked >= 0)) {
    scene->tool_on = false;
    scene->picked = -1;
    rk_code_table_edited(table);
  } else {
    return FALSE;
  }
  return TRUE;
}

gboolean rk_code_input_key(RkGameView *view, const RkKey *key) {
  RkCodeTable *table = rk_code_view_get_table(view);
  table->arrowed = key->keyval >= GDK_KEY_Left && key->keyval <= GDK_KEY_Down;
  if (table->scene.drag.active)
    return TRUE;
  if (key->keyval == GDK_KEY_Page_Up || key->keyval == GDK_KEY_Page_Down) {
    turn_page(table, key->keyval == GDK_KEY_Page_Up ? -1 : 1);
    return TRUE;
  }
  if (key->digit != RK_NO_DIGIT) {
    /* Enter will follow, and has to reach the board. */
    if (rk_game_view_is_live(view) && rk_board_get_focused(table->board) == RK_NO_SPOT)
      rk_game_view_focus(view);
    rk_code_input_activate(view, RK_CODE_SPOT_DIGIT + key->digit);
    return TRUE;
  }
  return can_edit(table) && edit_by_key(table, key);
}

static gboolean is_within_word(const char *typed) {
  const size_t length = strlen(typed);
  return length >= 2 && g_ascii_isalpha(typed[length - 1]) && g_ascii_isalpha(typed[length - 2]);
}

gunichar rk_code_input_score_character(const RkKey *key, const RkScoreTyping *typing,
                                       int n_places) {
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
