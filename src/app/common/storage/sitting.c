#include "app/common/storage/sitting.h"

#include "app/common/storage/counting.h"
#include "app/common/storage/kept-days.h"
#include "app/common/storage/seen-luck.h"
#include "model/history/standing.h"

uint64_t rk_sitting_new_id(void) {
  return ((guint64)g_random_int() << 31 ^ g_random_int()) | 1;
}

void rk_sitting_moved(RkRecord *record) {
  if (rk_standing_needs_id(record))
    record->id = rk_sitting_new_id();
  if (record->id != 0 && rk_seen_luck_note(record))
    record->practice = TRUE;
  if (rk_record_is_over(record)) {
    rk_kept_days_note(record);
    rk_counting_add(record);
  }
}

void rk_sitting_passed_ending(RkRecord *record) {
  record->practice = TRUE;
  rk_seen_luck_note(record);
}

void rk_sitting_left(const RkRecord *record) {
  rk_seen_luck_note(record);
  if (!rk_record_is_over(record))
    rk_counting_add(record);
}

void rk_sitting_entered(const RkRecord *record) {
  rk_kept_days_note(record);
  if (rk_record_is_over(record))
    rk_seen_luck_note(record);
  else
    rk_counting_take_back(record);
}
