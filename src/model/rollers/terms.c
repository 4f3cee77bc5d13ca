#include "model/rollers/terms.h"

#include <assert.h>

RkDuel rk_terms_duel(const RkDiceTerms *terms, RkTiles tiles) {
  assert(terms->contest == RK_CONTEST_DUEL);
  return (RkDuel){tiles, terms->markers, terms->their_markers, terms->insured, terms->skill};
}

static RkDiceAdvice advise_duel(RkDuel duel, int owed) {
  assert(owed > 0);
  const RkClears clears = rk_tiles_clears(duel.tiles, owed);
  double chances[RK_MAX_CLEARS];
  rk_duel_rate_clears(duel, &clears, chances);
  RkDiceAdvice advice = {.measure = RK_MEASURE_WIN_CHANCE};
  for (int i = 0; i < clears.count; i++)
    rk_dice_advice_add(&advice, (RkDiceChoice){RK_DICE_CLEAR, clears.sets[i], chances[i]});
  return advice;
}

RkDiceAdvice rk_terms_advise(const RkDiceTerms *terms, RkTiles tiles, int owed) {
  if (terms->contest == RK_CONTEST_SOLO)
    return rk_solo_advise((RkSolo){tiles, terms->markers, terms->insured}, owed);
  if (terms->contest == RK_CONTEST_DUEL)
    return advise_duel(rk_terms_duel(terms, tiles), owed);
  if (terms->shares != NULL)
    return rk_box_advise_to_win(tiles, terms->one_die, terms->goal, terms->shares, owed);
  return rk_box_advise_turn(tiles, terms->one_die, terms->goal, owed);
}

RkOutlook rk_terms_outlook(const RkDiceTerms *terms, RkTiles tiles) {
  const bool rolls_one =
      tiles != 0 && rk_one_die_allowed(terms->one_die, tiles) &&
      (tiles == rk_tile(1) || rk_terms_advise(terms, tiles, 0).choices[0].verb == RK_DICE_ROLL_ONE);
  /* In a duel either side may roll next, so neither's markers come into it. */
  const bool has_marker = terms->contest == RK_CONTEST_SOLO && terms->markers > 0;
  return (RkOutlook){tiles, rolls_one ? 1 : 2, terms->insured, has_marker};
}
