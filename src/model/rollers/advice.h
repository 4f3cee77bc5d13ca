/* What the coach makes of a position in any dice game. */
#pragma once

#include "model/rollers/rack.h"

typedef struct {
  RkDiceVerb verb;
  RkTiles tiles; /* of a clear */
  double value;
  int prizes; /* the dollars that a clear banks, or can expect to */
} RkDiceChoice;

/* Values are as the player to move sees them. */
typedef struct {
  RkMeasure measure;
  double value;                        /* with best play from here */
  int n_choices;                       /* 0 if the next move is not a roll, a pass or a clear */
  RkDiceChoice choices[RK_MAX_CLEARS]; /* best first; among equals, the most prizes first */
} RkDiceAdvice;

/* Puts a choice in its place, and keeps `value` that of the best. */
void rk_dice_advice_add(RkDiceAdvice *advice, RkDiceChoice choice);

/* Whether two values differ by no more than rounding. */
bool rk_values_tie(double a, double b);

RkMove rk_dice_choice_move(const RkDiceChoice *choice);

/* The verdict on `move`, from the advice before it and the value of what came of it. */
RkVerdict rk_dice_advice_judge(const RkDiceAdvice *before, const RkMove *move, double after);
