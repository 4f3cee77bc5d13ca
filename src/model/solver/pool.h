/* A pool is every guess of a game, laid out for fast scoring in blocks of RK_BLOCK_LANES. The
 * search names a code by its index here, and a score by a small number, its slot. */
#pragma once

#include "model/solver/code.h"

enum {
  RK_BLOCK_LANES = 512, /* guesses scored at once, one to a bit */
  RK_BLOCK_WORDS = RK_BLOCK_LANES / 64,
  RK_MAX_SLOTS = (RK_CODE_MAX_LENGTH + 1) * (RK_CODE_MAX_LENGTH + 2) / 2,
};

/* One bit for each guess of a block. */
typedef struct {
  _Alignas(64) uint64_t words[RK_BLOCK_WORDS];
} RkLanes;

/* Two codes share one bit of `places` for each bull, and one of `tally` for each bull or hit. */
typedef struct {
  uint64_t places;
  uint64_t tally;
  RkCode code;
  uint8_t match_planes[RK_CODE_MAX_LENGTH];
} RkPoolEntry;

/* Secrets as ascending indices into a pool. */
typedef struct {
  const uint32_t *secrets;
  uint32_t count;
} RkSet;

/* A plane marks the guesses of a block that have some property. Each block has one for every "this
 * digit in that place", and then one for every "more than k copies of this digit". */
typedef struct {
  RkCodeRules rules;
  RkCodeSize guess_size;
  uint32_t count;
  uint32_t blocks;
  int slots; /* scores are numbered by rk_slot, and the last is the win */
  int planes_per_block;
  RkPoolEntry *entries; /* NULL until rk_pool_fill */
  RkLanes *planes;
  RkLanes *everyone; /* a bit for each guess, but not for the padding of the last block */
} RkPool;

static inline int rk_slot(int bulls, int matches) {
  return matches * (matches + 1) / 2 + bulls;
}

static inline int rk_place_plane(int place, int digit) {
  return place * RK_CODE_MAX_SYMBOLS + digit;
}

RkScore rk_slot_score(int slot);

/* Allocates nothing, so that a caller who needs no search pays for none. The digits count from 0.
 */
RkPool rk_pool_make(RkCodeRules rules);
/* Builds the tables if need be. */
void rk_pool_fill(RkPool *pool);
void rk_pool_clear(RkPool *pool);

RkLanes *rk_lanes_new(size_t count);
void rk_lanes_free(RkLanes *lanes);
/* The first guess from `from` on whose bit is set, or pool->count. */
uint32_t rk_lanes_next(const RkPool *pool, const RkLanes *lanes, uint32_t from);
