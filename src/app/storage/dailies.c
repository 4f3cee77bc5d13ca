#include "app/storage/dailies.h"

#include <stdlib.h>

#include "app/storage/record-bytes.h"
#include "app/storage/store.h"
#include "model/game-code.h"

struct RkDailies {
  const RkMode *mode;
  GHashTable *left; /* by date: those left in this run, whose saves may not be on the disk */
};

RkDailies *rk_dailies_new(const RkMode *mode) {
  RkDailies *self = g_new(RkDailies, 1);
  *self =
      (RkDailies){mode, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rk_record_free)};
  return self;
}

void rk_dailies_free(RkDailies *self) {
  g_hash_table_unref(self->left);
  g_free(self);
}

static char *file_name(RkDailies *self, RkDate date) {
  RkText day = {0};
  rk_date_write(date, &day);
  char *name = g_strconcat(self->mode->id, "-daily-", day.chars, RK_RECORD_SUFFIX, NULL);
  free(day.chars);
  return name;
}

gboolean rk_dailies_is_own(const RkRecord *record) {
  g_autoptr(RkRecord) blank =
      record->daily != 0 ? rk_daily_game(record->game, record->daily) : NULL;
  return blank != NULL && record->id == blank->id;
}

void rk_dailies_keep(RkDailies *self, const RkRecord *record) {
  if (!rk_dailies_is_own(record) || (record->n_moves == 0 && !record->assisted))
    return;
  g_hash_table_insert(self->left, GINT_TO_POINTER(record->daily), rk_record_copy(record));
  g_autofree char *name = file_name(self, record->daily);
  g_autoptr(GBytes) bytes = rk_record_to_bytes(record);
  rk_store_save(name, bytes);
}

static RkRecord *load(RkDailies *self, const char *name, RkDate date) {
  g_autoptr(RkRecord) record = rk_store_load(name, RK_MAX_RECORD_BYTES, rk_record_from_bytes);
  return record != NULL && record->game == self->mode->game && record->daily == date
             ? g_steal_pointer(&record)
             : NULL;
}

RkRecord *rk_dailies_take_up(RkDailies *self, RkDate date) {
  const RkRecord *left = g_hash_table_lookup(self->left, GINT_TO_POINTER(date));
  if (left != NULL)
    return rk_record_copy(left);
  g_autofree char *name = file_name(self, date);
  RkRecord *record = load(self, name, date);
  /* Version 1.0 kept one daily game a mode, in a file without a date. */
  g_autofree char *undated = g_strconcat(self->mode->id, "-daily", RK_RECORD_SUFFIX, NULL);
  if (record == NULL)
    record = load(self, undated, date);

  RkRecord *blank = rk_daily_game(self->mode->game, date);
  if (record == NULL)
    return blank;
  record->id = blank->id;
  rk_record_free(blank);
  return record;
}
