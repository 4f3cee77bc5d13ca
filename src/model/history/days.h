/* The player's daily games, date by date, and the streak that they make. A result is filed under
 * its game's date and never changes, so a clock that jumps can neither lose nor repeat one. */
#pragma once

#include "model/history/results.h"
#include "model/registry/daily.h"

#define RK_MAX_DAY_ENTRIES 200000 /* over a century of them; then the oldest give way */

typedef struct {
  RkDate date;
  int utc_offset; /* minutes */
} RkNow;

typedef struct {
  RkDate date;
  const RkGame *game;
  RkOutcome outcome; /* RK_OUTCOME_PLAYING until it first ends */
  int64_t score;
  RkStanding standing;
  bool is_late;   /* it was opened after its date, or ended after the next one */
  int utc_offset; /* where it ended */
} RkDayEntry;

typedef struct {
  RkDayEntry *entries; /* by date, and then in the order of rk_daily_games */
  int count;
  int capacity;
} RkDays;

typedef struct {
  int current; /* 0 once a whole day has been missed */
  int best;
  bool has_today;
} RkStreak;

RkDays *rk_days_new(void);
void rk_days_free(RkDays *days);

/* NULL if that game has not been opened. */
const RkDayEntry *rk_days_find(const RkDays *days, RkDate date, const RkGame *game);

/* False for NULL too. */
bool rk_day_entry_has_ended(const RkDayEntry *entry);

/* Each returns whether it changed anything. An entry that has ended stays as it is. */
bool rk_days_add(RkDays *days, const RkDayEntry *entry);

/* Notes that an own daily game is open, or has ended. It passes over any other game. */
bool rk_days_note(RkDays *days, const RkRecord *record, RkNow now);

/* Adds the daily games that the statistics have. */
void rk_days_add_results(RkDays *days, const RkResults *results);

/* Sets RkResult.is_daily. */
void rk_days_mark_results(const RkDays *days, RkResults *results);

typedef struct {
  int ended;
  int on_time; /* of those */
} RkDayCount;

RkDayCount rk_days_count(const RkDays *days, RkDate date);

/* A day counts if any of its games ended on time, won or lost. A date that a traveller skips, by
 * moving at least 12 hours east, breaks nothing. */
RkStreak rk_days_streak(const RkDays *days, RkNow now);
