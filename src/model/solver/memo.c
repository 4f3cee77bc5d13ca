#include "model/solver/memo.h"

#include "model/alloc.h"

#include <stdlib.h>

enum {
  FIRST_CAPACITY = 1 << 8,
  MAX_CAPACITY = 1 << 23, /* 192 MiB */
  PROBES = 8,
};

static bool holds(const RkMemoEntry *entry, RkSetKey key) {
  return entry->key.low == key.low && entry->key.high == key.high;
}

/* The key's own entry, or a free one, or the one nearby that is cheapest to work out again. */
static RkMemoEntry *place_for(const RkMemo *memo, RkSetKey key) {
  RkMemoEntry *cheapest = NULL;
  for (size_t probe = 0; probe < PROBES; probe++) {
    RkMemoEntry *entry = &memo->entries[(key.low + probe) & (memo->capacity - 1)];
    if (entry->fact.total == 0 || holds(entry, key))
      return entry;
    if (!cheapest || entry->fact.total < cheapest->fact.total)
      cheapest = entry;
  }
  return cheapest;
}

static void store(RkMemo *memo, RkMemoEntry entry) {
  RkMemoEntry *place = place_for(memo, entry.key);
  memo->used += place->fact.total == 0;
  *place = entry;
}

static void grow(RkMemo *memo) {
  RkMemo larger = {.capacity = memo->capacity ? 2 * memo->capacity : FIRST_CAPACITY};
  larger.entries = rk_alloc(larger.capacity, sizeof *larger.entries);
  for (size_t i = 0; i < memo->capacity; i++)
    if (memo->entries[i].fact.total != 0)
      store(&larger, memo->entries[i]);
  free(memo->entries);
  *memo = larger;
}

RkFact rk_memo_get(const RkMemo *memo, RkSetKey key) {
  const RkMemoEntry *entry = memo->entries ? place_for(memo, key) : NULL;
  return entry && holds(entry, key) ? entry->fact : (RkFact){0};
}

void rk_memo_put(RkMemo *memo, RkSetKey key, RkFact fact) {
  if (2 * memo->used >= memo->capacity && memo->capacity < MAX_CAPACITY)
    grow(memo);
  store(memo, (RkMemoEntry){.key = key, .fact = fact});
}

void rk_memo_clear(RkMemo *memo) {
  free(memo->entries);
  *memo = (RkMemo){0};
}
