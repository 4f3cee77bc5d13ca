#include "model/sums/sums.h"

#include <assert.h>
#include <string.h>

#include "model/alloc.h"

static const RkVerb verbs[] = {{"set", RK_SYNTAX_DECIMALS, 0, RK_MAX_ADDENDS}};

RkAddends rk_addends(const RkDecimal *numbers, int count) {
  assert(count >= 0 && count <= RK_MAX_ADDENDS);
  RkAddends addends = {.count = count};
  memcpy(addends.numbers, numbers, (size_t)count * sizeof numbers[0]);
  return addends;
}

bool rk_addends_equal(const RkAddends *a, const RkAddends *b) {
  return a->count == b->count &&
         memcmp(a->numbers, b->numbers, (size_t)a->count * sizeof a->numbers[0]) == 0;
}

RkMove rk_sums_move(const RkAddends *addends) {
  RkMove move = {.n_values = (int)addends->count};
  memcpy(move.values, addends->numbers, sizeof addends->numbers);
  return move;
}

RkAddends rk_addends_with_next(const RkAddends *addends) {
  RkAddends longer = *addends;
  const RkDecimal last = addends->count > 0 ? addends->numbers[addends->count - 1] : 0;
  if (longer.count < RK_MAX_ADDENDS)
    longer.numbers[longer.count++] =
        last > RK_DECIMAL_MAX - RK_DECIMAL_ONE ? last : last + RK_DECIMAL_ONE;
  return longer;
}

RkAddends rk_addends_without(const RkAddends *addends, int index) {
  assert(index >= 0);
  RkAddends shorter = {0};
  for (int i = 0; i < addends->count; i++)
    if (i != index)
      shorter.numbers[shorter.count++] = addends->numbers[i];
  return shorter;
}

/* An example, so that the first sight of the mode explains it. */
static RkRefusal start(void *state, const RkRules *rules, uint64_t seed) {
  RkAddends *addends = state;
  while (addends->count < 5) {
    addends->numbers[addends->count] = (addends->count + 1) * RK_DECIMAL_ONE;
    addends->count++;
  }
  return RK_OK;
}

static RkRefusal play(void *state, const RkMove *move) {
  *(RkAddends *)state = rk_addends(move->values, move->n_values);
  return RK_OK;
}

static RkMove random_move(const void *state, RkRng *rng) {
  RkMove move = {.n_values = rk_rng_between(rng, 0, RK_MAX_ADDENDS)};
  for (int i = 0; i < move.n_values; i++)
    move.values[i] = rk_rng_between(rng, -400, 400) * RK_DECIMAL_ONE / 8;
  return move;
}

static void note(const void *after, const RkMove *move, RkText *text) {
  rk_text_add_int(text, (INT64_C(1) << move->n_values) - 1);
  rk_text_add(text, move->n_values == 1 ? " sum" : " sums");
}

const RkGame rk_sums_game = {
    .id = "sums",
    .state_size = sizeof(RkAddends),
    .verbs = verbs,
    .n_verbs = RK_COUNT(verbs),
    .start = start,
    .play = play,
    .random_move = random_move,
    .note = note,
};
