#include "app/common/storage/shelf.h"

#include <stdlib.h>

#include "app/common/storage/record-bytes.h"
#include "app/common/storage/store.h"
#include "model/registry/daily.h"

struct RkShelf {
  const RkGame *game;
  GHashTable
      *left; /* by date: the daily games left in this run, whose saves may not be on the disk */
};

RkShelf *rk_shelf_new(const RkGame *game) {
  RkShelf *self = g_new(RkShelf, 1);
  *self = (RkShelf){game, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rk_record_free)};
  return self;
}

void rk_shelf_free(RkShelf *self) {
  g_hash_table_unref(self->left);
  g_free(self);
}

static char *slot_name(RkShelf *self, RkSlot slot) {
  static const char *const endings[] = {[RK_SLOT_CURRENT] = "", [RK_SLOT_REPLACED] = "-replaced"};
  return g_strconcat(self->game->id, endings[slot], RK_RECORD_SUFFIX, NULL);
}

RkRecord *rk_shelf_load(RkShelf *self, RkSlot slot) {
  g_autofree char *name = slot_name(self, slot);
  return rk_store_load(name, RK_MAX_RECORD_BYTES, rk_record_from_bytes, self->game);
}

void rk_shelf_save(RkShelf *self, RkSlot slot, const RkRecord *record) {
  g_return_if_fail(record == NULL || record->game == self->game);
  g_autofree char *name = slot_name(self, slot);
  g_autoptr(GBytes) bytes = record != NULL ? rk_record_to_bytes(record) : NULL;
  if (bytes != NULL)
    rk_store_save(name, bytes);
  else
    rk_store_remove(name);
}

static char *daily_name(RkShelf *self, RkDate date) {
  RkText day = {0};
  rk_date_write(date, &day);
  char *name = g_strconcat(self->game->id, "-daily-", day.chars, RK_RECORD_SUFFIX, NULL);
  free(day.chars);
  return name;
}

gboolean rk_is_own_daily(const RkRecord *record) {
  g_autoptr(RkRecord) blank =
      record->daily != 0 ? rk_daily_game(record->game, record->daily) : NULL;
  return blank != NULL && record->id == blank->id;
}

void rk_shelf_keep_daily(RkShelf *self, const RkRecord *record) {
  if (!rk_is_own_daily(record) || (record->n_moves == 0 && !record->assisted))
    return;
  g_hash_table_insert(self->left, GINT_TO_POINTER(record->daily), rk_record_copy(record));
  g_autofree char *name = daily_name(self, record->daily);
  g_autoptr(GBytes) bytes = rk_record_to_bytes(record);
  rk_store_save(name, bytes);
}

static RkRecord *load_daily(RkShelf *self, const char *name, RkDate date) {
  g_autoptr(RkRecord) record =
      rk_store_load(name, RK_MAX_RECORD_BYTES, rk_record_from_bytes, self->game);
  return record != NULL && record->daily == date ? g_steal_pointer(&record) : NULL;
}

RkRecord *rk_shelf_take_up_daily(RkShelf *self, RkDate date) {
  const RkRecord *left = g_hash_table_lookup(self->left, GINT_TO_POINTER(date));
  if (left != NULL)
    return rk_record_copy(left);
  g_autofree char *name = daily_name(self, date);
  RkRecord *record = load_daily(self, name, date);
  /* Version 1.0 kept one daily game a mode, in a file without a date. */
  g_autofree char *undated = g_strconcat(self->game->id, "-daily", RK_RECORD_SUFFIX, NULL);
  if (record == NULL)
    record = load_daily(self, undated, date);

  RkRecord *blank = rk_daily_game(self->game, date);
  if (record == NULL)
    return blank;
  record->id = blank->id;
  rk_record_free(blank);
  return record;
}
