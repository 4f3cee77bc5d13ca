#include "model/reasoner/jottings.h"

#include <assert.h>

#include "model/reasoner/reasoner.h"

static void jot(RkNotes *notes, const RkLink *link) {
  RkFact facts[RK_MAX_LINK_FACTS];
  const int count = rk_link_facts(link, facts);
  for (int i = 0; i < count; i++)
    rk_notes_write(notes, facts[i]);
}

RkJottings rk_proof_jot(const RkProof *proof, int last) {
  assert(last >= 0 && last <= proof->count);
  RkNotes at_depth[RK_MAX_DEPTH + 1] = {0};
  RkJottings jottings = {0};
  int depth = 0;
  for (int i = 0; i <= last && i < proof->count; i++) {
    const RkLink *link = &proof->links[i];
    if (link->upshot.is_broken && i == last)
      break;
    depth = link->depth - link->upshot.is_broken;
    if (link->inference.idea == RK_IDEA_SUPPOSE)
      at_depth[depth] = depth > 1 ? at_depth[depth - 1] : (RkNotes){0};
    jot(&at_depth[depth], link);
    if (i == last)
      jot(&jottings.concluded, link);
  }
  jottings.known = at_depth[0];
  if (depth > 0)
    jottings.supposed = at_depth[depth];
  return jottings;
}
