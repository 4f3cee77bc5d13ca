#include "model/decimal.h"

#include <assert.h>
#include <float.h>
#include <math.h>

/* In units of the last place: how far short of a half a sum or a difference may fall. */
#define LEAST_HAIR 1e-9
#define MOST_HAIR 1e-3

bool rk_decimal_read(RkSpan span, RkDecimal *number) {
  const bool negative = span.length > 0 && span.chars[0] == '-';
  if (negative)
    rk_span_cut(&span, "-");

  uint64_t whole = 0;
  uint64_t fraction = 0;
  if (!rk_span_to_uint(rk_span_cut(&span, "."), &whole) || whole > RK_DECIMAL_MAX / RK_DECIMAL_ONE)
    return false;
  if (span.length > RK_DECIMAL_PLACES || (span.length > 0 && !rk_span_to_uint(span, &fraction)))
    return false;
  for (size_t place = span.length; place < RK_DECIMAL_PLACES; place++)
    fraction *= 10;

  const RkDecimal size = (RkDecimal)(whole * RK_DECIMAL_ONE + fraction);
  *number = negative ? -size : size;
  return true;
}

double rk_round_half_up(double number, int places) {
  assert(places >= 0 && places <= DBL_DIG);
  double shift = 1;
  for (int i = 0; i < places; i++)
    shift *= 10;
  const double size = fabs(number) * shift;
  if (!(size < 1 / DBL_EPSILON)) /* it has no fraction to round */
    return number;
  const double hair = fmin(fmax(4 * DBL_EPSILON * size, LEAST_HAIR), MOST_HAIR);
  const double whole = floor(size) + (size - floor(size) >= 0.5 - hair);
  return whole > 0 ? copysign(whole / shift, number) : 0;
}

void rk_decimal_write(RkDecimal number, RkText *text) {
  const uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
  if (number < 0)
    rk_text_add_char(text, '-');
  rk_text_add_uint(text, size / RK_DECIMAL_ONE);

  uint64_t fraction = size % RK_DECIMAL_ONE;
  if (fraction > 0)
    rk_text_add_char(text, '.');
  for (uint64_t place = RK_DECIMAL_ONE / 10; fraction > 0; place /= 10) {
    rk_text_add_char(text, (char)('0' + fraction / place));
    fraction %= place;
  }
}
