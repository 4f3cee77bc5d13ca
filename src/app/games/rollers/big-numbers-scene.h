/* A position of Big Numbers, as it is seen and as it is read out. */
#pragma once

#include "app/games/rollers/dice-scene.h"

extern const RkDiceBoard rk_big_numbers_board;
