#include "model/solver/search.h"

#include "model/alloc.h"
#include "model/solver/kernel-list.h"

#include <stdlib.h>
#include <string.h>

enum {
  WORK_BETWEEN_POLLS = 500000
};

bool rk_watch_cancelled(const RkSolveWatch *watch) {
  return watch && watch->cancelled && watch->cancelled(watch->data);
}

RkSearch rk_search_make(RkPool *pool, const RkSolveWatch *watch, uint64_t work_limit) {
  rk_pool_fill(pool);
  return (RkSearch){
      .pool = pool,
      .kernel = rk_kernel_best(),
      .watch = watch,
      .pruning = RK_PRUNE_ALL,
      .work_limit = work_limit,
      .sizes = rk_lanes_new((size_t)pool->slots * (size_t)rk_size_bits(pool->count)),
  };
}

void rk_search_clear(RkSearch *search) {
  while (search->top.deeper) {
    RkFrame *frame = search->top.deeper;
    search->top.deeper = frame->deeper;
    rk_lanes_free(frame->left);
    free(frame->secrets);
    free(frame->slots);
    free(frame);
  }
  rk_memo_clear(&search->bounds);
  rk_memo_clear(&search->plans);
  rk_lanes_free(search->sizes);
}

void rk_search_spend(RkSearch *search, uint64_t work) {
  search->work += work;
  if (search->work < search->next_poll)
    return;
  search->next_poll = search->work + WORK_BETWEEN_POLLS;
  if (rk_watch_cancelled(search->watch))
    search->cancelled = true;
}

/* No curve that we use charges a secret as much as 64. */
static int max_penalty_bits(uint32_t count) {
  return rk_size_bits(count) + RK_MAX_PENALTY_BITS - RK_MAX_SIZE_BITS;
}

static void make_room(const RkPool *pool, RkFrame *frame, uint32_t count) {
  frame->capacity = count < 64 ? 64 : count;
  size_t numbers = (size_t)max_penalty_bits(frame->capacity);
  rk_lanes_free(frame->left);
  frame->left = rk_lanes_new(pool->blocks * (2 + numbers));
  frame->taken = frame->left + pool->blocks;
  frame->numbers = frame->taken + pool->blocks;
  frame->secrets = rk_resize(frame->secrets, frame->capacity, sizeof *frame->secrets);
  frame->slots = rk_resize(frame->slots, frame->capacity, sizeof *frame->slots);
}

RkFrame *rk_search_descend(RkSearch *search, RkFrame *above, uint32_t count) {
  if (!above->deeper)
    above->deeper = rk_alloc(1, sizeof *above->deeper);
  if (count > above->deeper->capacity)
    make_room(search->pool, above->deeper, count);
  return above->deeper;
}

void rk_search_remember(RkSearch *search, RkMemo *memo, RkSetKey key, RkFact fact) {
  if (!rk_search_stopped(search))
    rk_memo_put(memo, key, fact);
}

bool rk_search_score(RkSearch *search, RkFrame *frame, RkSet set, uint32_t guess,
                     uint32_t sizes[RK_MAX_SLOTS]) {
  memset(sizes, 0, RK_MAX_SLOTS * sizeof *sizes);
  search->kernel->score(search->pool, guess, set, frame->slots, sizes);
  rk_search_spend(search, 40 + (uint64_t)set.count);
  return sizes[frame->slots[0]] < set.count || set.count == 1;
}

void rk_search_split(RkSearch *search, RkFrame *frame, RkSet set,
                     const uint32_t sizes[RK_MAX_SLOTS], RkSplit *split) {
  int win = search->pool->slots - 1;
  uint32_t *ends[RK_MAX_SLOTS];
  uint32_t *start = frame->secrets;
  split->count = 0;
  for (int slot = 0; slot <= win; start += sizes[slot++]) {
    ends[slot] = start;
    if (slot == win || sizes[slot] == 0)
      continue;
    int at = split->count++;
    for (; at > 0 && split->parts[at - 1].count < sizes[slot]; at--)
      split->parts[at] = split->parts[at - 1];
    split->parts[at] = (RkSet){.secrets = start, .count = sizes[slot]};
  }
  for (uint32_t i = 0; i < set.count; i++)
    *ends[frame->slots[i]]++ = set.secrets[i];
  rk_search_spend(search, 100 + (uint64_t)set.count);
}

void rk_search_find_symmetry(RkSearch *search, RkSet set, RkSymmetry *symmetry) {
  rk_symmetry_find(search->pool, set, symmetry);
  rk_search_spend(search, 100 * (uint64_t)search->pool->slots + 10 * (uint64_t)set.count);
}

bool rk_search_obvious(RkSearch *search, RkSet set, RkRatedGuess *choice) {
  if (set.count > (uint32_t)search->pool->slots)
    return false;
  bool found = false;
  for (uint32_t i = 0; i < set.count; i++) {
    uint32_t parts = (uint32_t)search->kernel->count_parts(search->pool, set.secrets[i], set);
    search->work += 2 + (uint64_t)set.count;
    if (parts == set.count || (parts == set.count - 1 && !found)) {
      *choice = (RkRatedGuess){.guess = set.secrets[i], .total = 3 * set.count - parts - 1};
      found = true;
    }
    if (parts == set.count)
      break;
  }
  return found;
}

void rk_search_order_by_gaps(RkSearch *search, RkFrame *frame, RkSet set) {
  const RkPool *pool = search->pool;
  memcpy(frame->left, pool->everyone, pool->blocks * sizeof *frame->left);
  frame->bits = RK_GAP_BITS;
  search->kernel->count_gaps(pool, set, frame->numbers);
  rk_search_spend(search, (uint64_t)pool->blocks * (set.count + 3) * (uint64_t)pool->slots / 4);
}

void rk_search_order_by_price(RkSearch *search, RkFrame *frame, RkSet set, const RkCurve *curve) {
  const RkPool *pool = search->pool;
  uint32_t knots = (uint32_t)curve->knot_count;
  int size_bits = rk_size_bits(set.count);
  memcpy(frame->left, pool->everyone, pool->blocks * sizeof *frame->left);
  frame->bits = rk_size_bits(set.count * (knots - 1 + (1U << curve->first_shift)));
  for (uint32_t block = 0; block < pool->blocks && !rk_search_stopped(search); block++) {
    search->kernel->count_sizes(pool, block, set, search->sizes);
    search->kernel->price(pool, search->sizes, size_bits, curve,
                          &frame->numbers[(size_t)block * (size_t)frame->bits], frame->bits);
    rk_search_spend(search, (set.count + 12 * (uint64_t)knots) * (uint64_t)pool->slots * 3 / 4);
  }
}

uint32_t rk_search_take(RkSearch *search, RkFrame *frame) {
  const RkPool *pool = search->pool;
  rk_search_spend(search, ((uint64_t)pool->blocks + 10) * (uint64_t)frame->bits);
  return search->kernel->take_least(pool, frame->numbers, frame->bits, frame->left, frame->taken);
}
