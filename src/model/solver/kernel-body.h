/* The one source of every kernel. The file that includes it defines KERNEL, KERNEL_NAME,
 * KERNEL_TARGET and VECTOR_BYTES. */
#pragma once

#include "model/solver/kernel.h"

typedef uint64_t Vector __attribute__((vector_size(VECTOR_BYTES), may_alias));

/* A block is worked in slices of one vector, so bit b of a number is at [b * SLICES]. */
#define SLICES ((ptrdiff_t)(sizeof(RkLanes) / VECTOR_BYTES))
#define ZERO ((Vector){0})
#define INLINE KERNEL_TARGET __attribute__((always_inline)) static inline
#define UNROLL _Pragma("GCC unroll 8")

/* With the length a constant, loops over places and scores unroll and stay in registers. */
#define CALL_WITH_LENGTH(pool, function, ...)                                                      \
  switch ((pool)->rules.size.length) {                                                             \
  case 3:                                                                                          \
    function(3, __VA_ARGS__);                                                                      \
    break;                                                                                         \
  case 4:                                                                                          \
    function(4, __VA_ARGS__);                                                                      \
    break;                                                                                         \
  case 5:                                                                                          \
    function(5, __VA_ARGS__);                                                                      \
    break;                                                                                         \
  default:                                                                                         \
    function(6, __VA_ARGS__);                                                                      \
  }

enum {
  BATCH = 8
};

/* bulls[n] marks the guesses with n bulls; matches[n] those with n bulls and hits together. */
typedef struct {
  Vector bulls[RK_CODE_MAX_LENGTH + 1];
  Vector matches[RK_CODE_MAX_LENGTH + 1];
} Scores;

/* Calculator scoring lets a digit of the secret match every copy in the guess. */
INLINE uint64_t tally_spread(const RkPool *pool) {
  return pool->rules.scoring == RK_SCORING_CALCULATOR ? (1U << RK_CODE_MAX_LENGTH) - 1 : 1;
}

INLINE int slot_of(const RkPoolEntry *guess, const RkPoolEntry *secret, uint64_t spread) {
  return rk_slot(__builtin_popcountll(guess->places & secret->places),
                 __builtin_popcountll(guess->tally & secret->tally * spread));
}

KERNEL_TARGET static void score(const RkPool *pool, uint32_t guess, RkSet set, uint8_t *slots,
                                uint32_t *sizes) {
  const RkPoolEntry *entries = pool->entries;
  const RkPoolEntry asked = entries[guess];
  uint64_t spread = tally_spread(pool);
  for (uint32_t i = 0; i < set.count; i++) {
    int slot = slot_of(&asked, &entries[set.secrets[i]], spread);
    slots[i] = (uint8_t)slot;
    sizes[slot]++;
  }
}

KERNEL_TARGET static int count_parts(const RkPool *pool, uint32_t guess, RkSet set) {
  uint64_t spread = tally_spread(pool);
  uint32_t seen = 0;
  for (uint32_t i = 0; i < set.count; i++)
    seen |= 1U << slot_of(&pool->entries[guess], &pool->entries[set.secrets[i]], spread);
  return __builtin_popcount(seen);
}

/* Adds two bits to `sum` and returns the carry. */
INLINE Vector add_bits(Vector *sum, Vector a, Vector b) {
  Vector carry = (a & b) | (*sum & (a | b));
  *sum ^= a ^ b;
  return carry;
}

/* Marks in exactly[n] the lanes where n of the inputs are set. */
INLINE void count_inputs(int length, const Vector *inputs, Vector *exactly) {
  Vector ones = inputs[0];
  Vector twos = ZERO;
  Vector fours = ZERO;
  UNROLL for (int i = 1; i < length; i += 2) {
    Vector carry = add_bits(&ones, inputs[i], i + 1 < length ? inputs[i + 1] : ZERO);
    fours |= add_bits(&twos, carry, ZERO);
  }
  UNROLL for (int n = 0; n <= length; n++) {
    exactly[n] = (n & 1 ? ones : ~ones) & (n & 2 ? twos : ~twos) & (n & 4 ? fours : ~fours);
  }
}

INLINE void score_slice(int length, const RkPool *pool, const Vector *planes, uint32_t secret,
                        Scores *scores) {
  const RkPoolEntry *entry = &pool->entries[secret];
  Vector inputs[RK_CODE_MAX_LENGTH];
  UNROLL for (int place = 0; place < length; place++) {
    inputs[place] = planes[rk_place_plane(place, entry->code.digits[place]) * SLICES];
  }
  count_inputs(length, inputs, scores->bulls);
  if (pool->rules.scoring == RK_SCORING_CALCULATOR) {
    for (int other = 0; other < entry->code.length; other++) {
      UNROLL for (int place = 0; place < length; place++) {
        inputs[place] |= planes[rk_place_plane(place, entry->code.digits[other]) * SLICES];
      }
    }
  } else {
    UNROLL for (int place = 0; place < length; place++) {
      inputs[place] = planes[entry->match_planes[place] * SLICES];
    }
  }
  count_inputs(length, inputs, scores->matches);
}

