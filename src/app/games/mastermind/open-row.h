/* Changes to the open row, with the motions and the refusals that go with them. */
#pragma once

#include "app/games/mastermind/code-view.h"

/* A digit that was typed, or clicked in the tray. */
void rk_open_row_type(RkCodeTable *table, int digit);

/* A click on a slot: picks its peg, swaps with the picked one, or removes that. */
void rk_open_row_choose(RkCodeTable *table, int slot);

/* The end of the scene's drag. */
void rk_open_row_drop(RkCodeTable *table, gboolean cancelled);

void rk_open_row_remove(RkCodeTable *table, int slot);
void rk_open_row_backspace(RkCodeTable *table);
void rk_open_row_toggle_hold(RkCodeTable *table, int slot);

/* Fills the row from an earlier one, or from the tray if `row` is -1. Leaves the status alone. */
void rk_open_row_fill(RkCodeTable *table, RkCode code, int row);

/* Goes from no mark to ruled out, to certain, and back. */
void rk_open_row_cycle_mark(RkCodeTable *table, int digit);
