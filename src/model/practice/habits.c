#include "model/practice/habits.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FEWEST_CHANCES_FOR_A_TREND 8

static RkPitfallDays *find_or_add(RkHabits *habits, const RkPitfall *pitfall) {
  for (int i = 0; i < habits->count; i++)
    if (habits->items[i].pitfall == pitfall)
      return &habits->items[i];
  assert(habits->count < RK_MAX_HABITS);
  habits->items[habits->count].pitfall = pitfall;
  return &habits->items[habits->count++];
}

static void add_tally(RkMistakeCount *sum, RkMistakeCount tally) {
  sum->mistakes += tally.mistakes;
  sum->chances += tally.chances;
}

void rk_habits_add(RkHabits *habits, const RkPitfall *pitfall, RkDate date, RkMistakeCount tally) {
  assert(tally.mistakes >= 0 && tally.mistakes <= tally.chances);
  RkPitfallDays *habit = find_or_add(habits, pitfall);
  int place = 0;
  while (place < habit->n_days && habit->days[place].date < date)
    place++;
  if (place == habit->n_days || habit->days[place].date != date) {
    if (habit->n_days < RK_HABIT_DAYS) {
      memmove(habit->days + place + 1, habit->days + place,
              (size_t)(habit->n_days++ - place) * sizeof habit->days[0]);
    } else if (place > 0) {
      memmove(habit->days, habit->days + 1, (size_t)--place * sizeof habit->days[0]);
    } else {
      return;
    }
    habit->days[place].date = date;
    habit->days[place].tally = (RkMistakeCount){0};
  }
  if (habit->days[place].tally.chances + tally.chances <= RK_MOST_CHANCES_A_DAY)
    add_tally(&habit->days[place].tally, tally);
}

void rk_habits_add_review(RkHabits *habits, const RkReview *review, RkDate date) {
  for (const RkStep *step = review->steps; step < review->steps + review->n_steps; step++)
    for (int i = 0; i < RK_MAX_PITFALLS && rk_step_is_persons_decision(step); i++)
      if (step->verdict.pitfalls[i] != NULL)
        rk_habits_add(habits, step->verdict.pitfalls[i], date,
                      (RkMistakeCount){i == 0 && step->grade == RK_GRADE_MISTAKE, 1});
}

static double rate(RkMistakeCount tally) {
  return (double)tally.mistakes / tally.chances;
}

/* A change within one standard error is taken for chance. */
static RkTrend find_trend(RkMistakeCount lately, RkMistakeCount before) {
  if (lately.chances < FEWEST_CHANCES_FOR_A_TREND || before.chances < FEWEST_CHANCES_FOR_A_TREND)
    return RK_TREND_UNKNOWN;
  RkMistakeCount all = lately;
  add_tally(&all, before);
  const double error =
      sqrt(rate(all) * (1 - rate(all)) * (1.0 / lately.chances + 1.0 / before.chances));
  const double rise = rate(lately) - rate(before);
  if (fabs(rise) <= error)
    return RK_TREND_STEADY;
  return rise < 0 ? RK_TREND_RARER : RK_TREND_COMMONER;
}

static RkHabitReport report_on(const RkPitfallDays *habit) {
  RkHabitReport report = {habit->pitfall};
  int all_chances = 0;
  for (int i = 0; i < habit->n_days; i++)
    all_chances += habit->days[i].tally.chances;
  for (int i = habit->n_days - 1; i >= 0; i--) {
    const RkMistakeCount day = habit->days[i].tally;
    const bool is_recent =
        report.before.chances == 0 && 2 * report.lately.chances + day.chances <= all_chances;
    add_tally(is_recent ? &report.lately : &report.before, day);
  }
  report.trend = find_trend(report.lately, report.before);
  return report;
}

static int count_mistakes(const RkHabitReport *report) {
  return report->lately.mistakes + report->before.mistakes;
}

static int compare_reports(const void *a, const void *b) {
  const RkHabitReport *first = a;
  const RkHabitReport *second = b;
  const int more = count_mistakes(second) - count_mistakes(first);
  return more != 0 ? more : strcmp(first->pitfall->id, second->pitfall->id);
}

int rk_habits_report(const RkHabits *habits, RkHabitReport reports[RK_MAX_HABITS]) {
  int count = 0;
  for (int i = 0; i < habits->count; i++) {
    reports[count] = report_on(&habits->items[i]);
    count += count_mistakes(&reports[count]) > 0;
  }
  qsort(reports, (size_t)count, sizeof *reports, compare_reports);
  return count;
}
