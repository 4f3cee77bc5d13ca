#include "model/equations/cues.h"

const RkCueKind rk_cue_pieces_added = {"pieces-added"};
const RkCueKind rk_cue_pieces_taken = {"pieces-taken"};
const RkCueKind rk_cue_balloons_popped = {"balloons-popped"};
const RkCueKind rk_cue_pans_split = {"pans-split"};
const RkCueKind rk_cue_equals_swapped = {"equals-swapped"};
const RkCueKind rk_cue_box_opened = {"box-opened"};
