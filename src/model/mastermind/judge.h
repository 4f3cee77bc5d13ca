/* What a move on the Mastermind board was worth, in expected guesses. */
#pragma once

#include "model/mastermind/mastermind.h"

/* An RkGame.judge for any state that begins with its board. */
bool rk_mastermind_judge(const void *before, const RkMove *move, const void *after,
                         const RkCancel *cancel, RkVerdict *verdict);

/* Likewise an RkGame.sketch, and an RkGame.advise. */
bool rk_mastermind_sketch(const void *before, const RkMove *move, const void *after,
                          const RkCancel *cancel, RkVerdict *verdict);
bool rk_mastermind_advise(const void *state, const RkCancel *cancel, RkMove *move);

extern const RkPitfall rk_mastermind_pitfalls[];
