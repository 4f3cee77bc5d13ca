#include "app/games/mastermind/open-row.h"

#include <glib/gi18n.h>

#include "model/mastermind/refusals.h"

#define FLIGHT_SECONDS 0.26
#define FLIGHT_STAGGER 0.05

static RkPoint slot_point(const RkCodeTable *table, int slot) {
  const RkCodeLayout layout = rk_code_table_layout(table);
  return rk_code_layout_slot(&layout, &table->scene, slot);
}

/* A peg that is face down, or the computer's, must not be seen to leave the tray. */
static RkPoint source_point(const RkCodeTable *table, int digit, int slot) {
  const RkCodeLayout layout = rk_code_table_layout(table);
  if (!rk_code_scene_is_face_down(&table->scene) && rk_code_table_is_editing(table))
    return rk_code_layout_tray_cell(&layout, digit);
  RkPoint above = slot_point(table, slot);
  above.y -= 0.2 * layout.unit;
  return above;
}

static void fly(RkCodeTable *table, int slot, RkPoint from, double delay) {
  table->scene.flights[slot].from = from;
  rk_board_start(table->board, &table->flights[slot], delay, FLIGHT_SECONDS);
}

static void send_back(RkCodeTable *table, int digit, RkPoint from) {
  if (digit == RK_NO_PEG)
    return;
  table->scene.leaving_digit = digit;
  table->scene.leaving.from = from;
  rk_board_start(table->board, &table->leaving, 0, FLIGHT_SECONDS);
}

static void finish(RkCodeTable *table) {
  RkCodeScene *scene = &table->scene;
  int index;
  scene->picked = -1;
  if (scene->entry != RK_ENTRY_SECRET)
    rk_code_table_show_row(table, table->shown.n_clues);
  const RkCodeSpot focus = rk_code_spot_split(rk_board_get_focused(table->board), &index);
  if (focus == RK_CODE_SPOT_SLOT && scene->draft.cursor >= 0)
    rk_board_set_focused(table->board, RK_CODE_SPOT_SLOT + scene->draft.cursor);
  rk_code_table_edited(table);
}

/* Moves a peg that comes from `from` into a slot. It was in `old_slot`, or in none. */
static void place(RkCodeTable *table, int digit, int old_slot, int slot, RkPoint from) {
  RkDraft *draft = &table->scene.draft;
  if (old_slot < 0 && !draft->size.repeats)
    old_slot = rk_draft_find(draft, digit);
  if (old_slot >= 0) {
    rk_draft_swap(draft, old_slot, slot);
    fly(table, old_slot, slot_point(table, slot), 0);
  } else {
    send_back(table, draft->digits[slot], slot_point(table, slot));
    rk_draft_drop(draft, slot, digit);
  }
  fly(table, slot, from, 0);
}

static void refuse_digit(RkCodeTable *table, int digit, RkRefusal refusal) {
  const RkDraft *draft = &table->scene.draft;
  if (refusal == &rk_refused_digit_too_high) {
    rk_game_view_refuse(table->view, _("This game has only the digits 0 to %d."),
                        draft->size.symbols - 1);
  } else if (refusal == &rk_refused_repeated_digit && !rk_code_scene_is_face_down(&table->scene)) {
    rk_game_view_refuse(table->view, _("%d is already in the row, and digits may not repeat."),
                        digit);
    rk_code_table_shake(table, RK_CODE_SPOT_SLOT + rk_draft_find(draft, digit));
  } else {
    rk_game_view_refuse(table->view, "%s", _(refusal->text));
  }
}

void rk_open_row_type(RkCodeTable *table, int digit) {
  RkCodeScene *scene = &table->scene;
  if (scene->picked >= 0 && digit < scene->draft.size.symbols) {
    place(table, digit, -1, scene->picked, source_point(table, digit, scene->picked));
    finish(table);
    return;
  }
  const RkDraft before = scene->draft;
  const RkRefusal refusal = rk_draft_type(&scene->draft, digit);
  if (refusal != RK_OK) {
    refuse_digit(table, digit, refusal);
    return;
  }
  send_back(table, before.digits[before.cursor], slot_point(table, before.cursor));
  fly(table, before.cursor, source_point(table, digit, before.cursor), 0);
  finish(table);
}

