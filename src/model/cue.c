#include "model/cue.h"

#include <assert.h>
#include <stddef.h>

const RkCueKind rk_cue_won = {"won", .is_triumph = true};
const RkCueKind rk_cue_lost = {"lost"};
const RkCueKind rk_cue_finished = {"finished"};

void rk_cues_add(RkCues *cues, RkCue cue) {
  assert(cue.kind != NULL && cues->count < RK_MAX_CUES);
  cues->items[cues->count++] = cue;
}

const RkCue *rk_cues_find(const RkCues *cues, const RkCueKind *kind) {
  for (int i = 0; i < cues->count; i++)
    if (cues->items[i].kind == kind)
      return &cues->items[i];
  return NULL;
}
