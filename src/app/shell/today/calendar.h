/* A month of daily games, from Monday to Sunday as the puzzles grow harder. It is one Tab stop
 * after its two arrows, and the arrow keys move in it.
 *
 * Signals: "chosen", when a date is; "clicked" after that, if it was by its button. */
#pragma once

#include <adwaita.h>

#include "model/history/days.h"

#define RK_TYPE_CALENDAR (rk_calendar_get_type())
G_DECLARE_FINAL_TYPE(RkCalendar, rk_calendar, RK, CALENDAR, GtkBox)

/* Chooses `today`. A later date can be chosen only if it has been played, under another clock.
 * `days` is borrowed. */
void rk_calendar_reset(RkCalendar *self, const RkDays *days, RkDate today);

RkDate rk_calendar_get_date(RkCalendar *self);