void rk_open_row_remove(RkCodeTable *table, int slot) {
  send_back(table, table->scene.draft.digits[slot], slot_point(table, slot));
  rk_draft_remove(&table->scene.draft, slot);
  finish(table);
}

void rk_open_row_choose(RkCodeTable *table, int slot) {
  RkCodeScene *scene = &table->scene;
  const int picked = scene->picked;
  if (picked == slot) {
    rk_open_row_remove(table, slot);
  } else if (picked >= 0) {
    place(table, scene->draft.digits[picked], picked, slot, slot_point(table, picked));
    finish(table);
  } else {
    scene->draft.cursor = slot;
    scene->picked = scene->draft.digits[slot] != RK_NO_PEG ? slot : -1;
    rk_code_table_edited(table);
  }
}

void rk_open_row_drop(RkCodeTable *table, gboolean cancelled) {
  RkCodeScene *scene = &table->scene;
  const RkPegDrag drag = scene->drag;
  const RkCodeLayout layout = rk_code_table_layout(table);
  const int slot = cancelled ? -1 : rk_code_layout_slot_near(&layout, scene, drag.at);
  const bool off_board = !cancelled && !rk_rect_contains(layout.frame, drag.at.x, drag.at.y);
  scene->drag.active = false;
  if (slot >= 0) {
    place(table, drag.digit, drag.from_slot, slot, drag.at);
    finish(table);
  } else if (drag.from_slot >= 0 && off_board) {
    send_back(table, drag.digit, drag.at);
    rk_draft_remove(&scene->draft, drag.from_slot);
    finish(table);
  } else if (drag.from_slot >= 0) {
    fly(table, drag.from_slot, drag.at, 0);
  } else {
    send_back(table, drag.digit, drag.at);
  }
  rk_board_redraw(table->board);
}

void rk_open_row_backspace(RkCodeTable *table) {
  const RkDraft before = table->scene.draft;
  const int slot = rk_draft_backspace(&table->scene.draft);
  if (slot >= 0) {
    send_back(table, before.digits[slot], slot_point(table, slot));
    finish(table);
  } else if (!rk_draft_is_empty(&before)) {
    rk_game_view_refuse(table->view,
                        _("The pegs that are left are held. Choose one to change it."));
  }
}

void rk_open_row_toggle_hold(RkCodeTable *table, int slot) {
  RkDraft *draft = &table->scene.draft;
  if (draft->digits[slot] == RK_NO_PEG) {
    rk_game_view_refuse(table->view, _("Put a peg in the slot before holding it."));
    return;
  }
  draft->held[slot] = !draft->held[slot];
  table->scene.picked = -1;
  rk_code_table_edited(table);
  if (draft->held[slot])
    rk_game_view_say(table->view, _("The %d is held, and stays for the next row."),
                     draft->digits[slot]);
}

void rk_open_row_fill(RkCodeTable *table, RkCode code, int row) {
  RkCodeScene *scene = &table->scene;
  const RkCodeLayout layout = rk_code_table_layout(table);
  for (int slot = 0; slot < code.length; slot++)
    if (scene->draft.digits[slot] != code.digits[slot])
      fly(table, slot,
          row >= 0 ? rk_code_layout_peg(&layout, row, slot)
                   : source_point(table, code.digits[slot], slot),
          slot * FLIGHT_STAGGER);
  rk_draft_fill(&scene->draft, code);
  scene->picked = -1;
  scene->tool_on = false;
  rk_code_table_show_row(table, table->shown.n_clues);
}

void rk_open_row_cycle_mark(RkCodeTable *table, int digit) {
  const RkMark mark = (RkMark)((table->shown.marks[digit] + 1) % (RK_MARK_CERTAIN + 1));
  const RkMove move = rk_mastermind_mark_move(digit, mark);
  if (rk_game_view_play(table->view, &move) != RK_OK)
    return;
  if (mark == RK_MARK_RULED_OUT)
    rk_game_view_say(table->view, _("%d is marked as ruled out. Once more marks it as certain."),
                     digit);
  else if (mark == RK_MARK_CERTAIN)
    rk_game_view_say(table->view, _("%d is marked as certain. Once more clears the mark."), digit);
}
