/* Weigh: a workbench whose state is an RkScale. */
#pragma once

#include "model/balance/scale.h"
#include "model/game.h"

extern const RkGame rk_weigh_game;

RkMove rk_weigh_move(const RkScale *scale);
