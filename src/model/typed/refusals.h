/* The reasons for which typed text cannot be read as numbers. */
#pragma once

#include "model/refusal.h"

extern const RkReason rk_refused_no_number;
extern const RkReason rk_refused_not_a_number;
extern const RkReason rk_refused_not_whole;
extern const RkReason rk_refused_number_too_large;
extern const RkReason rk_refused_too_many_places;
extern const RkReason rk_refused_too_many_numbers;
extern const RkReason rk_refused_text_too_long;
extern const RkReason rk_refused_unclear_comma;
extern const RkReason rk_refused_unclear_mark;
extern const RkReason rk_refused_unclear_space;
