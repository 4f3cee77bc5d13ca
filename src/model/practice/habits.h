/* How often the player makes each kind of mistake, and whether it is getting rarer. */
#pragma once

#include "model/history/review.h"

#define RK_MAX_HABITS 32
#define RK_HABIT_DAYS 28 /* on which there was room for the mistake; older ones are forgotten */

typedef struct {
  int mistakes;
  int chances; /* decisions that left room for one */
} RkMistakeCount;

typedef struct {
  const RkPitfall *pitfall;
  int n_days;
  struct {
    RkDate date;
    RkMistakeCount tally;
  } days[RK_HABIT_DAYS]; /* oldest first */
} RkPitfallDays;

typedef struct {
  int count;
  RkPitfallDays items[RK_MAX_HABITS];
} RkHabits;

#define RK_MOST_CHANCES_A_DAY 1000000

typedef enum {
  RK_TREND_UNKNOWN, /* there are too few decisions to tell */
  RK_TREND_RARER,
  RK_TREND_STEADY,
  RK_TREND_COMMONER,
} RkTrend;

/* `lately` is the newest days that hold about half of the chances, and `before` is the rest. */
typedef struct {
  const RkPitfall *pitfall;
  RkMistakeCount lately;
  RkMistakeCount before;
  RkTrend trend;
} RkHabitReport;

void rk_habits_add(RkHabits *habits, const RkPitfall *pitfall, RkDate date, RkMistakeCount tally);
void rk_habits_add_review(RkHabits *habits, const RkReview *review, RkDate date);

/* Reports on each kind of mistake that was made, the most frequent first, and returns how many. */
int rk_habits_report(const RkHabits *habits, RkHabitReport reports[RK_MAX_HABITS]);
