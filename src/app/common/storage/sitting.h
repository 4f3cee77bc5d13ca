/* What happens to one of the player's own games, and what that means for how it counts: the rule of
 * model/history/standing.h, put to work on the statistics and the list of seen luck. */
#pragma once

#include "model/record.h"

/* A random id, which is never 0. */
uint64_t rk_sitting_new_id(void);

/* A move has been made in it. This may give it its id, make it practice, and count it. */
void rk_sitting_moved(RkRecord *record);

/* Undo or Redo has taken it from its ending, or to one. */
void rk_sitting_passed_ending(RkRecord *record);

/* Another game takes its place; and it takes another's. */
void rk_sitting_left(const RkRecord *record);
void rk_sitting_entered(const RkRecord *record);
