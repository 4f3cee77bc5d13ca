/* Suppositions: a claim is refuted by following it to a row that it breaks. */
#pragma once

#include "model/reasoner/proof.h"

/* Finds the chain that is easiest to follow, of at most `depth` suppositions inside one another,
 * that proves one of the `wanted` claims. It adds the chain to `proof`, and the claim to `known`.
 * False if there is none. */
bool rk_suppose_best(RkProof *proof, const RkGivens *givens, RkKnown *known, RkClaims wanted,
                     int depth);

/* Whether one supposition, well chosen, leads on to all the `wanted` claims. */
bool rk_suppose_one_is_enough(const RkGivens *givens, const RkKnown *known, RkClaims wanted);
