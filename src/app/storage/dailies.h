/* The player's own daily games of one mode, each kept as it was left under its date. */
#pragma once

#include "app/mode.h"

typedef struct RkDailies RkDailies;

RkDailies *rk_dailies_new(const RkMode *mode);
void rk_dailies_free(RkDailies *self);

/* Whether it is the player's own daily game, which has the id that goes with its date. */
gboolean rk_dailies_is_own(const RkRecord *record);

/* Keeps a copy, if it is. */
void rk_dailies_keep(RkDailies *self, const RkRecord *record);

/* That date's game, from where it was left. */
RkRecord *rk_dailies_take_up(RkDailies *self, RkDate date);
