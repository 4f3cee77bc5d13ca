/* The terms of a position: all but the tiles that its worth depends on. With them the coach can ask
 * about boards that are yet to come, in any of the dice games. */
#pragma once

#include "model/rollers/odds.h"
#include "model/rollers/outlook.h"

typedef enum {
  RK_CONTEST_SOLO, /* Big Numbers */
  RK_CONTEST_DUEL, /* a game of The Show */
  RK_CONTEST_BOX,
} RkContest;

typedef struct {
  RkContest contest;
  bool insured;
  int markers;

  /* In a duel */
  int their_markers;
  double skill;

  /* In the box */
  RkOneDie one_die;
  RkBoxGoal goal;
  const double *shares; /* borrowed: see rk_box_advise_to_win(). NULL plays for the goal alone. */
} RkDiceTerms;

RkDuel rk_terms_duel(const RkDiceTerms *terms, RkTiles tiles);

/* Ranks the clears of a roll that totals `owed`, without regard to prizes. With 0 it ranks the ways
 * to roll, which a duel leaves to rk_duel_odds(). */
RkDiceAdvice rk_terms_advise(const RkDiceTerms *terms, RkTiles tiles, int owed);

/* The next roll at those tiles, with as many dice as is best. */
RkOutlook rk_terms_outlook(const RkDiceTerms *terms, RkTiles tiles);
