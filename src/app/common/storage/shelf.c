#include "app/common/storage/shelf.h"

#include <stdlib.h>

#include "app/common/storage/kept-files.h"
#include "app/common/storage/record-bytes.h"
#include "model/registry/daily.h"

#define AS_LEFT ""
#define AS_FIRST_ENDED "-result"

struct RkShelf {
  const RkGame *game;
  GHashTable *dailies; /* by file name: those kept in this run, which may not be on the disk yet */
};

RkShelf *rk_shelf_new(const RkGame *game) {
  RkShelf *self = g_new(RkShelf, 1);
  *self = (RkShelf){
      game, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)rk_record_free)};
  return self;
}

void rk_shelf_free(RkShelf *self) {
  g_hash_table_unref(self->dailies);
  g_free(self);
}

static char *slot_name(RkShelf *self, RkSlot slot) {
  static const char *const endings[] = {[RK_SLOT_CURRENT] = "", [RK_SLOT_REPLACED] = "-replaced"};
  return g_strconcat(self->game->id, endings[slot], RK_RECORD_SUFFIX, NULL);
}

RkRecord *rk_shelf_load(RkShelf *self, RkSlot slot) {
  g_autofree char *name = slot_name(self, slot);
  return rk_kept_load(name, RK_MAX_RECORD_BYTES, rk_record_from_bytes, self->game);
}

void rk_shelf_save(RkShelf *self, RkSlot slot, const RkRecord *record) {
  g_return_if_fail(record == NULL || record->game == self->game);
  g_autofree char *name = slot_name(self, slot);
  g_autoptr(GBytes) bytes = record != NULL ? rk_record_to_bytes(record) : NULL;
  if (bytes != NULL)
    rk_kept_save(name, bytes);
  else
    rk_kept_remove(name);
}

static char *daily_name(RkShelf *self, RkDate date, const char *ending) {
  RkText day = {0};
  rk_date_write(date, &day);
  char *name = g_strconcat(self->game->id, "-daily-", day.chars, ending, RK_RECORD_SUFFIX, NULL);
  free(day.chars);
  return name;
}

static void save_daily(RkShelf *self, const RkRecord *record, const char *ending) {
  char *name = daily_name(self, record->daily, ending);
  g_autoptr(GBytes) bytes = rk_record_to_bytes(record);
  rk_kept_save(name, bytes);
  g_hash_table_insert(self->dailies, name, rk_record_copy(record));
}

static RkRecord *load_daily(RkShelf *self, const char *name, RkDate date) {
  const RkRecord *kept = g_hash_table_lookup(self->dailies, name);
  g_autoptr(RkRecord) record =
      kept != NULL ? rk_record_copy(kept)
                   : rk_kept_load(name, RK_MAX_RECORD_BYTES, rk_record_from_bytes, self->game);
  return record != NULL && record->daily == date ? g_steal_pointer(&record) : NULL;
}

void rk_shelf_keep_daily(RkShelf *self, const RkRecord *record) {
  if (rk_is_own_daily(record) && (record->n_moves > 0 || record->assisted))
    save_daily(self, record, AS_LEFT);
}

RkRecord *rk_shelf_load_first_ending(RkShelf *self, const RkRecord *record) {
  if (!rk_is_own_daily(record))
    return NULL;
  g_autofree char *name = daily_name(self, record->daily, AS_FIRST_ENDED);
  g_autoptr(RkRecord) ending = load_daily(self, name, record->daily);
  return ending != NULL && rk_record_is_over(ending) ? g_steal_pointer(&ending) : NULL;
}

void rk_shelf_keep_first_ending(RkShelf *self, const RkRecord *record) {
  g_return_if_fail(rk_record_is_over(record));
  g_autoptr(RkRecord) earlier = rk_shelf_load_first_ending(self, record);
  if (earlier == NULL && rk_is_own_daily(record))
    save_daily(self, record, AS_FIRST_ENDED);
}

RkRecord *rk_shelf_take_up_daily(RkShelf *self, RkDate date) {
  g_autofree char *name = daily_name(self, date, AS_LEFT);
  RkRecord *record = load_daily(self, name, date);
  /* Version 1.0 kept one daily game a mode, in a file without a date. */
  g_autofree char *undated = g_strconcat(self->game->id, "-daily", RK_RECORD_SUFFIX, NULL);
  if (record == NULL)
    record = load_daily(self, undated, date);
  if (record == NULL)
    return rk_daily_game(self->game, date);
  record->id = rk_daily_id(self->game, date);
  return record;
}