INLINE const Vector *planes_of(const RkPool *pool, uint32_t block) {
  return (const Vector *)&pool->planes[(size_t)block * (size_t)pool->planes_per_block];
}

/* Adds four bits to the two lowest of a number, and returns the carry into the third. */
INLINE Vector add_four(Vector *ones, Vector *twos, const Vector *inputs) {
  Vector first = add_bits(ones, inputs[0], inputs[1]);
  Vector second = add_bits(ones, inputs[2], inputs[3]);
  return add_bits(twos, first, second);
}

INLINE void gaps_of_slice(int length, const RkPool *pool, const Vector *planes, RkSet set,
                          Vector *gaps) {
  enum {
    ROOM = 32
  };
  int win = rk_slot(length, length);
  Vector empty[ROOM];
  _Pragma("GCC unroll 32") for (int slot = 0; slot < ROOM; slot++) {
    empty[slot] = slot <= win ? ~ZERO : ZERO;
  }
  for (uint32_t i = 0; i < set.count; i++) {
    Scores scores;
    score_slice(length, pool, planes, set.secrets[i], &scores);
    UNROLL for (int matches = 0; matches <= length; matches++) {
      UNROLL for (int bulls = 0; bulls <= matches; bulls++) {
        empty[rk_slot(bulls, matches)] &= ~(scores.bulls[bulls] & scores.matches[matches]);
      }
    }
  }
  empty[win + 1] = empty[win];
  Vector sum[RK_GAP_BITS] = {ZERO};
  UNROLL for (int slot = 0; slot <= win + 1; slot += 4) {
    Vector carry = add_four(&sum[0], &sum[1], &empty[slot]);
    UNROLL for (int bit = 2; bit < RK_GAP_BITS; bit++) {
      carry = add_bits(&sum[bit], carry, ZERO);
    }
  }
  UNROLL for (int bit = 0; bit < RK_GAP_BITS; bit++) {
    gaps[bit * SLICES] = sum[bit];
  }
}

INLINE void gaps_of_pool(int length, const RkPool *pool, RkSet set, RkLanes *gaps) {
  for (uint32_t block = 0; block < pool->blocks; block++, gaps += RK_GAP_BITS)
    for (int slice = 0; slice < SLICES; slice++)
      gaps_of_slice(length, pool, planes_of(pool, block) + slice, set, (Vector *)gaps + slice);
}

KERNEL_TARGET static void count_gaps(const RkPool *pool, RkSet set, RkLanes *gaps){
    CALL_WITH_LENGTH(pool, gaps_of_pool, pool, set, gaps)}

/* Carry-save adders take a batch in with one ripple through the high bits. */
INLINE void add_batch(const Scores *batch, int bulls, int matches, Vector *size, int bits) {
  Vector inputs[BATCH];
  UNROLL for (int i = 0; i < BATCH; i++) {
    inputs[i] = batch[i].bulls[bulls] & batch[i].matches[matches];
  }
  Vector first = add_four(&size[0], &size[SLICES], &inputs[0]);
  Vector second = add_four(&size[0], &size[SLICES], &inputs[4]);
  Vector carry = add_bits(&size[2 * SLICES], first, second);
  for (int bit = 3; bit < bits; bit++)
    carry = add_bits(&size[bit * SLICES], carry, ZERO);
}

INLINE void sizes_of_slice(int length, const RkPool *pool, const Vector *planes, RkSet set,
                           Vector *sizes) {
  int bits = rk_size_bits(set.count);
  for (int i = 0; i < pool->slots * bits; i++)
    sizes[i * SLICES] = ZERO;
  for (uint32_t start = 0; start < set.count; start += BATCH) {
    Scores batch[BATCH];
    for (uint32_t i = 0; i < BATCH; i++) {
      if (start + i < set.count)
        score_slice(length, pool, planes, set.secrets[start + i], &batch[i]);
      else
        batch[i] = (Scores){.bulls = {ZERO}};
    }
    int bits_so_far = rk_size_bits(start + BATCH < set.count ? start + BATCH : set.count);
    Vector *size = sizes;
    for (int matches = 0; matches <= length; matches++)
      for (int bulls = 0; bulls <= matches; bulls++, size += bits * SLICES)
        add_batch(batch, bulls, matches, size, bits_so_far);
  }
}

