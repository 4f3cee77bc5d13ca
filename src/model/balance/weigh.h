/* Weigh: a scale to experiment with. Its state is an RkScale, and each move gives all of it. */
#pragma once

#include "model/balance/scale.h"
#include "model/game.h"

extern const RkGame rk_weigh_game;

RkMove rk_weigh_move(const RkScale *scale);

/* What one press of a key changes a part by: 1, or another power of ten if the values are all
 * small or one is large. */
RkDecimal rk_weigh_step(const RkScale *scale);

/* The value of a part after so many steps, kept inside its range. */
RkDecimal rk_weigh_nudge(const RkScale *scale, RkScalePart part, int steps);
