/* A position of The Show, as it is seen and as it is read out. */
#pragma once

#include "app/games/rollers/dice-scene.h"
#include "model/rollers/show.h"

#define RK_BUZZER_KEYS "SL" /* for the left side and the right */

extern const RkDiceBoard rk_show_board;

/* Whether two people are racing, and neither has buzzed in. `buzzed` is a side, or RK_NOBODY. */
gboolean rk_show_awaits_buzz(const RkShowPosition *position, int buzzed);

/* The label of the button that starts a toss-up. */
const char *rk_show_toss_up_label(const RkShowPosition *position);

/* The side at a podium's spot. In the champion's round theirs is the only podium. */
int rk_show_side_at(const RkShowPosition *position, int spot);
