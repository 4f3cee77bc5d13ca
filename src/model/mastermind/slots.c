#include "model/mastermind/slots.h"

#include <assert.h>

#include "model/mastermind/refusals.h"

RkSlots rk_slots_new(RkCodeSize size) {
  RkSlots slots = {.size = size};
  for (int slot = 0; slot < RK_CODE_MAX_LENGTH; slot++)
    slots.digits[slot] = RK_NO_PEG;
  return slots;
}

int rk_slots_find(const RkSlots *slots, int digit) {
  for (int slot = 0; slot < slots->size.length; slot++)
    if (slots->digits[slot] == digit)
      return slot;
  return -1;
}

bool rk_slots_take(const RkSlots *slots, int digit) {
  return digit >= slots->size.first && digit < slots->size.first + slots->size.symbols;
}

bool rk_slots_is_full(const RkSlots *slots) {
  return rk_slots_find(slots, RK_NO_PEG) < 0;
}

bool rk_slots_is_empty(const RkSlots *slots) {
  for (int slot = 0; slot < slots->size.length; slot++)
    if (slots->digits[slot] != RK_NO_PEG)
      return false;
  return true;
}

RkCode rk_slots_code(const RkSlots *slots) {
  RkCode pegs = {0};
  for (int slot = 0; slot < slots->size.length; slot++)
    if (slots->digits[slot] != RK_NO_PEG)
      pegs.digits[pegs.length++] = (uint8_t)slots->digits[slot];
  return pegs;
}

static void put(RkSlots *slots, int slot, int digit) {
  assert(slot >= 0 && slot < slots->size.length);
  slots->held[slot] = slots->held[slot] && slots->digits[slot] == digit;
  slots->digits[slot] = digit;
}

static void move_cursor_past(RkSlots *slots, int slot) {
  slots->cursor = rk_slots_find(slots, RK_NO_PEG);
  for (int later = slots->size.length - 1; later > slot; later--)
    if (slots->digits[later] == RK_NO_PEG)
      slots->cursor = later;
}

RkRefusal rk_slots_type(RkSlots *slots, int digit) {
  if (!rk_slots_take(slots, digit))
    return &rk_refused_digit_too_high;
  if (slots->cursor < 0)
    return &rk_refused_row_full;
  const int twin = rk_slots_find(slots, digit);
  if (!slots->size.repeats && twin >= 0 && twin != slots->cursor)
    return &rk_refused_repeated_digit;
  put(slots, slots->cursor, digit);
  move_cursor_past(slots, slots->cursor);
  return RK_OK;
}

void rk_slots_drop(RkSlots *slots, int slot, int digit) {
  assert(rk_slots_take(slots, digit));
  const int twin = rk_slots_find(slots, digit);
  if (!slots->size.repeats && twin >= 0)
    rk_slots_swap(slots, twin, slot);
  put(slots, slot, digit);
  move_cursor_past(slots, -1);
}

void rk_slots_swap(RkSlots *slots, int from, int to) {
  const int displaced = slots->digits[to];
  put(slots, to, slots->digits[from]);
  put(slots, from, displaced);
  move_cursor_past(slots, -1);
}

void rk_slots_remove(RkSlots *slots, int slot) {
  put(slots, slot, RK_NO_PEG);
  slots->cursor = slot;
}

int rk_slots_backspace(RkSlots *slots) {
  const int length = slots->size.length;
  const bool on_peg = slots->cursor >= 0 && slots->digits[slots->cursor] != RK_NO_PEG;
  const int first = slots->cursor < 0 ? length - 1 : slots->cursor - !on_peg;
  for (int back = 0; back < length; back++) {
    const int slot = (first - back + length) % length;
    if (slots->digits[slot] != RK_NO_PEG && !slots->held[slot]) {
      rk_slots_remove(slots, slot);
      return slot;
    }
  }
  return -1;
}

void rk_slots_fill(RkSlots *slots, RkCode code) {
  for (int slot = 0; slot < slots->size.length; slot++)
    put(slots, slot, slot < code.length ? code.digits[slot] : RK_NO_PEG);
  move_cursor_past(slots, -1);
}

void rk_slots_next_row(RkSlots *slots) {
  for (int slot = 0; slot < slots->size.length; slot++)
    if (!slots->held[slot])
      slots->digits[slot] = RK_NO_PEG;
  move_cursor_past(slots, -1);
}
