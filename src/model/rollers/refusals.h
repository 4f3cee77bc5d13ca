/* The reasons for which a dice game turns down a move or a position. */
#pragma once

#include "model/refusal.h"

extern const RkReason rk_refused_roll_first;
extern const RkReason rk_refused_clear_first;
extern const RkReason rk_refused_tile_not_standing;
extern const RkReason rk_refused_wrong_total;
extern const RkReason rk_refused_one_die;
extern const RkReason rk_refused_toss_up_first;
extern const RkReason rk_refused_not_your_question;
extern const RkReason rk_refused_no_pass;
extern const RkReason rk_refused_other_dice_set_up;
extern const RkReason rk_refused_no_person;

/* Of Set Up */
extern const RkReason rk_refused_no_such_tile;
extern const RkReason rk_refused_tile_twice;
extern const RkReason rk_refused_no_such_face;
extern const RkReason rk_refused_always_two_dice;
extern const RkReason rk_refused_no_insurance;
extern const RkReason rk_refused_marker_count;
extern const RkReason rk_refused_no_tiles;
extern const RkReason rk_refused_lone_one;
extern const RkReason rk_refused_control_of_lone_one;
