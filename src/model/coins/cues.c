#include "model/coins/cues.h"

const RkCueKind rk_cue_coins_moved = {"coins-moved"};
const RkCueKind rk_cue_coins_marked = {"coins-marked"};
const RkCueKind rk_cue_beam_released = {"beam-released"};
const RkCueKind rk_cue_coin_named = {"coin-named"};
