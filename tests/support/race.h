/* A tiny game that lives outside src, to show that shared code needs no knowledge of a game.
 * The seed picks a goal, and steps of 1 to 3 have to land on it exactly. */
#pragma once

#include "model/game.h"

typedef struct {
  int goal;
  int total;
} RkRace;

/* Its moves are "step N", and "goal N" to set up. Generator 0 gives goals below 20, and 1 above. */
extern const RkGame rk_race_game;
