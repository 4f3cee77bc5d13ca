/* A proof is a list of links, each of them an inference with what came of it.
 *
 * A step is either one link, or a chain: a link that supposes something, the links that follow from
 * that, and one that is broken by it. The broken link's gain is the opposite of what was supposed.
 * A chain may hold other chains. */
#pragma once

#include "model/reasoner/infer.h"

#define RK_MAX_DEPTH 2

typedef struct {
  RkInference inference;
  RkUpshot upshot;
  RkClaims before; /* with all that is being supposed */
  int depth;       /* how many suppositions it is under, its own included */
} RkLink;

/* Start from {0}. */
typedef struct {
  RkLink *links;
  int count;
  int capacity;
} RkProof;

void rk_proof_add(RkProof *proof, const RkLink *links, int count);
void rk_proof_clear(RkProof *proof);

/* The index after the step, or the inner chain, that begins with link `first`. */
int rk_proof_step_end(const RkProof *proof, int first);

/* Tries an inference. If anything comes of it, adds that to `known`, and a link to `proof` unless
 * that is NULL. */
bool rk_proof_try(RkProof *proof, const RkGivens *givens, RkKnown *known,
                  const RkInference *inference, int depth);

/* The same for the easiest inference that anything comes of. */
bool rk_proof_try_easiest(RkProof *proof, const RkGivens *givens, RkKnown *known, int depth);

/* Takes out each link after `first`, and each fact in a chain, that is not needed to get from
 * `start` to `goal`. Returns what is known at the end of what is left. */
RkKnown rk_proof_trim(RkProof *proof, int first, const RkGivens *givens, const RkKnown *start,
                      RkUpshot goal);

/* Whether a player would care for it. That a digit is not in the code three times is of use only on
 * the way to something else. */
bool rk_upshot_is_notable(RkUpshot upshot);
