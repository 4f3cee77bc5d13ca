#pragma once

#include "app/common/play/mode.h"

extern const RkMode rk_odd_coin_mode;
