/* A clue says two things: how many pegs match in all, which depends only on the secret's digits,
 * and how many are bulls, which depends on their order too. So the search first chooses the digits,
 * and orders only those choices that give the right matches.
 *
 * To test every clue at once, each gets a random weight. The weighted sum of a secret's matches, or
 * of its bulls, is then a sum of one table entry for each peg. A secret whose sums are right is
 * checked clue by clue, so a coincidence cannot change the answer. */
#include "model/mastermind/agreement.h"

#include <assert.h>

#include "model/rng.h"

enum {
  HALF = RK_CODE_MAX_LENGTH / 2,
  N_ORDERS = 6, /* of half a code */
};

typedef struct {
  RkCodePosition before, after; /* the clues on either side of those that are left out */
  uint64_t matches[RK_CODE_MAX_SYMBOLS][RK_CODE_MAX_LENGTH]; /* [digit][copies of it before] */
  uint64_t bulls[RK_CODE_MAX_LENGTH][RK_CODE_MAX_SYMBOLS];   /* [place][digit] */
  uint64_t matches_due, bulls_due;
  unsigned useful; /* a bit for each digit that is worth trying */
} Search;

/* The digits of the left or the right half of a secret. */
typedef struct {
  int first_place;
  int length;
  uint8_t digits[RK_CODE_MAX_LENGTH];
  uint64_t bulls[N_ORDERS]; /* for each order of them */
} Half;

/* The first n! of these are the orders of n digits. */
static const uint8_t orders[N_ORDERS][HALF] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                               {2, 0, 1}, {1, 2, 0}, {2, 1, 0}};
static const int n_orders[HALF + 1] = {1, 1, 2, 6};

static void weigh_clues(Search *search, const RkCodePosition *position, RkRng *rng) {
  const bool every_pair = rk_code_rules_scoring(position->rules) == RK_SCORING_CALCULATOR;
  for (size_t i = 0; i < position->clue_count; i++) {
    const RkClue *clue = &position->clues[i];
    const uint64_t weight = rk_rng_next(rng);
    int copies[RK_CODE_MAX_SYMBOLS] = {0};
    for (int place = 0; place < clue->guess.length; place++) {
      const int digit = clue->guess.digits[place];
      search->matches[digit][every_pair ? 0 : copies[digit]++] += weight;
      search->bulls[place][digit] += weight;
      search->useful |= 1U << digit;
    }
    search->matches_due += weight * (uint64_t)(clue->score.bulls + clue->score.hits);
    search->bulls_due += weight * (uint64_t)clue->score.bulls;
  }
}

static void weigh_orders(const Search *search, Half *half) {
  assert(half->length <= HALF);
  for (int order = 0; order < n_orders[half->length]; order++)
    for (int i = 0; i < half->length; i++)
      half->bulls[order] += search->bulls[half->first_place + i][half->digits[orders[order][i]]];
}

static void put_half(RkCode *secret, const Half *half, int order) {
  assert(half->length <= HALF);
  for (int i = 0; i < half->length; i++)
    secret->digits[secret->length++] = half->digits[orders[order][i]];
}

static bool join_halves(const Search *search, Half left, Half right) {
  weigh_orders(search, &left);
  weigh_orders(search, &right);
  for (int a = 0; a < n_orders[left.length]; a++) {
    for (int b = 0; b < n_orders[right.length]; b++) {
      if (left.bulls[a] + right.bulls[b] != search->bulls_due)
        continue;
      RkCode secret = {0};
      put_half(&secret, &left, a);
      put_half(&secret, &right, b);
      if (rk_code_fits(&search->before, secret) && rk_code_fits(&search->after, secret))
        return true;
    }
  }
  return false;
}

/* Deals the ascending `digits` out to the two halves, in every way that differs. */
static bool deal(const Search *search, const RkCode *digits, Half *left, Half *right) {
  const int dealt = left->length + right->length;
  if (dealt == digits->length)
    return join_halves(search, *left, *right);
  const uint8_t digit = digits->digits[dealt];
  const bool twin_went_right = right->length > 0 && right->digits[right->length - 1] == digit;
  bool found = false;
  if (left->length < right->first_place && !twin_went_right) {
    left->digits[left->length++] = digit;
    found = deal(search, digits, left, right);
    left->length--;
  }
  if (!found && right->first_place + right->length < digits->length) {
    right->digits[right->length++] = digit;
    found = deal(search, digits, left, right);
    right->length--;
  }
  return found;
}

/* Chooses the digits from `place` on, in ascending order. Those before it add up to `matches`, and
 * end in `copies` of one digit. */
static bool choose(const Search *search, RkCode *digits, int place, int copies, uint64_t matches) {
  const RkCodeSize size = search->before.rules.size;
  if (place == size.length)
    return matches == search->matches_due &&
           deal(search, digits, &(Half){0}, &(Half){.first_place = size.length / 2});
  const int last = place > 0 ? digits->digits[place - 1] : size.first - 1;
  for (int digit = size.repeats && place > 0 ? last : last + 1; digit < size.first + size.symbols;
       digit++) {
    const int earlier = digit == last ? copies : 0;
    digits->digits[place] = (uint8_t)digit;
    if ((search->useful >> digit & 1) &&
        choose(search, digits, place + 1, earlier + 1, matches + search->matches[digit][earlier]))
      return true;
  }
  return false;
}

/* Whether the clues agree without those from `first` up to `end`. */
static bool agree_without(const RkCodePosition *position, size_t first, size_t end) {
  assert(rk_code_size_check(position->rules.size) == RK_SIZE_OK);
  Search search = {{position->rules, position->clues, first},
                   {position->rules, position->clues + end, position->clue_count - end}};
  RkRng rng = {0};
  weigh_clues(&search, &search.before, &rng);
  weigh_clues(&search, &search.after, &rng);
  /* With repeats, the lowest digit that is in no guess can stand for all such digits. */
  const RkCodeSize size = position->rules.size;
  search.useful |= size.repeats ? search.useful + rk_digit(size.first) : ~0U;
  return choose(&search, &(RkCode){.length = (uint8_t)size.length}, 0, 0, 0);
}

bool rk_clues_agree(const RkCodePosition *position) {
  return agree_without(position, 0, 0);
}

/* If leaving out a whole range does not help, leaving out one clue of it cannot. */
static void find_suspects(const RkCodePosition *position, size_t first, size_t end,
                          bool *suspects) {
  if (first == end || !agree_without(position, first, end))
    return;
  if (end - first == 1) {
    suspects[first] = true;
    return;
  }
  const size_t middle = (first + end) / 2;
  find_suspects(position, first, middle, suspects);
  find_suspects(position, middle, end, suspects);
}

void rk_clues_find_suspects(const RkCodePosition *position, bool *suspects) {
  for (size_t i = 0; i < position->clue_count; i++)
    suspects[i] = false;
  find_suspects(position, 0, position->clue_count, suspects);
}
