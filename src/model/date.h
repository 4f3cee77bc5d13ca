/* A day of the calendar. */
#pragma once

#include "model/text.h"

/* 25 December 2026 is 20261225. */
typedef int32_t RkDate;

#define RK_DAYS_IN_WEEK 7

RkDate rk_date(int year, int month, int day);

/* False for such as 30 February. */
bool rk_date_exists(RkDate date);

/* The date that many days later, or earlier if `days` is negative. */
RkDate rk_date_after(RkDate date, int days);

/* Negative if `to` is the earlier one. */
int rk_days_between(RkDate from, RkDate to);

/* From 0 for Monday. */
int rk_date_weekday(RkDate date);

RkDate rk_date_first_of_month(RkDate date);

/* The first day of the month that many months later, or earlier. */
RkDate rk_date_months_after(RkDate date, int months);

/* As 2026-12-25. */
bool rk_date_read(RkSpan span, RkDate *date);
void rk_date_write(RkDate date, RkText *text);
