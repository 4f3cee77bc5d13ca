#include "model/mastermind/draft.h"

#include "model/mastermind/refusals.h"

RkDraft rk_draft_new(RkCodeSize size) {
  RkDraft draft = {.size = size};
  for (int slot = 0; slot < RK_CODE_MAX_LENGTH; slot++)
    draft.digits[slot] = RK_NO_PEG;
  return draft;
}

int rk_draft_find(const RkDraft *draft, int digit) {
  for (int slot = 0; slot < draft->size.length; slot++)
    if (draft->digits[slot] == digit)
      return slot;
  return -1;
}

bool rk_draft_is_full(const RkDraft *draft) {
  return rk_draft_find(draft, RK_NO_PEG) < 0;
}

bool rk_draft_is_empty(const RkDraft *draft) {
  for (int slot = 0; slot < draft->size.length; slot++)
    if (draft->digits[slot] != RK_NO_PEG)
      return false;
  return true;
}

RkCode rk_draft_code(const RkDraft *draft) {
  RkCode code = {.length = (uint8_t)draft->size.length};
  for (int slot = 0; slot < code.length; slot++)
    code.digits[slot] = (uint8_t)draft->digits[slot];
  return code;
}

static void put(RkDraft *draft, int slot, int digit) {
  draft->held[slot] = draft->held[slot] && draft->digits[slot] == digit;
  draft->digits[slot] = digit;
}

static void move_cursor_past(RkDraft *draft, int slot) {
  draft->cursor = rk_draft_find(draft, RK_NO_PEG);
  for (int later = draft->size.length - 1; later > slot; later--)
    if (draft->digits[later] == RK_NO_PEG)
      draft->cursor = later;
}

RkRefusal rk_draft_type(RkDraft *draft, int digit) {
  if (digit >= draft->size.symbols)
    return &rk_refused_digit_too_high;
  if (draft->cursor < 0)
    return &rk_refused_row_full;
  const int twin = rk_draft_find(draft, digit);
  if (!draft->size.repeats && twin >= 0 && twin != draft->cursor)
    return &rk_refused_repeated_digit;
  put(draft, draft->cursor, digit);
  move_cursor_past(draft, draft->cursor);
  return RK_OK;
}

void rk_draft_drop(RkDraft *draft, int slot, int digit) {
  const int twin = rk_draft_find(draft, digit);
  if (!draft->size.repeats && twin >= 0)
    rk_draft_swap(draft, twin, slot);
  put(draft, slot, digit);
  move_cursor_past(draft, -1);
}

void rk_draft_swap(RkDraft *draft, int from, int to) {
  const int displaced = draft->digits[to];
  put(draft, to, draft->digits[from]);
  put(draft, from, displaced);
  move_cursor_past(draft, -1);
}

void rk_draft_remove(RkDraft *draft, int slot) {
  put(draft, slot, RK_NO_PEG);
  draft->cursor = slot;
}

int rk_draft_backspace(RkDraft *draft) {
  const int length = draft->size.length;
  const bool on_peg = draft->cursor >= 0 && draft->digits[draft->cursor] != RK_NO_PEG;
  const int first = draft->cursor < 0 ? length - 1 : draft->cursor - !on_peg;
  for (int back = 0; back < length; back++) {
    const int slot = (first - back + length) % length;
    if (draft->digits[slot] != RK_NO_PEG && !draft->held[slot]) {
      rk_draft_remove(draft, slot);
      return slot;
    }
  }
  return -1;
}

void rk_draft_fill(RkDraft *draft, RkCode code) {
  for (int slot = 0; slot < draft->size.length; slot++)
    put(draft, slot, code.digits[slot]);
  draft->cursor = -1;
}

void rk_draft_next_row(RkDraft *draft) {
  for (int slot = 0; slot < draft->size.length; slot++)
    if (!draft->held[slot])
      draft->digits[slot] = RK_NO_PEG;
  move_cursor_past(draft, -1);
}
