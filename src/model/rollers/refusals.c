#include "model/rollers/refusals.h"

const RkReason rk_refused_roll_first = {N_("Roll the dice before you choose tiles.")};
const RkReason rk_refused_clear_first = {N_("First clear tiles that add up to the roll.")};
const RkReason rk_refused_tile_not_standing = {N_("That tile is not standing.")};
const RkReason rk_refused_wrong_total = {N_("Those tiles do not add up to the roll.")};
const RkReason rk_refused_one_die = {N_("The rules do not allow one die with these tiles.")};
const RkReason rk_refused_toss_up_first = {N_("A toss-up has to decide who has control first.")};
const RkReason rk_refused_not_your_question = {N_("This question is for the other contestant.")};
const RkReason rk_refused_no_pass = {N_("You can pass only right after a toss-up. Roll the dice.")};
