/* The paper tape and the score of 10 a bull belong to the 1976 game, and can be put away. That is
 * no rule of the game: it is in no record, and it applies at once. */
#pragma once

#include "app/common/play/chosen-rules.h"

#define RK_POINTS_KEY "tape-and-points"
#define RK_POINTS_CHANGED "changed::" RK_DISPLAY_SETTINGS "-" RK_POINTS_KEY /* of rk_settings() */

/* For RkMode.display_option. */
extern const RkRule rk_points_option;

gboolean rk_points_are_shown(void);
