/* Why Odd Coin says no. */
#pragma once

#include "model/refusal.h"

extern const RkReason rk_refused_no_such_coin;
extern const RkReason rk_refused_coin_twice;
extern const RkReason rk_refused_no_coins_on_pans;
extern const RkReason rk_refused_unequal_coins;
extern const RkReason rk_refused_too_many_coins;
extern const RkReason rk_refused_no_weighings_left;
extern const RkReason rk_refused_spare_is_true;
extern const RkReason rk_refused_fake_is_heavy;
extern const RkReason rk_refused_fake_is_light;
extern const RkReason rk_refused_board_marks_coins;
extern const RkReason rk_refused_result_without_weighing;
