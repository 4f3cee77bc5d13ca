/* Which sittings have shown the player which luck: see model/history/standing.h. The list is apart
 * from the statistics, so that it is quick to ask and outlasts a Reset. It is read when it is first
 * needed. All of this is for the main thread. */
#pragma once

#include <glib.h>

#include "model/record.h"

/* Notes the luck that the record shows, if any. TRUE if another sitting has shown it too. */
gboolean rk_seen_luck_note(const RkRecord *record);

/* In a data folder that has no list yet, makes one from the statistics, in the background. */
void rk_seen_luck_import(void);

/* Frees the list. The next call reads it again. */
void rk_seen_luck_unload(void);
