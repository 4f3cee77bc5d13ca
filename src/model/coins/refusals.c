#include "model/coins/refusals.h"

const RkReason rk_refused_no_such_coin = {N_("There is no coin with that number.")};
const RkReason rk_refused_coin_twice = {N_("A coin can only be on the scale once.")};
const RkReason rk_refused_no_coins_on_pans = {N_("Put some coins on the pans first.")};
const RkReason rk_refused_unequal_coins = {
    N_("Put equally many coins on each pan, or the fuller one sinks whatever the fake is.")};
const RkReason rk_refused_too_many_coins = {N_("A pan holds at most 20 coins.")};
const RkReason rk_refused_no_weighings_left = {N_("No weighings are left. Name the fake.")};
const RkReason rk_refused_spare_is_true = {N_("That is the spare coin, which is true.")};
const RkReason rk_refused_fake_is_heavy = {N_("In this game the fake is heavy.")};
const RkReason rk_refused_fake_is_light = {N_("In this game the fake is light.")};
const RkReason rk_refused_board_marks_coins = {N_("In this game the coins are marked for you.")};
const RkReason rk_refused_result_without_weighing = {
    N_("A result is set for a weighing that has not been made.")};
