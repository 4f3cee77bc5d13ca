#include "model/balance/cues.h"

const RkCueKind rk_cue_weighed = {"weighed"};
const RkCueKind rk_cue_adjusted = {"adjusted"};
const RkCueKind rk_cue_tipped = {"tipped"};
const RkCueKind rk_cue_levelled = {"levelled"};
const RkCueKind rk_cue_overloaded = {"overloaded"};

RkCue rk_reading_cue(RkReading reading) {
  return (RkCue){reading.tilt == RK_TILT_LEVEL ? &rk_cue_levelled : &rk_cue_tipped,
                 .amount = reading.tilt * reading.mark};
}
