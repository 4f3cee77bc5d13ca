/* The search and the books count digits from 0. Each entry point lowers its position to that, and
 * raises its answer again, so a game from 1 gets the very advice of the game from 0. */
#pragma once

#include "model/solver/code.h"

typedef struct {
  RkCodePosition position;
  RkClue *clues; /* those of `position` */
  int first;     /* what was taken off each digit */
} RkFromZero;

RkFromZero rk_from_zero(const RkCodePosition *position);
void rk_from_zero_clear(RkFromZero *lowered);

/* Adds `step` to each digit. */
RkCode rk_code_shift(RkCode code, int step);
