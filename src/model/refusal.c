#include "model/refusal.h"

const RkReason rk_refused_game_over = {N_("The game is over.")};
const RkReason rk_refused_not_now = {N_("That move cannot be made at this point of the game.")};
const RkReason rk_refused_unknown_move = {N_("This game has no such move.")};
const RkReason rk_refused_bad_values = {N_("The numbers do not fit that move.")};
const RkReason rk_refused_bad_rule = {N_("That rule cannot have this value.")};
const RkReason rk_refused_too_many_moves = {N_("A game can hold at most 10,000 moves.")};
const RkReason rk_refused_no_set_up = {N_("This game cannot start from a position.")};
const RkReason rk_refused_set_up_too_late = {
    N_("That move sets up a position, so it has to come before all play.")};
const RkReason rk_refused_position_too_long = {N_("A position can hold at most 1,000 moves.")};
const RkReason rk_refused_position_over = {N_("The game is already over in this position.")};
