/* A position of The Show, as it is seen. */
#pragma once

#include "app/games/rollers/dice-scene.h"
#include "model/rollers/show.h"

extern const RkDiceBoard rk_show_board;

/* Whether two people are racing, and neither has buzzed in. `buzzed` is a side, or RK_NOBODY. */
gboolean rk_show_awaits_buzz(const RkShowPosition *position, int buzzed);
