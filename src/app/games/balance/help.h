/* How to Play, and the lists of keys, for the Balance tab. */
#pragma once

#include "app/common/play/mode.h"

extern const RkHelpStep rk_high_low_help[];
extern const RkHelpStep rk_weigh_help[];

extern const RkKeyHelp rk_high_low_keys[];
extern const RkKeyHelp rk_weigh_keys[];
