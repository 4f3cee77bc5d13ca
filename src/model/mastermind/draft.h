/* The open row: a code being put together, which is no move until it is submitted. */
#pragma once

#include "model/refusal.h"
#include "model/solver/code.h"

#define RK_NO_PEG (-1)

typedef struct {
  RkCodeSize size;
  int digits[RK_CODE_MAX_LENGTH]; /* RK_NO_PEG in an empty slot */
  bool held[RK_CODE_MAX_LENGTH];  /* the peg stays for the next row */
  int cursor;                     /* the slot that takes the next digit, or -1 in a full row */
} RkDraft;

RkDraft rk_draft_new(RkCodeSize size);

/* The first slot that holds `digit`, or -1. RK_NO_PEG finds an empty one. */
int rk_draft_find(const RkDraft *draft, int digit);
bool rk_draft_is_full(const RkDraft *draft);
bool rk_draft_is_empty(const RkDraft *draft);

/* The code in a full row. */
RkCode rk_draft_code(const RkDraft *draft);

/* Puts a digit under the cursor, which moves on to the next empty slot. */
RkRefusal rk_draft_type(RkDraft *draft, int digit);

/* Drops a peg into a slot. Where digits may not repeat, one that is in the row already moves. */
void rk_draft_drop(RkDraft *draft, int slot, int digit);

void rk_draft_swap(RkDraft *draft, int from, int to);
void rk_draft_remove(RkDraft *draft, int slot);

/* Takes out the last peg before the cursor that is not held. Returns its slot, or -1. */
int rk_draft_backspace(RkDraft *draft);

/* Fills the row. A peg stays held only if it is unchanged. */
void rk_draft_fill(RkDraft *draft, RkCode code);

/* Starts the next row, with only the held pegs in it. */
void rk_draft_next_row(RkDraft *draft);
