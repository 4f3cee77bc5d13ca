/* The dice modes of the High Rollers tab. */
#pragma once

#include "app/common/play/mode.h"

extern const RkMode rk_show_mode;
extern const RkMode rk_big_numbers_mode;
extern const RkMode rk_box_mode;
