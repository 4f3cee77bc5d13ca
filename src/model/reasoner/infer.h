/* What each idea gives when it is tried on what is known. */
#pragma once

#include "model/reasoner/givens.h"

/* False if nothing comes of it. */
bool rk_infer(const RkGivens *givens, const RkKnown *known, const RkInference *inference,
              RkUpshot *upshot);

/* The pegs of a row that are known to be hits, as copies. */
RkCells rk_infer_hits(const RkClaims *known, const RkClue *clue);

/* The copies that some rows hold between them, and how many of those are in the code. If the rows
 * share one that is still open, `overlap` is set, and the count is only the most. */
RkTally rk_infer_held(const RkClaims *known, const RkTally *rows, int n_rows, bool *overlap);
