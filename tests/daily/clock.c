#include "daily/clock.h"

#include <glib.h>

G_LOCK_DEFINE_STATIC(now);

static struct {
  RkDate date;
  int hour;
  int utc_offset_hours;
} now = {20270301, 12, 0};

void rk_test_set_clock(RkDate date, int hour, int utc_offset_hours) {
  G_LOCK(now);
  now.date = date;
  now.hour = hour;
  now.utc_offset_hours = utc_offset_hours;
  G_UNLOCK(now);
}

GDateTime *__wrap_g_date_time_new_now_local(void);

GDateTime *__wrap_g_date_time_new_now_local(void) {
  G_LOCK(now);
  g_autoptr(GTimeZone) zone = g_time_zone_new_offset(now.utc_offset_hours * 60 * 60);
  GDateTime *time =
      g_date_time_new(zone, now.date / 10000, now.date / 100 % 100, now.date % 100, now.hour, 0, 0);
  G_UNLOCK(now);
  return time;
}
