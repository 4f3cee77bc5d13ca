#include "model/reasoner/proof.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"

void rk_proof_add(RkProof *proof, const RkLink *links, int count) {
  if (proof->count + count > proof->capacity) {
    proof->capacity = 2 * (proof->count + count) + 16;
    proof->links = rk_resize(proof->links, (size_t)proof->capacity, sizeof *links);
  }
  for (int i = 0; i < count; i++)
    proof->links[proof->count++] = links[i];
}

void rk_proof_clear(RkProof *proof) {
  free(proof->links);
  *proof = (RkProof){0};
}

int rk_proof_step_end(const RkProof *proof, int first) {
  assert(first >= 0 && first < proof->count);
  int last = first;
  if (proof->links[first].inference.idea == RK_IDEA_SUPPOSE)
    while (!proof->links[last].upshot.is_broken ||
           proof->links[last].depth != proof->links[first].depth)
      last++;
  return last + 1;
}

bool rk_upshot_is_notable(RkUpshot upshot) {
  upshot.gain.no[RK_COPIES] &= RK_FIRST_CELLS;
  return upshot.group.cells != 0 || !rk_claims_are_empty(upshot.gain);
}

static void learn(RkKnown *known, const RkGivens *givens, RkUpshot upshot) {
  rk_claims_add(&known->claims, givens->position.rules, upshot.gain);
  if (upshot.group.cells != 0)
    known->groups[known->n_groups++] = upshot.group;
}

bool rk_proof_try(RkProof *proof, const RkGivens *givens, RkKnown *known,
                  const RkInference *inference, int depth) {
  RkUpshot upshot;
  if (!rk_infer(givens, known, inference, &upshot))
    return false;
  /* Only what holds for good is kept as a group, and only one row is shown to be broken. */
  const bool is_plain = inference->idea <= RK_IDEA_GROUP || inference->idea == RK_IDEA_CLASH;
  if ((depth > 0 && upshot.group.cells != 0) || (upshot.is_broken && !is_plain))
    return false;
  if (proof != NULL) {
    RkLink link = {*inference, upshot, known->claims, depth};
    if (inference->idea == RK_IDEA_GROUP || inference->idea == RK_IDEA_GROUP_IN_ROW)
      link.inference.group = known->groups[inference->subject];
    rk_proof_add(proof, &link, 1);
  }
  learn(known, givens, upshot);
  return true;
}

bool rk_proof_try_easiest(RkProof *proof, const RkGivens *givens, RkKnown *known, int depth) {
  for (int i = 0; i < givens->n_inferences; i++)
    if (rk_proof_try(proof, givens, known, &givens->inferences[i], depth))
      return true;
  return false;
}

/* A proof that is being trimmed. A link is left out by emptying its upshot. */
typedef struct {
  RkLink *links;
  int count;
  const RkGivens *givens;
  const RkKnown *start;
  RkUpshot goal;
} Trimming;

static bool is_left_out(const RkLink *link) {
  return rk_claims_are_empty(link->upshot.gain) && link->upshot.group.cells == 0;
}

/* Whether the link still gives all that it did, or that is known anyway. */
static bool holds(const RkGivens *givens, const RkKnown *known, const RkLink *link) {
  if (link->inference.idea == RK_IDEA_SUPPOSE || link->inference.idea == RK_IDEA_LIST_CODES)
    return true;
  RkUpshot upshot;
  rk_infer(givens, known, &link->inference, &upshot);
  if (upshot.is_broken || link->upshot.is_broken)
    return upshot.is_broken == link->upshot.is_broken;
  return upshot.group.cells == link->upshot.group.cells &&
         rk_claims_are_empty(rk_claims_without(link->upshot.gain, upshot.gain));
}

/* Also brings each link's `before` up to date, and leaves in `end` what is known at the end. */
static bool replay(const Trimming *trimming, RkKnown *end) {
  RkKnown known = *trimming->start;
  RkClaims outside[RK_MAX_DEPTH + 1] = {0};
  for (RkLink *link = trimming->links; link < trimming->links + trimming->count; link++) {
    if (is_left_out(link))
      continue;
    if (!holds(trimming->givens, &known, link))
      return false;
    link->before = known.claims;
    if (link->inference.idea == RK_IDEA_SUPPOSE)
      outside[link->depth] = known.claims;
    if (link->upshot.is_broken)
      known.claims = outside[link->depth];
    learn(&known, trimming->givens, link->upshot);
  }
  *end = known;
  return true;
}

static bool reaches_goal(const Trimming *trimming) {
  const RkCells group = trimming->goal.group.cells;
  RkKnown known;
  return replay(trimming, &known) &&
         rk_claims_are_empty(rk_claims_without(trimming->goal.gain, known.claims)) &&
         (group == 0 || (known.n_groups > 0 && known.groups[known.n_groups - 1].cells == group));
}

static void try_without_links(const Trimming *trimming, int first, int end) {
  RkLink *kept = rk_duplicate(&trimming->links[first], (size_t)(end - first), sizeof(RkLink));
  for (int i = first; i < end; i++)
    trimming->links[i].upshot = (RkUpshot){.is_broken = kept[i - first].upshot.is_broken};
  if (!reaches_goal(trimming))
    memcpy(&trimming->links[first], kept, (size_t)(end - first) * sizeof(RkLink));
  free(kept);
}

static void try_without_each_fact(const Trimming *trimming, RkLink *link) {
  RkClaims untried = link->upshot.gain;
  while (!rk_claims_are_empty(untried) && rk_claims_count(link->upshot.gain) > 1) {
    const RkClaims kept = link->upshot.gain;
    link->upshot.gain = rk_claims_without(kept, rk_claims_take_one(&untried));
    if (!reaches_goal(trimming))
      link->upshot.gain = kept;
  }
}

RkKnown rk_proof_trim(RkProof *proof, int first, const RkGivens *givens, const RkKnown *start,
                      RkUpshot goal) {
  const Trimming trimming = {proof->links + first, proof->count - first, givens, start, goal};
  for (int i = proof->count - 1; i >= first; i--) {
    RkLink *link = &proof->links[i];
    if (link->upshot.is_broken || is_left_out(link))
      continue;
    try_without_links(&trimming, i - first, rk_proof_step_end(proof, i) - first);
    if (link->depth > 0 || !rk_upshot_is_notable(link->upshot))
      try_without_each_fact(&trimming, link);
  }
  RkKnown end = *start;
  replay(&trimming, &end);
  proof->count = first;
  for (int i = 0; i < trimming.count; i++)
    if (!is_left_out(&trimming.links[i]))
      proof->links[proof->count++] = trimming.links[i];
  return end;
}
