#include "model/solver/exact.h"

#include "model/solver/estimate.h"

/* The sizes of set at which each device pays for itself, found by measurement. */
enum {
  MIN_FOR_MEMO = 12,
  MIN_FOR_SYMMETRY = 20,
  MIN_FOR_SHARES = 30,
  MIN_FOR_PRICES_PER_SLOT = 5,
  MAX_FOR_GAPS = 1000,
};

#define NO_SPAN ((Span){0})
#define NARROWEST_SPAN 0.0005

/* A set, and what is known of its least total. */
typedef struct {
  RkSet set;
  uint32_t bound;
  bool exact;
  bool scanned; /* the bound is at least what one scan of the guesses would give */
  /* No guess gets more than `reach` from this set or a subset: a point for each different score,
   * and a second for the win. */
  uint32_t reach;
  bool keyed;
  RkSetKey key;
} Node;

/* The part of a whole proof that a call accounts for. */
typedef struct {
  double start;
  double width;
} Span;

typedef struct {
  RkRatedGuess *best;
  RkBetterFound found;
  void *data;
} Root;

enum {
  NOTE_EXACT = 1,
  NOTE_REACH_SHIFT = 1
};

static void solve(RkSearch *search, RkFrame *above, Node *node, uint32_t limit, Span span);

static bool uses(const RkSearch *search, RkPruning rule) {
  return (search->pruning & rule) != 0;
}

static bool pays_off(const RkSearch *search, const Node *node, uint32_t least_count) {
  return node->set.count >= least_count || search->prunes_at_every_size;
}

static uint32_t min(uint32_t a, uint32_t b) {
  return a < b ? a : b;
}

static uint32_t max(uint32_t a, uint32_t b) {
  return a > b ? a : b;
}

/* The scores that can occur, the win left out. */
static uint32_t branches(const RkPool *pool) {
  return (uint32_t)pool->slots - (pool->rules.scoring == RK_SCORING_CALCULATOR ? 1 : 2);
}

/* The total of m secrets is at least (d + 1) * m - saved, where `saved` bounds the secrets found
 * within 1 guess, plus those within 2, and so on to d. Each d adds a knot to the curve. */
static void make_floor(const RkPool *pool, uint32_t reach, uint32_t count, RkCurve *floor) {
  floor->knots[0] = 1;
  floor->knot_count = 1;
  floor->first_shift = 0;
  uint32_t before = 1;
  uint32_t saved = reach;
  for (uint32_t d = 3; saved - before < count && floor->knot_count < RK_MAX_KNOTS; d++) {
    floor->knots[floor->knot_count++] = saved - before;
    before = saved;
    saved = max(d + (reach - 2) * saved, min(reach, branches(pool)) * saved);
  }
}

static uint32_t floor_at(const RkCurve *floor, uint32_t count) {
  uint32_t total = count;
  for (int k = 0; k < floor->knot_count; k++)
    total += count - min(count, floor->knots[k]);
  return total;
}

static void raise_bound(Node *node, uint32_t bound) {
  node->bound = max(node->bound, bound);
}

static void recall(RkSearch *search, Node *node) {
  RkRatedGuess obvious;
  if (uses(search, RK_PRUNE_SMALL_SETS)) {
    if (rk_search_obvious(search, node->set, &obvious)) {
      node->bound = obvious.total;
      node->exact = true;
      return;
    }
    raise_bound(node, 2 * node->set.count);
  }
  if (!uses(search, RK_PRUNE_MEMO) || !pays_off(search, node, MIN_FOR_MEMO))
    return;
  node->keyed = true;
  node->key = rk_set_shape_key(search->pool, node->set);
  rk_search_spend(search, 200 + 6 * (uint64_t)node->set.count);
  RkFact fact = rk_memo_get(&search->bounds, node->key);
  if (fact.total == 0)
    return;
  raise_bound(node, fact.total);
  node->exact = (fact.note & NOTE_EXACT) != 0;
  node->reach = min(node->reach, fact.note >> NOTE_REACH_SHIFT);
  node->scanned = true;
}

static void remember(RkSearch *search, const Node *node) {
  uint32_t note = node->reach << NOTE_REACH_SHIFT | (node->exact ? NOTE_EXACT : 0);
  if (node->keyed)
    rk_search_remember(search, &search->bounds, node->key, (RkFact){node->bound, note});
}

/* The guesses in ascending order of a lower bound on their totals, which is `base + number`. */
typedef struct {
  RkFrame *frame;
  bool prunes;
  int64_t base;
  uint32_t number;
  uint32_t cursor;            /* among the guesses that have this number */
  const RkSymmetry *symmetry; /* NULL to skip none */
  RkCurve floor;
} Queue;

static uint32_t queue_bound(const Queue *queue) {
  if (queue->number == UINT32_MAX)
    return RK_NO_LIMIT;
  return queue->prunes ? (uint32_t)(queue->base + queue->number) : 0;
}

