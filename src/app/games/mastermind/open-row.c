#include "app/games/mastermind/open-row.h"

#include <glib/gi18n.h>

#include "app/games/mastermind/prompt.h"
#include "model/mastermind/refusals.h"

#define FLIGHT_SECONDS 0.26
#define FLIGHT_STAGGER 0.05

static RkPoint slot_point(const RkCodeEditor *editor, int slot) {
  const RkCodeLayout layout = rk_code_editor_layout(editor);
  return rk_code_layout_slot(&layout, &editor->scene, slot);
}

/* A peg that is face down, or the computer's, must not be seen to leave the tray. */
static RkPoint source_point(const RkCodeEditor *editor, int digit, int slot) {
  const RkCodeLayout layout = rk_code_editor_layout(editor);
  if (!rk_code_scene_is_face_down(&editor->scene) && rk_code_scene_takes_pegs(&editor->scene))
    return rk_code_layout_tray_cell(&layout, digit);
  RkPoint above = slot_point(editor, slot);
  above.y -= 0.2 * layout.unit;
  return above;
}

static void fly(RkCodeEditor *editor, int slot, RkPoint from, double delay) {
  editor->scene.flights[slot].from = from;
  rk_board_start(editor->board, &editor->flights[slot], delay, FLIGHT_SECONDS);
  rk_game_view_sound(editor->view, (RkBeat){RK_SOUND_PEG, delay + FLIGHT_SECONDS * 0.7});
}

static void send_back(RkCodeEditor *editor, int digit, RkPoint from) {
  if (digit == RK_NO_PEG)
    return;
  editor->scene.leaving_digit = digit;
  editor->scene.leaving.from = from;
  rk_board_start(editor->board, &editor->leaving, 0, FLIGHT_SECONDS);
  rk_game_view_sound(editor->view, (RkBeat){RK_SOUND_TAP, .softer = 4});
}

static void finish(RkCodeEditor *editor) {
  RkCodeScene *scene = &editor->scene;
  int index;
  scene->picked = -1;
  if (scene->entry != RK_ENTRY_SECRET)
    rk_code_editor_show_row(editor, editor->shown.n_clues);
  const RkCodeSpot focus = rk_code_spot_split(rk_board_get_focused(editor->board), &index);
  if (focus == RK_CODE_SPOT_SLOT && scene->slots.cursor >= 0)
    rk_board_set_focused(editor->board, RK_CODE_SPOT_SLOT + scene->slots.cursor);
  rk_code_editor_edited(editor);
}

/* Moves a peg that comes from `from` into a slot. It was in `old_slot`, or in none. */
static void place(RkCodeEditor *editor, int digit, int old_slot, int slot, RkPoint from) {
  RkSlots *slots = &editor->scene.slots;
  if (old_slot < 0 && !slots->size.repeats)
    old_slot = rk_slots_find(slots, digit);
  if (old_slot >= 0) {
    rk_slots_swap(slots, old_slot, slot);
    fly(editor, old_slot, slot_point(editor, slot), 0);
  } else {
    send_back(editor, slots->digits[slot], slot_point(editor, slot));
    rk_slots_drop(slots, slot, digit);
  }
  fly(editor, slot, from, 0);
}

static void refuse_digit(RkCodeEditor *editor, int digit, RkRefusal refusal) {
  const RkSlots *slots = &editor->scene.slots;
  if (refusal == &rk_refused_digit_too_high) {
    rk_game_view_refuse(editor->view, _("This game has only the digits %1$d to %2$d."),
                        slots->size.first, slots->size.first + slots->size.symbols - 1);
  } else if (refusal == &rk_refused_repeated_digit && !rk_code_scene_is_face_down(&editor->scene)) {
    rk_game_view_refuse(editor->view, _("%d is already in the row, and digits may not repeat."),
                        digit);
    rk_code_editor_shake(editor, RK_CODE_SPOT_SLOT + rk_slots_find(slots, digit));
  } else if (refusal == &rk_refused_row_full && editor->scene.is_setting_up &&
             editor->scene.entry == RK_ENTRY_SECRET) {
    rk_game_view_refuse(editor->view,
                        _("The secret is complete. Add rows, or choose a peg to change."));
  } else {
    rk_game_view_refuse(editor->view, "%s", _(refusal->text));
  }
}