KERNEL_TARGET static void count_sizes(const RkPool *pool, uint32_t block, RkSet set,
                                      RkLanes *sizes) {
  for (int slice = 0; slice < SLICES; slice++) {
    const Vector *planes = planes_of(pool, block) + slice;
    CALL_WITH_LENGTH(pool, sizes_of_slice, pool, planes, set, (Vector *)sizes + slice)
  }
}

INLINE bool any(Vector lanes) {
  uint64_t all = 0;
  UNROLL for (int word = 0; word < VECTOR_BYTES / 8; word++) {
    all |= lanes[word];
  }
  return all != 0;
}

/* Adds size - knot to `sum`, where that is positive. */
INLINE void add_excess(const Vector *size, int bits, uint32_t knot, Vector *sum) {
  Vector difference[RK_MAX_SIZE_BITS];
  Vector borrow = ZERO;
  for (int bit = 0; bit < bits; bit++) {
    Vector digit = size[bit * SLICES];
    difference[bit] = knot >> bit & 1U ? ~(digit ^ borrow) : digit ^ borrow;
    borrow = knot >> bit & 1U ? ~digit | borrow : ~digit & borrow;
  }
  Vector carry = ZERO;
  for (int bit = 0; bit < bits; bit++)
    carry = add_bits(&sum[bit], difference[bit] & ~borrow, carry);
}

INLINE void price_slice(int slots, const Vector *sizes, int size_bits, const RkCurve *curve,
                        Vector *penalty, int penalty_bits) {
  Vector cannot_win = ~sizes[(slots - 1) * SLICES * size_bits];
  for (int bit = 0; bit < penalty_bits; bit++)
    penalty[bit * SLICES] = bit == curve->first_shift ? cannot_win : ZERO;
  for (int k = 0; k < curve->knot_count; k++) {
    Vector excess[RK_MAX_PENALTY_BITS];
    for (int bit = 0; bit < penalty_bits; bit++)
      excess[bit] = ZERO;
    for (int slot = 0; slot < slots - 1; slot++)
      add_excess(&sizes[slot * SLICES * size_bits], size_bits, curve->knots[k], excess);
    int shift = k == 0 ? curve->first_shift : 0;
    Vector carry = ZERO;
    for (int bit = shift; bit < penalty_bits; bit++)
      carry = add_bits(&penalty[bit * SLICES], excess[bit - shift], carry);
  }
}

KERNEL_TARGET static void price(const RkPool *pool, const RkLanes *sizes, int size_bits,
                                const RkCurve *curve, RkLanes *penalty, int penalty_bits) {
  for (int slice = 0; slice < SLICES; slice++)
    price_slice(pool->slots, (const Vector *)sizes + slice, size_bits, curve,
                (Vector *)penalty + slice, penalty_bits);
}

INLINE Vector bit_of(const RkLanes *numbers, int bits, ptrdiff_t vector, int bit) {
  return ((const Vector *)&numbers[vector / SLICES * bits + bit])[vector % SLICES];
}

/* From the top bit down, keeps the guesses with a 0 there if there are any. */
KERNEL_TARGET static uint32_t take_least(const RkPool *pool, const RkLanes *numbers, int bits,
                                         RkLanes *left_lanes, RkLanes *taken_lanes) {
  Vector *left = (Vector *)left_lanes;
  Vector *taken = (Vector *)taken_lanes;
  ptrdiff_t count = (ptrdiff_t)pool->blocks * SLICES;
  Vector found = ZERO;
  for (ptrdiff_t i = 0; i < count; i++) {
    taken[i] = left[i];
    found |= left[i];
  }
  if (!any(found))
    return UINT32_MAX;
  uint32_t least = 0;
  for (int bit = bits - 1; bit >= 0; bit--) {
    found = ZERO;
    for (ptrdiff_t i = 0; i < count; i++)
      found |= taken[i] & ~bit_of(numbers, bits, i, bit);
    if (!any(found)) {
      least |= 1U << bit;
      continue;
    }
    for (ptrdiff_t i = 0; i < count; i++)
      taken[i] &= ~bit_of(numbers, bits, i, bit);
  }
  for (ptrdiff_t i = 0; i < count; i++)
    left[i] &= ~taken[i];
  return least;
}

const RkKernel KERNEL = {
    .name = KERNEL_NAME,
    .score = score,
    .count_parts = count_parts,
    .count_gaps = count_gaps,
    .count_sizes = count_sizes,
    .price = price,
    .take_least = take_least,
};