/* Bounds every guess at once: cheaply by the number of parts, then if need be by their sizes. */
static void scan(RkSearch *search, Node *node, uint32_t limit, Queue *queue) {
  uint32_t count = node->set.count;
  uint32_t most = (uint32_t)search->pool->slots + 1;
  queue->prunes = uses(search, RK_PRUNE_SCAN);
  if (count <= MAX_FOR_GAPS) {
    rk_search_order_by_gaps(search, queue->frame, node->set);
    queue->base = 3 * (int64_t)count - most;
    queue->number = rk_search_take(search, queue->frame);
    if (uses(search, RK_PRUNE_REACH))
      node->reach = most - queue->number;
  }
  make_floor(search->pool, node->reach, count, &queue->floor);
  uint32_t min_for_prices = MIN_FOR_PRICES_PER_SLOT * (uint32_t)search->pool->slots;
  if (count > MAX_FOR_GAPS ||
      (pays_off(search, node, min_for_prices) && queue_bound(queue) < limit)) {
    rk_search_order_by_price(search, queue->frame, node->set, &queue->floor);
    queue->base = 2 * (int64_t)count - 1;
    queue->number = rk_search_take(search, queue->frame);
  }
  node->scanned = true;
  raise_bound(node, queue_bound(queue));
}

/* One guess on trial. It is refuted once `total` reaches `limit`. */
typedef struct {
  Node parts[RK_MAX_SLOTS];
  int count;
  uint32_t total;
  uint32_t limit;
} Trial;

static bool is_open(const RkSearch *search, const Trial *trial) {
  return trial->total < trial->limit && !rk_search_stopped(search);
}

static void recall_parts(RkSearch *search, RkFrame *frame, Trial *trial) {
  for (int i = 0; i < trial->count && is_open(search, trial); i++) {
    Node *part = &trial->parts[i];
    uint32_t before = part->bound;
    recall(search, part);
    if (!part->scanned && !part->exact && uses(search, RK_PRUNE_SCAN) &&
        trial->total + part->bound - before < trial->limit) {
      Queue queue = {.frame = rk_search_descend(search, frame, part->set.count)};
      scan(search, part, before + trial->limit - trial->total, &queue);
      remember(search, part);
    }
    trial->total += part->bound - before;
  }
}

static void raise_part(RkSearch *search, RkFrame *frame, Trial *trial, Node *part, uint32_t rise,
                       Span span) {
  uint32_t before = part->bound;
  solve(search, frame, part, before + rise, span);
  trial->total += part->bound - before;
}

static uint32_t headroom(RkSearch *search, const Node *part) {
  uint64_t likely = rk_estimate_set(search, part->set.count) / RK_ESTIMATE_ONE;
  return part->exact || likely <= part->bound ? 0 : (uint32_t)(likely - part->bound);
}

/* A small rise in the bound of every part is far cheaper to prove than the exact total of one. */
static void share_out(RkSearch *search, RkFrame *frame, Trial *trial) {
  uint32_t rooms[RK_MAX_SLOTS] = {0};
  uint64_t room = 0;
  for (int i = 0; i < trial->count; i++)
    room += rooms[i] = headroom(search, &trial->parts[i]);
  for (int i = 0; i < trial->count && is_open(search, trial); room -= rooms[i++]) {
    uint64_t needed = trial->limit - trial->total;
    if (rooms[i] == 0 || needed > 2 * room)
      continue;
    uint32_t share = (uint32_t)((needed * rooms[i] + room - 1) / room);
    raise_part(search, frame, trial, &trial->parts[i], share, NO_SPAN);
  }
}

static double weight_of(const Node *part) {
  return (double)part->set.count * part->set.count * part->set.count;
}

/* Smallest first, so that the dearest part is left with the tightest limit. */
static void solve_parts(RkSearch *search, RkFrame *frame, Trial *trial, Span span) {
  double weight = 0;
  for (int i = 0; i < trial->count && span.width > 0; i++)
    weight += weight_of(&trial->parts[i]);
  Span slice = {.start = span.start};
  for (int i = trial->count - 1; i >= 0 && is_open(search, trial); i--) {
    slice.start += slice.width;
    slice.width = weight > 0 ? span.width * weight_of(&trial->parts[i]) / weight : 0;
    raise_part(search, frame, trial, &trial->parts[i], trial->limit - trial->total, slice);
  }
}

