#include "model/rollers/refusals.h"

const RkReason rk_refused_roll_first = {N_("Roll the dice before you choose tiles.")};
const RkReason rk_refused_clear_first = {N_("First clear tiles that add up to the roll.")};
const RkReason rk_refused_tile_not_standing = {N_("That tile is not standing.")};
const RkReason rk_refused_wrong_total = {N_("Those tiles do not add up to the roll.")};
const RkReason rk_refused_one_die = {N_("The rules do not allow one die with these tiles.")};
const RkReason rk_refused_toss_up_first = {N_("A toss-up has to decide who has control first.")};
const RkReason rk_refused_not_your_question = {N_("This question is for the other contestant.")};
const RkReason rk_refused_no_pass = {N_("After a pass or a roll, nobody can pass. Roll the dice.")};
const RkReason rk_refused_other_dice_set_up = {
    N_("This roll was set up with a different number of dice.")};
const RkReason rk_refused_no_person = {N_("At least one player has to be a person.")};

const RkReason rk_refused_no_such_tile = {N_("This board has no such tile.")};
const RkReason rk_refused_tile_twice = {N_("The board has only one of each tile.")};
const RkReason rk_refused_no_such_face = {N_("A die shows a number from 1 to 6.")};
const RkReason rk_refused_always_two_dice = {N_("This game is always played with two dice.")};
const RkReason rk_refused_no_insurance = {N_("These rules have no insurance markers.")};
const RkReason rk_refused_marker_count = {N_("A player can start with 0 to 5 insurance markers.")};
const RkReason rk_refused_no_tiles = {N_("No tile is standing, so there is nothing to play for.")};
const RkReason rk_refused_lone_one = {
    N_("No roll can clear a lone 1, so this game is already over. Stand another tile.")};
const RkReason rk_refused_control_of_lone_one = {
    N_("With a lone 1, whoever has control has already won. Stand another tile, or start with a "
       "toss-up.")};
