/* Keeps a chosen secret from being read at a glance in a record or a game code. This is no
 * security: the key is the game's seed, which travels with it. */
#pragma once

#include "model/rng.h"
#include "model/text.h"

#define RK_SEAL_MARK '~'

/* The numbers that hide a secret in a game of that seed, to be drawn one for each symbol. */
RkRng rk_seal_key(uint64_t seed);

/* Adds the line of a move with its numbers sealed: "secret 3719" becomes "secret ~kqzm". */
void rk_seal_line(RkSpan line, uint64_t seed, RkText *sealed);

/* The reverse. A line without a seal is added as it is. */
void rk_unseal_line(RkSpan line, uint64_t seed, RkText *plain);
