#include "model/date.h"

#include "model/alloc.h"

RkDate rk_date(int year, int month, int day) {
  return (year * 100 + month) * 100 + day;
}

bool rk_date_read(RkSpan span, RkDate *date) {
  static const uint64_t most[] = {9999, 12, 31};
  uint64_t parts[RK_COUNT(most)];
  for (int i = 0; i < RK_COUNT(most); i++)
    if (!rk_span_to_uint(rk_span_cut(&span, "-"), &parts[i]) || parts[i] < 1 || parts[i] > most[i])
      return false;
  *date = rk_date((int)parts[0], (int)parts[1], (int)parts[2]);
  return span.length == 0;
}

void rk_date_write(RkDate date, RkText *text) {
  for (int32_t place = 10000000; place > 0; place /= 10) {
    if (place == 1000 || place == 10)
      rk_text_add_char(text, '-');
    rk_text_add_int(text, date / place % 10);
  }
}
