/* The slots in which a player puts a guess or a secret together, peg by peg. */
#pragma once

#include "model/refusal.h"
#include "model/solver/code.h"

#define RK_NO_PEG (-1)

typedef struct {
  RkCodeSize size;
  int digits[RK_CODE_MAX_LENGTH]; /* RK_NO_PEG in an empty slot */
  bool held[RK_CODE_MAX_LENGTH];  /* the peg stays for the next row */
  int cursor;                     /* the slot that takes the next digit, or -1 in a full row */
} RkSlots;

RkSlots rk_slots_new(RkCodeSize size);

/* Whether the game has that digit. */
bool rk_slots_take(const RkSlots *slots, int digit);

/* The first slot that holds `digit`, or -1. RK_NO_PEG finds an empty one. */
int rk_slots_find(const RkSlots *slots, int digit);
bool rk_slots_is_full(const RkSlots *slots);
bool rk_slots_is_empty(const RkSlots *slots);

/* The digits of the pegs from left to right, leaving out empty slots. */
RkCode rk_slots_code(const RkSlots *slots);

/* Puts a digit under the cursor, which moves on to the next empty slot. */
RkRefusal rk_slots_type(RkSlots *slots, int digit);

/* Drops a peg into a slot. Where digits may not repeat, one that is in the row already moves. */
void rk_slots_drop(RkSlots *slots, int slot, int digit);

void rk_slots_swap(RkSlots *slots, int from, int to);
void rk_slots_remove(RkSlots *slots, int slot);

/* Takes out the last peg before the cursor that is not held. Returns its slot, or -1. */
int rk_slots_backspace(RkSlots *slots);

/* Shows `code`, from the left if it is short. A peg stays held only if it is unchanged. */
void rk_slots_fill(RkSlots *slots, RkCode code);

/* Starts the next row, with only the held pegs in it. */
void rk_slots_next_row(RkSlots *slots);
