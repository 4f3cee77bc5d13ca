/* Takes the place of the system's clock and time zone. */
#pragma once

#include "model/date.h"

/* Until this is called, it is noon on 1 March 2027, a Monday, in UTC. */
void rk_test_set_clock(RkDate date, int hour, int utc_offset_hours);
