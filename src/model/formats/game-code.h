/* Game codes, with which people play the same game without a network.
 * docs/file-formats.md has the layout of a code. */
#pragma once

#include "model/record.h"

/* Like 604Q-7ZP3-HXC: the game, its rules, its seed and any position that was set up. */
RkText rk_game_code_write(const RkRecord *record);

/* A new record, or NULL with the reason. Case, spaces and dashes do not matter. */
RkRecord *rk_game_code_read(RkSpan code, RkRefusal *refusal);
