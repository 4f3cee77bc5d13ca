/* A position of Shut the Box, as it is seen and as it is read out. */
#pragma once

#include "app/games/rollers/dice-scene.h"
#include "model/rollers/box.h"

extern const RkDiceBoard rk_box_board;
