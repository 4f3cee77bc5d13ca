/* How to Play, and the keys, for the dice modes. */
#pragma once

#include "app/common/play/mode.h"

extern const RkHelpStep rk_big_numbers_help[];
extern const RkHelpStep rk_show_help[];
extern const RkHelpStep rk_box_help[];

extern const RkKeyHelp rk_big_numbers_keys[];
extern const RkKeyHelp rk_show_keys[];
extern const RkKeyHelp rk_box_keys[];
