/* Which sounds go with a cue. Each game has a table of its own. */
#pragma once

#include "app/common/sound/soundtrack.h"
#include "model/cue.h"

/* A cue whose motion has just been started. */
typedef struct {
  const RkCue *cue;
  gpointer view;   /* the RkGameView that shows it */
  double suspense; /* the seconds that the motion holds back later cues */
} RkPerformance;

/* A table of these ends on a zeroed entry. A kind may have several, in the order of their delays.
 */
typedef struct {
  const RkCueKind *kind;
  RkBeat beat;

  /* In place of `beat`, for sounds that depend on the cue's amount or on its motion. */
  void (*add_beats)(const RkPerformance *performance, RkBeats *beats);
} RkCueSound;

/* `table` may be NULL. If it lacks the cue, a triumph has the fanfare, the other endings of
 * model/cue.h have theirs, and the rest are silent. `ending_delay` is added to any ending's. */
RkBeats rk_cue_beats(const RkCueSound *table, const RkPerformance *performance,
                     double ending_delay);