/* Returns the total of a guess if it is below `limit`, and otherwise a bound that is not. */
static uint32_t try_guess(RkSearch *search, const Queue *queue, const Node *node, uint32_t guess,
                          uint32_t limit, Span span) {
  uint32_t sizes[RK_MAX_SLOTS];
  if (!rk_search_score(search, queue->frame, node->set, guess, sizes))
    return RK_NO_LIMIT;
  Trial trial;
  trial.count = 0;
  trial.total = node->set.count;
  trial.limit = limit;
  for (int slot = 0; slot < search->pool->slots - 1; slot++)
    trial.total += floor_at(&queue->floor, sizes[slot]);
  if (trial.total >= limit)
    return trial.total;

  RkSplit split;
  rk_search_split(search, queue->frame, node->set, sizes, &split);
  /* The floor is exact for one secret or two. */
  for (int i = 0; i < split.count && split.parts[i].count > 2; i++)
    trial.parts[trial.count++] = (Node){.set = split.parts[i],
                                        .bound = floor_at(&queue->floor, split.parts[i].count),
                                        .reach = node->reach};
  recall_parts(search, queue->frame, &trial);
  if (uses(search, RK_PRUNE_SHARES) && pays_off(search, node, MIN_FOR_SHARES) &&
      is_open(search, &trial))
    share_out(search, queue->frame, &trial);
  solve_parts(search, queue->frame, &trial, span);
  return trial.total;
}

/* The next guess that may total less than `limit`, or pool->count. */
static uint32_t next_in_queue(RkSearch *search, Queue *queue, uint32_t limit) {
  const RkPool *pool = search->pool;
  while (queue_bound(queue) < limit && !rk_search_stopped(search)) {
    uint32_t guess = rk_lanes_next(pool, queue->frame->taken, queue->cursor);
    queue->cursor = guess + 1;
    if (guess == pool->count) {
      queue->number = rk_search_take(search, queue->frame);
      queue->cursor = 0;
    } else if (!queue->symmetry || !rk_search_skips(search, queue->symmetry, guess)) {
      return guess;
    }
  }
  return pool->count;
}

static uint32_t count_distinct_guesses(const RkPool *pool, const RkSymmetry *symmetry) {
  uint32_t count = 0;
  for (uint32_t guess = 0; guess < pool->count; guess++)
    count += !symmetry || !rk_symmetry_repeats(symmetry, &pool->entries[guess].code);
  return count;
}

/* The first guesses are the best and take longest: guess n gets a slice in proportion to 1 / n. */
static double harmonic_sum(uint32_t count) {
  double sum = 0;
  for (uint32_t n = 1; n <= count; n++)
    sum += 1.0 / n;
  return sum;
}

static void try_guesses(RkSearch *search, Queue *queue, Node *node, uint32_t limit, Span span,
                        const Root *root) {
  double first_width = 0;
  if (span.width > NARROWEST_SPAN)
    first_width = span.width / harmonic_sum(count_distinct_guesses(search->pool, queue->symmetry));
  Span slice = {.start = span.start};
  uint32_t least = RK_NO_LIMIT;
  for (uint32_t tried = 1; node->bound < limit; tried++) {
    uint32_t guess = next_in_queue(search, queue, limit);
    if (guess == search->pool->count)
      break;
    if (first_width > 0) {
      slice = (Span){.start = slice.start + slice.width, .width = first_width / tried};
      search->watch->progress(slice.start, search->watch->data);
    }
    uint32_t total = try_guess(search, queue, node, guess, limit, slice);
    least = min(least, total);
    if (total >= limit || rk_search_stopped(search))
      continue;
    limit = total;
    node->exact = true;
    if (root)
      *root->best = (RkRatedGuess){.guess = guess, .total = total};
    if (root && root->found)
      root->found(*root->best, root->data);
  }
  raise_bound(node, min(least, queue_bound(queue)));
}

static void expand(RkSearch *search, RkFrame *above, Node *node, uint32_t limit, Span span,
                   const Root *root) {
  Queue queue = {.frame = rk_search_descend(search, above, node->set.count)};
  scan(search, node, limit, &queue);
  if (node->bound < limit) {
    RkSymmetry symmetry;
    if (uses(search, RK_PRUNE_SYMMETRY) && pays_off(search, node, MIN_FOR_SYMMETRY)) {
      rk_search_find_symmetry(search, node->set, &symmetry);
      queue.symmetry = &symmetry;
    }
    try_guesses(search, &queue, node, limit, span, root);
  }
  remember(search, node);
}

/* Makes the node exact, or raises its bound to `limit`. */
static void solve(RkSearch *search, RkFrame *above, Node *node, uint32_t limit, Span span) {
  if (!node->exact && node->bound < limit)
    expand(search, above, node, limit, span, NULL);
}

static Node node_for(const RkSearch *search, RkSet set) {
  return (Node){.set = set, .bound = 2 * set.count - 1, .reach = branches(search->pool) + 2};
}

uint32_t rk_exact_total(RkSearch *search, RkFrame *above, RkSet set, uint32_t limit) {
  Node node = node_for(search, set);
  if (set.count > 2) {
    recall(search, &node);
    solve(search, above, &node, limit, NO_SPAN);
  }
  return node.bound;
}

bool rk_exact_improve(RkSearch *search, RkSet set, RkRatedGuess *best, RkBetterFound found,
                      void *data) {
  Node node = node_for(search, set);
  Root root = {.best = best, .found = found, .data = data};
  expand(search, &search->top, &node, best->total, (Span){.width = search->shows_progress}, &root);
  return !rk_search_stopped(search);
}
