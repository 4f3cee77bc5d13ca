/* Brings each result into the log: first the result itself, then its accuracy (judge.h), which can
 * take many seconds to find. Its record waits in the data folder until both are in, so that what
 * one run leaves undone, the next makes up. */
#pragma once

#include "model/record.h"

/* For a game that has just ended, or has been dropped. It does nothing if standing.h says that the
 * game does not count, and one that has ended before stays as it was counted. */
void rk_counting_add(const RkRecord *record);

/* For a game that is taken up again: it no longer counts as dropped. */
void rk_counting_take_back(const RkRecord *record);

/* Takes up what earlier runs left. */
void rk_counting_resume(void);

/* Leaves the accuracies that are not yet found to the next run. */
void rk_counting_stop(void);
