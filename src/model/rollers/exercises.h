/* Dice positions to practise on. Both are an RkGame.make_exercise. A higher level has less
 * between the right move and the wrong one. */
#pragma once

#include "model/game.h"

/* For Big Numbers. The obvious clear is the one with the highest tile. */
void rk_make_clearing_exercise(RkRng *rng, RkExercise *exercise);

/* For The Show: to roll or to pass, of which each is right equally often. */
void rk_make_control_exercise(RkRng *rng, RkExercise *exercise);
