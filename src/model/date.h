/* A day of the calendar. */
#pragma once

#include "model/text.h"

/* 25 December 2026 is 20261225. */
typedef int32_t RkDate;

RkDate rk_date(int year, int month, int day);

/* As 2026-12-25. */
bool rk_date_read(RkSpan span, RkDate *date);
void rk_date_write(RkDate date, RkText *text);
