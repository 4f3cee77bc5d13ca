#include "app/common/play/cue-sounds.h"

static void add_usual_beat(const RkCueKind *kind, RkBeats *beats) {
  if (kind->is_triumph)
    rk_beats_add(beats, (RkBeat){RK_SOUND_FANFARE});
  else if (kind == &rk_cue_lost)
    rk_beats_add(beats, (RkBeat){RK_SOUND_LOSS});
  else if (kind == &rk_cue_finished)
    rk_beats_add(beats, (RkBeat){RK_SOUND_FINISH});
}

RkBeats rk_cue_beats(const RkCueSound *table, const RkPerformance *performance,
                     double ending_delay) {
  RkBeats beats = {0};
  g_return_val_if_fail(performance != NULL && ending_delay >= 0, beats);
  gboolean is_listed = FALSE;
  for (const RkCueSound *entry = table; entry != NULL && entry->kind != NULL; entry++) {
    if (entry->kind != performance->cue->kind)
      continue;
    is_listed = TRUE;
    if (entry->add_beats != NULL)
      entry->add_beats(performance, &beats);
    else
      rk_beats_add(&beats, entry->beat);
  }
  if (!is_listed)
    add_usual_beat(performance->cue->kind, &beats);
  for (int i = 0; i < beats.count; i++)
    if (beats.items[i].sound >= RK_FIRST_ENDING)
      beats.items[i].delay += ending_delay;
  return beats;
}
