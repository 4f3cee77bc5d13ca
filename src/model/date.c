#include "model/date.h"

#include "model/alloc.h"

RkDate rk_date(int year, int month, int day) {
  return (year * 100 + month) * 100 + day;
}

/* Years are counted from March here, which puts each leap day at the end of one. */
static int days_before_year(int year) {
  return year * 365 + year / 4 - year / 100 + year / 400;
}

static int days_before_month(int months_since_march) {
  return (153 * months_since_march + 2) / 5;
}

static int day_number(RkDate date) {
  const int months = date / 10000 * 12 + date / 100 % 100 - 3;
  return days_before_year(months / 12) + days_before_month(months % 12) + date % 100 - 1;
}

RkDate rk_date_after(RkDate date, int days) {
  const int number = day_number(date) + days;
  int year = number / 366;
  while (days_before_year(year + 1) <= number)
    year++;
  const int in_year = number - days_before_year(year);
  const int month = (5 * in_year + 2) / 153;
  return rk_date(year + (month + 2) / 12, (month + 2) % 12 + 1,
                 in_year - days_before_month(month) + 1);
}

bool rk_date_exists(RkDate date) {
  return rk_date_after(date, 0) == date;
}

int rk_days_between(RkDate from, RkDate to) {
  return day_number(to) - day_number(from);
}

int rk_date_weekday(RkDate date) {
  return (day_number(date) + 2) % RK_DAYS_IN_WEEK;
}

RkDate rk_date_first_of_month(RkDate date) {
  return date - date % 100 + 1;
}

RkDate rk_date_months_after(RkDate date, int months) {
  const int count = date / 10000 * 12 + date / 100 % 100 - 1 + months;
  return rk_date(count / 12, count % 12 + 1, 1);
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
