#include "model/solver/plan.h"

#include "model/solver/estimate.h"
#include "model/solver/exact.h"

enum {
  NARROWING = 4,
  MAX_CANDIDATES = 512,
  SAMPLE_SIZE = 1023,
  MIN_TO_WEIGH = 48,
  NOTE_LEVEL_SHIFT = 24,
};

static const struct {
  int candidates;
  uint32_t exact_up_to; /* sets this small are solved outright */
} LEVELS[RK_PLAN_LEVELS] = {{1, 2}, {8, 12}, {32, 30}, {128, 50}, {MAX_CANDIDATES, 70}};

typedef struct {
  uint32_t guess;
  uint64_t cost;
} Candidate;

/* The cheapest candidates so far, in order. The earlier of two equals stays ahead. */
typedef struct {
  Candidate items[MAX_CANDIDATES];
  int count;
  int room;
} Shortlist;

static void offer(Shortlist *list, Candidate candidate) {
  if (list->count == list->room && candidate.cost >= list->items[list->count - 1].cost)
    return;
  int at = list->count < list->room ? list->count++ : list->count - 1;
  for (; at > 0 && list->items[at - 1].cost > candidate.cost; at--)
    list->items[at] = list->items[at - 1];
  list->items[at] = candidate;
}

static RkSet sample_of(RkSet set, uint32_t *room) {
  if (set.count <= SAMPLE_SIZE)
    return set;
  for (uint32_t i = 0; i < SAMPLE_SIZE; i++)
    room[i] = set.secrets[rk_sample_index(i, SAMPLE_SIZE, set.count)];
  return (RkSet){.secrets = room, .count = SAMPLE_SIZE};
}

static void order_roughly(RkSearch *search, RkFrame *frame, RkSet set) {
  if (2 * set.count <= (uint32_t)search->pool->slots) {
    rk_search_order_by_gaps(search, frame, set);
    return;
  }
  /* Each doubling of a part costs its secrets about a quarter of a guess. */
  RkSet sample = sample_of(set, frame->secrets);
  RkCurve curve = {.knots = {1}, .knot_count = 1, .first_shift = 2};
  for (uint32_t knot = 3; 3 * knot <= sample.count; knot *= 2)
    curve.knots[curve.knot_count++] = knot;
  rk_search_order_by_price(search, frame, sample, &curve);
}

/* Takes guesses in rough order, and keeps those whose parts have the least estimate. */
static void draw_up(RkSearch *search, RkFrame *frame, RkSet set, Shortlist *list) {
  const RkPool *pool = search->pool;
  RkSymmetry symmetry;
  rk_search_find_symmetry(search, set, &symmetry);
  order_roughly(search, frame, set);
  int to_weigh = MIN_TO_WEIGH + 3 * list->room;
  while (to_weigh > 0 && !rk_search_stopped(search) &&
         rk_search_take(search, frame) != UINT32_MAX) {
    for (uint32_t guess = rk_lanes_next(pool, frame->taken, 0); guess < pool->count && to_weigh > 0;
         guess = rk_lanes_next(pool, frame->taken, guess + 1)) {
      if (rk_search_skips(search, &symmetry, guess))
        continue;
      uint32_t sizes[RK_MAX_SLOTS];
      to_weigh--;
      if (rk_search_score(search, frame, set, guess, sizes))
        offer(list, (Candidate){.guess = guess, .cost = rk_estimate_guess(search, sizes)});
    }
  }
}

RkRatedGuess rk_plan_first_look(RkSearch *search, RkSet set) {
  uint64_t work = search->work;
  uint64_t work_limit = search->work_limit;
  search->work_limit = RK_ENDLESS_WORK;
  Shortlist list = {.room = 1};
  draw_up(search, rk_search_descend(search, &search->top, set.count), set, &list);
  search->work = search->next_poll = work;
  search->work_limit = work_limit;
  return (RkRatedGuess){.guess = list.items[0].guess,
                        .total = (uint32_t)(list.items[0].cost / RK_ESTIMATE_ONE)};
}

static RkRatedGuess plan(RkSearch *search, RkFrame *above, RkSet set, int level);

static uint32_t play_out(RkSearch *search, RkFrame *frame, RkSet set, uint32_t guess, int level) {
  uint32_t sizes[RK_MAX_SLOTS];
  RkSplit split;
  rk_search_score(search, frame, set, guess, sizes);
  rk_search_split(search, frame, set, sizes, &split);
  uint32_t total = set.count;
  for (int i = 0; i < split.count && !rk_search_stopped(search); i++) {
    RkSet part = split.parts[i];
    total += part.count <= LEVELS[level].exact_up_to
                 ? rk_exact_total(search, frame, part, RK_NO_LIMIT)
                 : plan(search, frame, part, level).total;
  }
  return total;
}

/* Plays the candidates out at each level in turn, and drops the worse ones between levels. */
static RkRatedGuess hold_trials(RkSearch *search, RkFrame *frame, RkSet set, int level) {
  Shortlist list = {.room = LEVELS[level].candidates};
  draw_up(search, frame, set, &list);
  for (int round = 0; round <= level; round++) {
    int entrants = list.count;
    list.count = 0;
    list.room = (list.room + NARROWING - 1) / NARROWING;
    for (int i = 0; i < entrants && !rk_search_stopped(search); i++) {
      uint32_t guess = list.items[i].guess;
      offer(&list, (Candidate){.guess = guess, .cost = play_out(search, frame, set, guess, round)});
    }
  }
  if (list.count == 0)
    return (RkRatedGuess){.total = RK_NO_LIMIT};
  return (RkRatedGuess){.guess = list.items[0].guess, .total = (uint32_t)list.items[0].cost};
}

static RkRatedGuess plan(RkSearch *search, RkFrame *above, RkSet set, int level) {
  RkRatedGuess best;
  if (rk_search_obvious(search, set, &best))
    return best;
  RkSetKey key = rk_set_key(set);
  RkFact known = rk_memo_get(&search->plans, key);
  best = (RkRatedGuess){.guess = known.note % (1U << NOTE_LEVEL_SHIFT), .total = known.total};
  if (known.total != 0 && (int)(known.note >> NOTE_LEVEL_SHIFT) >= level)
    return best;
  RkRatedGuess winner =
      hold_trials(search, rk_search_descend(search, above, set.count), set, level);
  if (known.total == 0 || winner.total < best.total)
    best = winner;
  RkFact fact = {.total = best.total, .note = (uint32_t)level << NOTE_LEVEL_SHIFT | best.guess};
  rk_search_remember(search, &search->plans, key, fact);
  return best;
}

uint64_t rk_plan_least_work(const RkPool *pool, uint32_t count) {
  return 2 * (uint64_t)count * pool->blocks * (uint64_t)pool->slots;
}

RkRatedGuess rk_plan(RkSearch *search, RkSet set, int level) {
  return plan(search, &search->top, set, level);
}
