/* From a game of Odd Coin to its picture. */
#pragma once

#include "draw/coins/board.h"
#include "model/coins/play.h"

/* At rest, with its texts. */
RkCoinScene rk_coin_scene(const RkOddCoin *game, bool is_set_up);
