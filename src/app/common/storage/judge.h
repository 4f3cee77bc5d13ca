/* Reviews finished games in the background, one at a time, since each can take a core and hundreds
 * of megabytes. A game's accuracy goes to the statistics, and its mistakes to practice. Its record
 * waits in the data folder until then. */
#pragma once

#include <glib.h>

#include "model/record.h"

/* Where a record waits once its result is in the statistics. */
char *rk_judge_path(const char *folder, const RkRecord *record);

/* For tasks of the store. */

/* Takes `record`, which waits at `path`. */
void rk_judge_add(const char *path, RkRecord *record);

/* Takes up the records that earlier runs left. In a folder from before there was practice, it first
 * makes such a record of each finished game that was kept. */
gboolean rk_judge_resume(const char *folder, GError **error);

/* On the main thread: leaves the rest to the next run. */
void rk_judge_stop(void);
