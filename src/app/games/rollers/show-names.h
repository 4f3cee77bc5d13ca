/* What the pieces on the stage of The Show are called. */
#pragma once

#include <glib.h>

#include "model/rollers/show.h"

#define RK_BUZZER_KEYS "SL" /* for the left side and the right */

/* The label of the button that starts a toss-up. */
const char *rk_show_toss_up_label(const RkShowPosition *position);

/* The side at a podium's spot. In the champion's round theirs is the only podium. */
int rk_show_side_at(const RkShowPosition *position, int spot);

/* The small print on a podium, newly allocated; or NULL. */
char *rk_word_standing_in_show(const RkShowPosition *position, int side);

/* An RkDiceBoard.name_spot. */
char *rk_show_name_spot(const void *state, const RkRules *rules, int spot);
