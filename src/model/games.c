#include "model/games.h"

/* High Rollers */

/* Sums and Balance */

/* Mastermind */

const RkGame *const rk_games[RK_N_GAMES] = {
    /* High Rollers */
    NULL,

    /* Sums and Balance */

    /* Mastermind */
};

const RkGame *rk_games_find(RkSpan id) {
  for (int i = 0; i < RK_N_GAMES; i++)
    if (rk_games[i] != NULL && rk_span_is(id, rk_games[i]->id))
      return rk_games[i];
  return NULL;
}
