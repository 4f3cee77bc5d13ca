/* The reasons for which a game on the scale turns down a move or a position. */
#pragma once

#include "model/refusal.h"

extern const RkReason rk_refused_negative_weight;
extern const RkReason rk_refused_no_arm;
extern const RkReason rk_refused_weight_out_of_range;
extern const RkReason rk_refused_weight_tried;
