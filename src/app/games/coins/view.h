/* Odd Coin's view, which also serves for Set Up. */
#pragma once

#include "app/common/play/game-view.h"

G_DECLARE_FINAL_TYPE(RkCoinView, rk_coin_view, RK, COIN_VIEW, RkGameView)
