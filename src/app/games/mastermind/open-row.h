/* The open row is where the scene's slots are: under the last guess, or in the secret's place.
 * These change its pegs, with the motions and the refusals that go with that. */
#pragma once

#include "app/games/mastermind/code-view.h"

/* A digit that was typed, or clicked in the tray. */
void rk_open_row_type(RkCodeEditor *editor, int digit);

/* A click on a slot: picks its peg, swaps with the picked one, or removes that. */
void rk_open_row_choose(RkCodeEditor *editor, int slot);

/* Lets go of the peg that is being dragged. */
void rk_open_row_drop(RkCodeEditor *editor, gboolean cancelled);

void rk_open_row_remove(RkCodeEditor *editor, int slot);
void rk_open_row_backspace(RkCodeEditor *editor);
void rk_open_row_toggle_hold(RkCodeEditor *editor, int slot);

/* Fills the row from an earlier one, or from the tray if `row` is -1. Leaves the status alone. */
void rk_open_row_fill(RkCodeEditor *editor, RkCode code, int row);

/* Plays the full row as a move of that verb, unless it is a guess that was played before. */
void rk_open_row_submit(RkCodeEditor *editor, RkMastermindVerb verb);
