/* What a click with the pencil does: the move that takes a mark on to its next state. */
#pragma once

#include "model/mastermind/mastermind.h"

/* From no mark to ruled out, to certain, and back. `place` may be RK_ANY_PLACE. */
RkMove rk_marking_next(const RkNotes *notes, int digit, int place);

/* For a peg of an earlier row, which shows the marks of both its digit and its place: from none to
 * out, to in, to in but not here, to here, and back. */
RkMove rk_marking_next_for_peg(const RkNotes *notes, RkCodeSize size, int digit, int place);
