/* The player's daily games in the data folder. They are apart from the statistics, so that they are
 * quick to read and outlast a Reset. All of this is for the main thread. */
#pragma once

#include "model/history/days.h"

/* They are read when first asked for. */
const RkDays *rk_kept_days(void);

/* For any game that has been opened, or has ended. */
void rk_kept_days_note(const RkRecord *record);

/* In a data folder that has no such file yet, makes one from the statistics, in the background. */
void rk_kept_days_import(void);

void rk_kept_days_unload(void);
