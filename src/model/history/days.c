#include "model/history/days.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "model/alloc.h"

#define DATE_LINE_MINUTES (12 * 60)

/* The statistics have only the date on which a game ended. One that was left open for longer than
 * this is not found in them. */
#define LONGEST_SITTING_DAYS 14

RkDays *rk_days_new(void) {
  return rk_alloc(1, sizeof(RkDays));
}

void rk_days_free(RkDays *days) {
  if (days != NULL)
    free(days->entries);
  free(days);
}

/* The index of that entry, or of the first one after it. */
static int place_of(const RkDays *days, RkDate date, const RkGame *game) {
  int low = 0;
  for (int high = days->count; low < high;) {
    const int middle = (low + high) / 2;
    const RkDayEntry *entry = &days->entries[middle];
    if (entry->date != date ? entry->date < date
                            : rk_daily_index(entry->game) < rk_daily_index(game))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool is_at(const RkDays *days, int place, RkDate date, const RkGame *game) {
  return place < days->count && days->entries[place].date == date &&
         days->entries[place].game == game;
}

const RkDayEntry *rk_days_find(const RkDays *days, RkDate date, const RkGame *game) {
  const int place = place_of(days, date, game);
  return is_at(days, place, date, game) ? &days->entries[place] : NULL;
}

bool rk_day_entry_has_ended(const RkDayEntry *entry) {
  return entry != NULL && entry->outcome != RK_OUTCOME_PLAYING;
}

static void insert(RkDays *days, int place, const RkDayEntry *entry) {
  if (days->count == days->capacity) {
    days->capacity = days->capacity * 2 + 16;
    days->entries = rk_resize(days->entries, (size_t)days->capacity, sizeof *entry);
  }
  RkDayEntry *entries = days->entries;
  memmove(entries + place + 1, entries + place, (size_t)(days->count - place) * sizeof *entry);
  entries[place] = *entry;
  if (days->count < RK_MAX_DAY_ENTRIES)
    days->count++;
  else
    memmove(entries, entries + 1, (size_t)days->count * sizeof *entry);
}

bool rk_days_add(RkDays *days, const RkDayEntry *entry) {
  assert(rk_daily_index(entry->game) >= 0 && rk_date_exists(entry->date));
  const int place = place_of(days, entry->date, entry->game);
  if (!is_at(days, place, entry->date, entry->game)) {
    insert(days, place, entry);
    return true;
  }
  const bool ends = !rk_day_entry_has_ended(&days->entries[place]) && rk_day_entry_has_ended(entry);
  if (ends)
    days->entries[place] = *entry;
  return ends;
}

bool rk_days_note(RkDays *days, const RkRecord *record, RkNow now) {
  if (!rk_is_own_daily(record) || rk_daily_index(record->game) < 0 ||
      !rk_date_exists(record->daily) || rk_record_is_set_up(record))
    return false;
  const RkDayEntry *opened = rk_days_find(days, record->daily, record->game);
  const RkSummary summary = rk_record_summary(record);
  const bool has_ended = summary.outcome != RK_OUTCOME_PLAYING;
  /* A game that runs past midnight is still on time. */
  const int days_allowed = has_ended ? 1 : 0;
  const bool is_late = (opened != NULL && opened->is_late) ||
                       rk_days_between(record->daily, now.date) > days_allowed;
  return rk_days_add(days, &(RkDayEntry){record->daily, record->game, summary.outcome,
                                         has_ended ? summary.score : 0, rk_standing(record),
                                         is_late, now.utc_offset});
}

void rk_days_add_results(RkDays *days, const RkResults *results) {
  for (int i = 0; i < results->count; i++) {
    const RkResult *result = &results->items[i];
    if (result->dropped || rk_daily_index(result->game) < 0 || result->date < rk_date(2, 1, 1))
      continue;
    for (int earlier = 0; earlier <= LONGEST_SITTING_DAYS; earlier++) {
      const RkDate date = rk_date_after(result->date, -earlier);
      if (result->id == rk_daily_id(result->game, date))
        rk_days_add(days, &(RkDayEntry){date, result->game, result->outcome, result->score,
                                        result->standing, earlier > 1});
    }
  }
}

static int compare_ids(const void *a, const void *b) {
  const uint64_t first = *(const uint64_t *)a;
  const uint64_t second = *(const uint64_t *)b;
  return (first > second) - (first < second);
}

void rk_days_mark_results(const RkDays *days, RkResults *results) {
  const size_t count = (size_t)days->count;
  uint64_t *ids = rk_alloc(count, sizeof *ids);
  for (size_t i = 0; i < count; i++)
    ids[i] = rk_daily_id(days->entries[i].game, days->entries[i].date);
  qsort(ids, count, sizeof *ids, compare_ids);
  for (int i = 0; i < results->count; i++)
    results->items[i].is_daily =
        bsearch(&results->items[i].id, ids, count, sizeof *ids, compare_ids) != NULL;
  free(ids);
}

static bool counts_for_streak(const RkDayEntry *entry) {
  return rk_day_entry_has_ended(entry) && !entry->is_late;
}

RkDayCount rk_days_count(const RkDays *days, RkDate date) {
  RkDayCount count = {0};
  for (int i = place_of(days, date, rk_daily_games[0]);
       i < days->count && days->entries[i].date == date; i++) {
    count.ended += rk_day_entry_has_ended(&days->entries[i]);
    count.on_time += counts_for_streak(&days->entries[i]);
  }
  return count;
}

static bool leads_on_to(const RkDayEntry *last, RkNow next) {
  const int gap = rk_days_between(last->date, next.date);
  return gap <= 1 || (gap == 2 && next.utc_offset - last->utc_offset >= DATE_LINE_MINUTES);
}

RkStreak rk_days_streak(const RkDays *days, RkNow now) {
  RkStreak streak = {.has_today = rk_days_count(days, now.date).on_time > 0};
  const RkDayEntry *last = NULL;
  int run = 0;
  /* A run is counted whole even if it goes on past today, as it does when the clock is set back. */
  bool run_has_begun = false;
  for (int i = 0; i < days->count; i++) {
    const RkDayEntry *entry = &days->entries[i];
    if (!counts_for_streak(entry))
      continue;
    if (last == NULL || !leads_on_to(last, (RkNow){entry->date, entry->utc_offset})) {
      run = 0;
      run_has_begun = rk_days_between(now.date, entry->date) <= 1;
    }
    run += last == NULL || last->date != entry->date;
    last = entry;
    if (run > streak.best)
      streak.best = run;
    if (run_has_begun && leads_on_to(last, now))
      streak.current = run;
  }
  return streak;
}