void rk_open_row_type(RkCodeEditor *editor, int digit) {
  RkCodeScene *scene = &editor->scene;
  if (scene->picked >= 0 && rk_slots_take(&scene->slots, digit)) {
    place(editor, digit, -1, scene->picked, source_point(editor, digit, scene->picked));
    finish(editor);
    return;
  }
  const RkSlots before = scene->slots;
  const RkRefusal refusal = rk_slots_type(&scene->slots, digit);
  if (refusal != RK_OK) {
    refuse_digit(editor, digit, refusal);
    return;
  }
  send_back(editor, before.digits[before.cursor], slot_point(editor, before.cursor));
  fly(editor, before.cursor, source_point(editor, digit, before.cursor), 0);
  finish(editor);
}

void rk_open_row_remove(RkCodeEditor *editor, int slot) {
  send_back(editor, editor->scene.slots.digits[slot], slot_point(editor, slot));
  rk_slots_remove(&editor->scene.slots, slot);
  finish(editor);
}

void rk_open_row_choose(RkCodeEditor *editor, int slot) {
  RkCodeScene *scene = &editor->scene;
  const int picked = scene->picked;
  if (picked == slot) {
    rk_open_row_remove(editor, slot);
  } else if (picked >= 0) {
    place(editor, scene->slots.digits[picked], picked, slot, slot_point(editor, picked));
    finish(editor);
  } else {
    scene->slots.cursor = slot;
    scene->picked = scene->slots.digits[slot] != RK_NO_PEG ? slot : -1;
    rk_code_editor_edited(editor);
  }
}

void rk_open_row_drop(RkCodeEditor *editor, gboolean cancelled) {
  RkCodeScene *scene = &editor->scene;
  const RkPegDrag drag = scene->drag;
  const RkCodeLayout layout = rk_code_editor_layout(editor);
  const int slot = cancelled ? -1 : rk_code_layout_slot_near(&layout, scene, drag.at);
  const bool off_board = !cancelled && !rk_rect_contains(layout.frame, drag.at.x, drag.at.y);
  scene->drag.active = false;
  if (slot >= 0) {
    place(editor, drag.digit, drag.from_slot, slot, drag.at);
    finish(editor);
  } else if (drag.from_slot >= 0 && off_board) {
    send_back(editor, drag.digit, drag.at);
    rk_slots_remove(&scene->slots, drag.from_slot);
    finish(editor);
  } else if (drag.from_slot >= 0) {
    fly(editor, drag.from_slot, drag.at, 0);
  } else {
    send_back(editor, drag.digit, drag.at);
  }
  rk_board_redraw(editor->board);
}

void rk_open_row_backspace(RkCodeEditor *editor) {
  const RkSlots before = editor->scene.slots;
  const int slot = rk_slots_backspace(&editor->scene.slots);
  if (slot >= 0) {
    send_back(editor, before.digits[slot], slot_point(editor, slot));
    finish(editor);
  } else if (!rk_slots_is_empty(&before)) {
    rk_game_view_refuse(editor->view,
                        _("The pegs that are left are held. Choose one to change it."));
  }
}

void rk_open_row_toggle_hold(RkCodeEditor *editor, int slot) {
  RkSlots *slots = &editor->scene.slots;
  if (slots->digits[slot] == RK_NO_PEG) {
    rk_game_view_refuse(editor->view, _("Put a peg in the slot before holding it."));
    return;
  }
  slots->held[slot] = !slots->held[slot];
  editor->scene.picked = -1;
  rk_code_editor_edited(editor);
  if (slots->held[slot])
    rk_game_view_say(editor->view, _("The %d is held, and stays for the next row."),
                     slots->digits[slot]);
}

void rk_open_row_fill(RkCodeEditor *editor, RkCode code, int row) {
  g_return_if_fail(code.length == editor->scene.slots.size.length && row < editor->shown.n_clues);
  RkCodeScene *scene = &editor->scene;
  const RkCodeLayout layout = rk_code_editor_layout(editor);
  for (int slot = 0; slot < code.length; slot++)
    if (scene->slots.digits[slot] != code.digits[slot])
      fly(editor, slot,
          row >= 0 ? rk_code_layout_peg(&layout, row, slot)
                   : source_point(editor, code.digits[slot], slot),
          slot * FLIGHT_STAGGER);
  rk_slots_fill(&scene->slots, code);
  scene->picked = -1;
  scene->tool_on = false;
  rk_code_editor_show_row(editor, editor->shown.n_clues);
}

void rk_open_row_submit(RkCodeEditor *editor, RkMastermindVerb verb) {
  const RkMove move = rk_mastermind_code_move(verb, rk_slots_code(&editor->scene.slots));
  if (!rk_prompt_repeat(editor))
    rk_game_view_play(editor->view, &move);
}
