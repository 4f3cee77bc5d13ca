#include "model/history/days-text.h"

#include "model/alloc.h"
#include "model/registry/games.h"

#define MOST_OFFSET_MINUTES (26 * 60)

static const char *const timings[] = {"on-time", "late"};

static bool read_entry(RkSpan line, void *data) {
  RkDays *days = data;
  RkDayEntry entry = {0};
  if (days->count == RK_MAX_DAY_ENTRIES || !rk_span_is(rk_span_word(&line, ""), "daily") ||
      !rk_list_take_date(&line, &entry.date))
    return false;
  entry.game = rk_games_find(rk_span_word(&line, ""));
  if (rk_daily_index(entry.game) < 0 || !rk_outcome_read(rk_span_word(&line, ""), &entry.outcome) ||
      !rk_span_to_int(rk_span_word(&line, ""), &entry.score) ||
      !rk_standing_read(rk_span_word(&line, ""), &entry.standing) ||
      !rk_list_take_int(&line, -MOST_OFFSET_MINUTES, MOST_OFFSET_MINUTES, &entry.utc_offset))
    return false;
  const int timing = rk_list_take_word(&line, timings, RK_COUNT(timings));
  entry.is_late = timing > 0;
  if (timing < 0 || !rk_list_is_spent(line))
    return false;
  rk_days_add(days, &entry);
  return true;
}

static const RkListFormat format = {"reckoner-days", 1, RK_MAX_DAYS_BYTES, read_entry};

RkDays *rk_days_read(RkSpan file, RkListError *error) {
  RkDays *days = rk_days_new();
  *error = rk_list_read(&format, file, days);
  if (error->refusal == RK_OK)
    return days;
  rk_days_free(days);
  return NULL;
}

RkText rk_days_write(const RkDays *days) {
  RkText text = rk_list_begin(&format);
  for (int i = 0; i < days->count; i++) {
    const RkDayEntry *entry = &days->entries[i];
    rk_list_add_entry(&text, "daily");
    rk_list_add_date(&text, entry->date);
    rk_list_add_word(&text, entry->game->id);
    rk_list_add_word(&text, rk_outcome_word(entry->outcome));
    rk_list_add_int(&text, entry->score);
    rk_list_add_word(&text, rk_standing_word(entry->standing));
    rk_list_add_int(&text, entry->utc_offset);
    rk_list_add_word(&text, timings[entry->is_late]);
  }
  rk_list_end(&text);
  return text;
}
