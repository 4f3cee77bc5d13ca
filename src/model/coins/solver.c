/* Coins of which the same is known can stand in for one another. So the search is over how many of
 * each kind go on each pan, and true coins only make up the difference. */
#include "model/coins/solver.h"

#include <assert.h>

#define MOST_SHUFFLED 14

/* Coins, counted by their RkFlaw. */
typedef struct {
  int of[RK_N_FLAWS];
} Tally;

typedef struct {
  Tally left, right;
} Split;

typedef struct {
  Tally all;
  int most_cases; /* that a result may leave, for the weighing to be sure */
  RkRng *rng;     /* to pick any sure split; NULL for the best */
  int n_sure;
  Split chosen;
} Search;

static int larger(int a, int b) {
  return a > b ? a : b;
}

static int count_coins(const Tally *tally) {
  return tally->of[RK_FLAW_NONE] + tally->of[RK_FLAW_HEAVY] + tally->of[RK_FLAW_LIGHT] +
         tally->of[RK_FLAW_EITHER];
}

static int count_cases(const Tally *tally) {
  return tally->of[RK_FLAW_HEAVY] + tally->of[RK_FLAW_LIGHT] + 2 * tally->of[RK_FLAW_EITHER];
}

static int cases_if_down(const Tally *sinks, const Tally *rises) {
  return sinks->of[RK_FLAW_HEAVY] + sinks->of[RK_FLAW_EITHER] + rises->of[RK_FLAW_LIGHT] +
         rises->of[RK_FLAW_EITHER];
}

static int most_cases_left(const Tally *all, const Split *split) {
  const int left_down = cases_if_down(&split->left, &split->right);
  const int right_down = cases_if_down(&split->right, &split->left);
  return larger(larger(left_down, right_down), count_cases(all) - left_down - right_down);
}

static bool is_better(const Tally *all, const Split *split, const Split *best) {
  if (most_cases_left(all, split) != most_cases_left(all, best))
    return most_cases_left(all, split) < most_cases_left(all, best);
  return count_coins(&split->left) < count_coins(&best->left);
}

/* After any weighing either some coins are known to be true, or each suspect's direction is known.
 * From there w weighings always tell 3^w cases apart. So a weighing is sure just if each of its
 * results leaves few enough cases; only before the first can a count mislead. */
static void consider(Search *search, Split split) {
  const int shortfall = count_coins(&split.left) - count_coins(&split.right);
  if (count_coins(&split.left) == 0 || shortfall < 0 || shortfall > search->all.of[RK_FLAW_NONE] ||
      most_cases_left(&search->all, &split) > search->most_cases)
    return;
  split.right.of[RK_FLAW_NONE] = shortfall;
  search->n_sure++;
  if (search->rng != NULL ? rk_rng_below(search->rng, (uint32_t)search->n_sure) == 0
                          : search->n_sure == 1 || is_better(&search->all, &split, &search->chosen))
    search->chosen = split;
}

/* Tries every way to deal the suspects of this kind, and of those after it. */
static void deal(Search *search, Split *split, RkFlaw kind) {
  if (kind == RK_N_FLAWS) {
    consider(search, *split);
    return;
  }
  const int count = search->all.of[kind];
  for (int left = 0; left <= count && left <= search->most_cases; left++)
    for (int right = 0; left + right <= count && right <= search->most_cases; right++) {
      split->left.of[kind] = left;
      split->right.of[kind] = right;
      deal(search, split, kind + 1);
    }
}

static Search search_within(const RkCoinCases *cases, int weighings, RkRng *rng) {
  Search search = {.most_cases = rk_cases_told_apart(weighings - 1), .rng = rng};
  for (int coin = 1; coin <= cases->n_coins; coin++)
    search.all.of[cases->flaws[coin]]++;
  deal(&search, &(Split){0}, RK_FLAW_HEAVY);
  return search;
}

int rk_cases_told_apart(int weighings) {
  assert(weighings >= 0 && weighings < 20);
  return weighings == 0 ? 1 : 3 * rk_cases_told_apart(weighings - 1);
}

int rk_weighings_needed(const RkCoinCases *cases) {
  const int count = rk_coin_cases_count(cases);
  int weighings = 0;
  while (rk_cases_told_apart(weighings) < count)
    weighings++;
  if (weighings == 0 || rk_coins_with(cases, RK_FLAW_NONE).count > 0)
    return weighings;
  if (cases->n_coins < 3 && rk_coins_with(cases, cases->flaws[1]).count != count)
    return RK_NEVER_ENOUGH;
  return search_within(cases, weighings, NULL).n_sure > 0 ? weighings : weighings + 1;
}

/* Many coins are only cut, as a pack of cards is, so that a pan still reads as a few runs. */
static void mix(RkCoinList *list, int n_coins, RkRng *rng) {
  if (n_coins <= MOST_SHUFFLED) {
    rk_rng_shuffle(rng, list->coins, list->count);
    return;
  }
  const RkCoinList uncut = *list;
  const int cut = rk_rng_between(rng, 0, list->count - 1);
  for (int i = 0; i < list->count; i++)
    list->coins[i] = uncut.coins[(i + cut) % list->count];
}

static RkCoinPans choose_weighing(const RkCoinCases *cases, RkRng *rng) {
  const int needed = rk_weighings_needed(cases);
  assert(needed > 0 && needed != RK_NEVER_ENOUGH);
  const Split split = search_within(cases, needed, rng).chosen;
  RkCoinPans pans = {0};
  for (RkFlaw kind = 0; kind < RK_N_FLAWS; kind++) {
    RkCoinList list = rk_coins_with(cases, kind);
    if (rng != NULL && list.count > 0)
      mix(&list, cases->n_coins, rng);
    for (int i = 0; i < split.left.of[kind] + split.right.of[kind]; i++)
      pans.places[list.coins[i]] = i < split.left.of[kind] ? RK_COIN_LEFT : RK_COIN_RIGHT;
  }
  return pans;
}

RkCoinPans rk_best_weighing(const RkCoinCases *cases) {
  return choose_weighing(cases, NULL);
}

RkCoinPans rk_random_sure_weighing(const RkCoinCases *cases, RkRng *rng) {
  assert(rng != NULL);
  return choose_weighing(cases, rng);
}
