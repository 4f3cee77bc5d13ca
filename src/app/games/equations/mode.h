/* Equations, on the Balance tab. */
#pragma once

#include "app/common/play/mode.h"

extern const RkMode rk_equations_mode;
