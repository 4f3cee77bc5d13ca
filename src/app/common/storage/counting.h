/* Brings each finished game into the log: first its result, then its accuracy, which can take
 * many seconds to find. Its record waits in the data folder until both are in, so that what one run
 * leaves undone, the next makes up. */
#pragma once

#include "model/record.h"

/* For a game that has just ended. One that has ended before stays as it was counted. */
void rk_counting_add(const RkRecord *record);

/* Takes up what earlier runs left. */
void rk_counting_resume(void);

/* Leaves the accuracies that are not yet found to the next run. */
void rk_counting_stop(void);
