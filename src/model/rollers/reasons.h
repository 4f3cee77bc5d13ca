/* Why one clear is better than another, in counts that a player can check. */
#pragma once

#include "model/rollers/terms.h"

/* What tells the two boards apart. */
typedef enum {
  RK_WHY_NONE,    /* there was nothing to compare */
  RK_WHY_TIE,     /* the clears are worth the same */
  RK_WHY_SAFER,   /* fewer rolls fail on the first */
  RK_WHY_RISKIER, /* more do, which suits the favourite in a duel */
  RK_WHY_SCORE,   /* if its next roll fails, the first scores less */

  /* The rest lie beyond the next roll. */
  RK_WHY_TAKES,  /* the first can take `total`, and the second cannot */
  RK_WHY_FORCED, /* the first insures a double of `total`, which takes the second to `forced` */
  RK_WHY_WORTH,  /* no count shows it, but the `worths` after a roll of `total` do */
  RK_WHY_DEEP,   /* the first is better, though no one roll shows it */
} RkWhy;

#define RK_MAX_LOOK_AHEAD 3

/* In each pair, the first belongs to the better clear. */
typedef struct {
  RkWhy why;
  RkTiles clears[2];
  RkOutlook left[2]; /* the boards that they leave */

  /* The boards that `why` is about. They are `left`, unless the difference lies further ahead: then
   * they are what the best clears of these totals leave. */
  RkOutlook telling[2];
  int n_ahead;
  int ahead[RK_MAX_LOOK_AHEAD];

  int total;
  RkTiles forced;
  RkBoxGoal scoring;
  double worths[2];
} RkClearReason;

/* Whether the count of the next roll is not the reason. */
bool rk_reason_lies_ahead(const RkClearReason *reason);

/* Sets the best clear in `advice`, which is for `tiles` on those terms, against `other`. If that is
 * the best one itself, it takes the best of those that are worth less, or else the second. */
RkClearReason rk_reason_compare(const RkDiceTerms *terms, RkTiles tiles, const RkDiceAdvice *advice,
                                RkTiles other);

/* A choice between rolling and passing, or between one die and two. */
typedef struct {
  RkDiceTerms terms; /* without shares */
  RkTiles tiles;
  RkDiceChoice choices[2]; /* the better first */
} RkRollChoice;

extern const RkPitfall rk_dice_pitfalls[];

/* Gives the verdict on a decision its pitfalls, and the reason about it as its findings. */
void rk_reason_add_to_verdict(const RkDiceTerms *terms, RkTiles tiles, const RkDiceAdvice *advice,
                              const RkMove *move, RkVerdict *verdict);

/* RK_WHY_NONE unless it was a choice among clears. */
RkClearReason rk_reason_of_verdict(const RkVerdict *verdict);

/* False if it was no such choice. */
bool rk_roll_choice_of_verdict(const RkVerdict *verdict, RkRollChoice *choice);
