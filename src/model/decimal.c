#include "model/decimal.h"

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
