/* The reasons for which Equations turns down a move or an equation. */
#pragma once

#include "model/refusal.h"

/* A move */
extern const RkReason rk_refused_pan_lacks;
extern const RkReason rk_refused_pan_full;
extern const RkReason rk_refused_uneven_split;
extern const RkReason rk_refused_unsteady;
extern const RkReason rk_refused_swap_source;
extern const RkReason rk_refused_swap_target;

/* The text of an equation */
extern const RkReason rk_refused_unreadable_equation;
extern const RkReason rk_refused_equals_sign;
extern const RkReason rk_refused_too_many_unknowns;
extern const RkReason rk_refused_not_linear;
extern const RkReason rk_refused_fraction;

/* What it says */
extern const RkReason rk_refused_no_equation;
extern const RkReason rk_refused_no_unknown;
extern const RkReason rk_refused_spare_equation;
extern const RkReason rk_refused_no_answer;
extern const RkReason rk_refused_many_answers;
extern const RkReason rk_refused_answer_not_whole;
extern const RkReason rk_refused_answer_not_positive;
extern const RkReason rk_refused_negative_boxes;
extern const RkReason rk_refused_too_much_for_pans;
extern const RkReason rk_refused_no_room_to_solve;
