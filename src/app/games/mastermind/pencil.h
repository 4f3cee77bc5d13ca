/* Taking notes: on the digits in the tray, on the pegs of earlier rows, and in the grid. */
#pragma once

#include "app/games/mastermind/code-view.h"

void rk_pencil_toggle(RkCodeEditor *editor);

/* Takes the note of a digit, a cell or a peg on to its next state, or erases a chip. FALSE for a
 * spot that holds no note. */
gboolean rk_pencil_mark(RkCodeEditor *editor, int spot);

/* Erases what such a spot holds. */
gboolean rk_pencil_erase(RkCodeEditor *editor, int spot);

/* A right click on a row marks the peg under it. The Menu key leads on to the row's pegs. */
void rk_pencil_mark_in_row(RkCodeEditor *editor, int row);
