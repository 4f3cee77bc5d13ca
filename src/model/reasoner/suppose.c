#include "model/reasoner/suppose.h"

enum {
  MOST_LINKS = 24, /* a longer chain teaches nothing */
  SHORT_CHAIN = 7,
  MOST_OUTER_TRIES = 8 /* suppositions that are searched for an inner one */
};

static bool ends_broken(const RkProof *chain) {
  return chain->links[chain->count - 1].upshot.is_broken;
}

/* Draws every inference until one is broken, and then returns true. */
static bool follow(RkProof *chain, const RkGivens *givens, RkKnown *known, int depth) {
  static const RkInference clash = {RK_IDEA_CLASH};
  while (rk_proof_try_easiest(chain, givens, known, depth))
    if (ends_broken(chain) || rk_proof_try(chain, givens, known, &clash, depth))
      return true;
  return false;
}

/* Supposes the opposite of `claim`, in `known`. True if that is soon broken. */
static bool suppose_not(RkProof *chain, const RkGivens *givens, RkKnown *known, RkClaims claim,
                        int depth) {
  const RkLink link = {{RK_IDEA_SUPPOSE}, {rk_claims_negate(claim)}, known->claims, depth};
  rk_proof_add(chain, &link, 1);
  rk_claims_add(&known->claims, givens->position.rules, link.upshot.gain);
  return follow(chain, givens, known, depth);
}

static void conclude(RkProof *chain, RkClaims claim) {
  chain->links[chain->count - 1].upshot.gain = claim;
}

static RkClaims open_claims(const RkGivens *givens, const RkClaims *known) {
  RkClaims open = {0};
  for (RkGrid grid = 0; grid < RK_N_GRIDS; grid++) {
    const RkCells cells = rk_cells_possible(givens->position.rules.size, grid);
    open.yes[grid] = open.no[grid] = cells & ~known->yes[grid] & ~known->no[grid];
  }
  return open;
}

/* Whether all that is `wanted` follows from `claim`, with no other supposition. */
static bool settles(const RkGivens *givens, RkKnown known, RkClaims claim, RkClaims wanted) {
  rk_claims_add(&known.claims, givens->position.rules, claim);
  while (!rk_claims_are_empty(rk_claims_without(wanted, known.claims)))
    if (!rk_proof_try_easiest(NULL, givens, &known, 0))
      return false;
  return true;
}

/* Less is better. A digit that is in or out, or has its place, is worth a longer chain. */
static int effort(const RkProof *chain) {
  const RkClaims gain = chain->links[chain->count - 1].upshot.gain;
  int sum = gain.no[RK_PLACES] != 0 ? 3 : (gain.no[RK_COPIES] & ~RK_FIRST_CELLS) != 0 ? 4 : 0;
  for (int i = 0; i < chain->count; i++)
    sum += chain->links[i].inference.n_rows > 1 ? 4 : 2;
  return sum;
}

/* Keeps the easiest of the chains that it is shown. */
typedef struct {
  RkProof chain;
  int effort;
  RkClaims wanted; /* a short chain that settles all of these beats any that does not */
} Easiest;

static void consider(Easiest *easiest, RkProof *chain, const RkGivens *givens, const RkKnown *known,
                     RkClaims claim) {
  conclude(chain, claim);
  rk_proof_trim(chain, 0, givens, known, (RkUpshot){claim});
  const bool is_enough = chain->links[0].depth == 1 && chain->count <= SHORT_CHAIN &&
                         settles(givens, *known, claim, easiest->wanted);
  const int cost = effort(chain) - (is_enough ? 4 * SHORT_CHAIN : 0);
  if (easiest->chain.count > 0 && cost >= easiest->effort)
    return;
  easiest->chain.count = 0;
  easiest->effort = cost;
  rk_proof_add(&easiest->chain, chain->links, chain->count);
}

static bool adopt(RkProof *proof, const RkGivens *givens, RkKnown *known, Easiest *easiest) {
  const int count = easiest->chain.count;
  if (count > 0) {
    rk_proof_add(proof, easiest->chain.links, count);
    rk_claims_add(&known->claims, givens->position.rules,
                  easiest->chain.links[count - 1].upshot.gain);
  }
  rk_proof_clear(&easiest->chain);
  return count > 0;
}

static bool suppose_once(RkProof *proof, const RkGivens *givens, RkKnown *known, RkClaims wanted,
                         int depth) {
  Easiest easiest = {.wanted = wanted};
  RkProof chain = {0};
  while (!rk_claims_are_empty(wanted)) {
    const RkClaims claim = rk_claims_take_one(&wanted);
    RkKnown supposed = *known;
    chain.count = 0;
    if (suppose_not(&chain, givens, &supposed, claim, depth))
      consider(&easiest, &chain, givens, known, claim);
  }
  rk_proof_clear(&chain);
  return adopt(proof, givens, known, &easiest);
}

/* The claim whose opposite settles most before it gets stuck. */
static RkClaims most_promising(const RkGivens *givens, const RkKnown *known, RkClaims wanted) {
  RkProof chain = {0};
  RkClaims best = {0};
  int most = 0;
  while (!rk_claims_are_empty(wanted)) {
    const RkClaims claim = rk_claims_take_one(&wanted);
    RkKnown supposed = *known;
    chain.count = 0;
    suppose_not(&chain, givens, &supposed, claim, 1);
    if (rk_claims_count(supposed.claims) > most) {
      most = rk_claims_count(supposed.claims);
      best = claim;
    }
  }
  rk_proof_clear(&chain);
  return best;
}

static bool suppose_twice(RkProof *proof, const RkGivens *givens, RkKnown *known, RkClaims wanted) {
  Easiest easiest = {.wanted = wanted};
  RkProof chain = {0};
  for (int tries = 0; tries < MOST_OUTER_TRIES && !rk_claims_are_empty(wanted); tries++) {
    const RkClaims claim = most_promising(givens, known, wanted);
    wanted = rk_claims_without(wanted, claim);
    RkKnown supposed = *known;
    chain.count = 0;
    bool is_broken = suppose_not(&chain, givens, &supposed, claim, 1);
    while (!is_broken && chain.count < 3 * MOST_LINKS &&
           suppose_once(&chain, givens, &supposed, open_claims(givens, &supposed.claims), 2))
      is_broken = follow(&chain, givens, &supposed, 1);
    if (is_broken)
      consider(&easiest, &chain, givens, known, claim);
  }
  rk_proof_clear(&chain);
  if (easiest.chain.count > MOST_LINKS)
    easiest.chain.count = 0;
  return adopt(proof, givens, known, &easiest);
}

bool rk_suppose_best(RkProof *proof, const RkGivens *givens, RkKnown *known, RkClaims wanted,
                     int depth) {
  return depth > 1 ? suppose_twice(proof, givens, known, wanted)
                   : suppose_once(proof, givens, known, wanted, 1);
}

bool rk_suppose_one_is_enough(const RkGivens *givens, const RkKnown *known, RkClaims wanted) {
  RkProof chain = {0};
  bool is_enough = false;
  for (RkClaims untried = wanted; !is_enough && !rk_claims_are_empty(untried);) {
    const RkClaims claim = rk_claims_take_one(&untried);
    RkKnown supposed = *known;
    chain.count = 0;
    is_enough =
        settles(givens, *known, claim, wanted) && suppose_not(&chain, givens, &supposed, claim, 1);
  }
  rk_proof_clear(&chain);
  return is_enough;
}
