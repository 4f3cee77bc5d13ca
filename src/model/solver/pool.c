#include "model/solver/pool.h"

#include "model/alloc.h"

#include <assert.h>
#include <stdlib.h>

RkScore rk_slot_score(int slot) {
  int matches = 0;
  while (rk_slot(0, matches + 1) <= slot)
    matches++;
  int bulls = slot - rk_slot(0, matches);
  return (RkScore){.bulls = bulls, .hits = matches - bulls};
}

/* Windows has no aligned_alloc, so the distance to the real start is kept in the byte before. */
RkLanes *rk_lanes_new(size_t count) {
  unsigned char *memory = rk_alloc(count + 1, sizeof(RkLanes));
  size_t gap = sizeof(RkLanes) - (uintptr_t)memory % sizeof(RkLanes);
  memory[gap - 1] = (unsigned char)gap;
  return (void *)(memory + gap);
}

void rk_lanes_free(RkLanes *lanes) {
  unsigned char *start = (unsigned char *)lanes;
  if (start)
    free(start - start[-1]);
}

uint32_t rk_lanes_next(const RkPool *pool, const RkLanes *lanes, uint32_t from) {
  for (; from < pool->count; from = (from | 63U) + 1) {
    uint64_t rest = lanes[from / RK_BLOCK_LANES].words[from / 64 % RK_BLOCK_WORDS] >> from % 64;
    if (rest)
      return from + (uint32_t)__builtin_ctzll(rest);
  }
  return pool->count;
}

RkPool rk_pool_make(RkCodeRules rules) {
  assert(rk_code_size_check(rules.size) == RK_SIZE_OK && rules.size.first == 0);
  int length = rules.size.length;
  RkPool pool = {
      .rules = {.size = rules.size, .scoring = rk_code_rules_scoring(rules)},
      .guess_size = rk_code_rules_guess_size(rules),
      .slots = rk_slot(length, length) + 1,
      .planes_per_block = 2 * length * RK_CODE_MAX_SYMBOLS,
  };
  pool.count = rk_code_count(pool.guess_size);
  pool.blocks = (pool.count + RK_BLOCK_LANES - 1) / RK_BLOCK_LANES;
  return pool;
}

static void enter(RkPool *pool, uint32_t index, const RkCode *code) {
  size_t block = index / RK_BLOCK_LANES;
  RkLanes *planes = &pool->planes[block * (size_t)pool->planes_per_block];
  uint32_t word = index / 64 % RK_BLOCK_WORDS;
  uint64_t lane = UINT64_C(1) << index % 64;
  uint8_t copies[RK_CODE_MAX_SYMBOLS] = {0};
  RkPoolEntry *entry = &pool->entries[index];
  *entry = (RkPoolEntry){.code = *code};
  for (int place = 0; place < code->length; place++) {
    int digit = code->digits[place];
    int copy = copies[digit]++;
    entry->places |= UINT64_C(1) << rk_place_plane(place, digit);
    entry->tally |= UINT64_C(1) << (digit * RK_CODE_MAX_LENGTH + copy);
    entry->match_planes[place] = (uint8_t)rk_place_plane(code->length + copy, digit);
    planes[rk_place_plane(place, digit)].words[word] |= lane;
    planes[entry->match_planes[place]].words[word] |= lane;
  }
  pool->everyone[block].words[word] |= lane;
}

void rk_pool_fill(RkPool *pool) {
  if (pool->entries)
    return;
  pool->entries = rk_alloc(pool->count, sizeof *pool->entries);
  pool->planes = rk_lanes_new((size_t)pool->blocks * (size_t)pool->planes_per_block);
  pool->everyone = rk_lanes_new(pool->blocks);
  RkCode code = rk_code_at(pool->guess_size, 0);
  for (uint32_t index = 0; index < pool->count; index++) {
    enter(pool, index, &code);
    rk_code_next(pool->guess_size, &code);
  }
}

void rk_pool_clear(RkPool *pool) {
  free(pool->entries);
  rk_lanes_free(pool->planes);
  rk_lanes_free(pool->everyone);
  pool->entries = NULL;
  pool->planes = NULL;
  pool->everyone = NULL;
}
