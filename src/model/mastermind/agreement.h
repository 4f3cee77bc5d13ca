/* Whether scores that a person gave can all be right. This is asked again for every score that an
 * undo replays, so it takes about a millisecond at worst, however many rows there are. */
#pragma once

#include "model/solver/code.h"

/* Whether some secret fits every clue. */
bool rk_clues_agree(const RkCodePosition *position);

/* For clues that do not agree. Sets `suspects[i]`, for each clue, to whether the others agree
 * without it: then one slip in that score would explain the contradiction. */
void rk_clues_find_suspects(const RkCodePosition *position, bool *suspects);
