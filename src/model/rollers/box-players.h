/* Choosing moves in Shut the Box: the coach, and the computer, which plays as it advises. */
#pragma once

#include "model/rollers/box.h"
#include "model/rollers/terms.h"

/* What a turn is played for. A share is the chance to win, with a tie split among those in it. */
typedef enum {
  RK_AIM_ALONE,        /* a low score */
  RK_AIM_EARLY_ROUND,  /* a low score, since more rounds follow */
  RK_AIM_SETTLED,      /* a low score, since nothing can change who wins */
  RK_AIM_LAST,         /* the exact share, against totals that are all known */
  RK_AIM_FIRST_OF_TWO, /* the exact share, against a rival who then plays to win */
  RK_AIM_FIELD,        /* the share, if those who are yet to play go for a low score */
} RkBoxAim;

/* What each ending of one turn is worth to its player. */
typedef struct {
  double shares[RK_N_TILE_SETS]; /* by the tiles left; zeroed where the aim is a low score */
} RkBoxStakes;

/* For every part of `tiles`, in the turn of `position`. Release it with free(). This is the slow
 * step, and it holds for the whole turn. */
RkBoxStakes *rk_box_stakes_new(const RkBoxPosition *position, RkTiles tiles);

/* Whether two positions are in turns with the same stakes. */
bool rk_box_same_stakes(const RkBoxPosition *a, const RkBoxPosition *b);

/* Whether the turn has any. Without them, NULL will do for `stakes` below. */
bool rk_box_has_stakes(const RkBoxPosition *position);

RkBoxAim rk_box_aim(const RkBoxPosition *position, const RkBoxStakes *stakes);
bool rk_box_aim_is_to_win(RkBoxAim aim);

/* What the last player has to score less than in this turn, to win outright. */
int64_t rk_box_score_to_beat(const RkBoxPosition *position);

RkDiceTerms rk_box_terms(const RkBoxPosition *position, RkBoxGoal goal);

/* The terms for rk_box_aim(), which borrow `stakes`. */
RkDiceTerms rk_box_terms_to_win(const RkBoxPosition *position, const RkBoxStakes *stakes);

RkDiceAdvice rk_box_advise_on(const RkBoxPosition *position, const RkDiceTerms *terms);

RkMove rk_box_computer_move(const RkBoxPosition *position, const RkBoxStakes *stakes);
