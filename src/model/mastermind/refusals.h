/* The reasons for which Mastermind turns down a move, a score or a position. */
#pragma once

#include "model/refusal.h"

extern const RkReason rk_refused_too_few_digits;
extern const RkReason rk_refused_code_length;
extern const RkReason rk_refused_digit_too_high;
extern const RkReason rk_refused_repeated_digit;
extern const RkReason rk_refused_code_tried;
extern const RkReason rk_refused_row_full;
extern const RkReason rk_refused_impossible_score;
extern const RkReason rk_refused_not_a_score;
extern const RkReason rk_refused_unclear_score;
extern const RkReason rk_refused_no_such_row;
extern const RkReason rk_refused_unfinished_secret;
extern const RkReason rk_refused_rows_need_secret;
extern const RkReason rk_refused_row_is_secret;
extern const RkReason rk_refused_no_guess_left;
extern const RkReason rk_refused_no_code_fits;
