/* Exact decimal numbers, in the form that records and reckoner-cli write: -12.5 */
#pragma once

#include "model/text.h"

/* A number counted in millionths, so that 0.1 + 0.2 is exactly 0.3. */
typedef int64_t RkDecimal;

#define RK_DECIMAL_PLACES 6
#define RK_DECIMAL_ONE INT64_C(1000000)

/* Just under 100,000,000,000, so that twenty of them add up inside 64 bits. */
#define RK_DECIMAL_MAX (INT64_C(100000000000) * RK_DECIMAL_ONE - 1)

bool rk_decimal_read(RkSpan span, RkDecimal *number);

/* Rounds for display, as in school: a half goes away from zero. That includes one such as 2.675,
 * which a double misses by a hair. Zero comes back without a sign. */
double rk_round_half_up(double number, int places);

/* Writes the shortest exact form. */
void rk_decimal_write(RkDecimal number, RkText *text);
