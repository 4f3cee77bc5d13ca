/* Odd Coin's How to Play, and its keys. */
#pragma once

#include "app/common/play/mode.h"

extern const RkHelpStep rk_odd_coin_help[];
extern const RkKeyHelp rk_odd_coin_keys[];
