/* How to Play and the keys, for Equations. */
#pragma once

#include "app/common/play/mode.h"

extern const RkHelpStep rk_equations_help[];
extern const RkKeyHelp rk_equations_keys[];
