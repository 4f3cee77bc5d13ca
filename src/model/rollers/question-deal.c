/* The kinds are dealt like a pack of cards: each comes once, in a shuffled order, before any comes
 * again. */
#include "model/rollers/question-deal.h"

#include <assert.h>
#include <string.h>

#include "model/rollers/dice.h"
#include "model/rollers/question-numbers.h"
#include "model/rollers/question-pictures.h"

RkQuestion rk_question_new(RkQuestionKind kind, RkDifficulty difficulty, RkRng *rng) {
  RkQuestion question = {.kind = kind};
  if (rk_question_has_picture(&question))
    rk_question_fill_picture(&question, difficulty, rng);
  else
    rk_question_fill_numbers(&question, difficulty, rng);
  return question;
}

static RkRng rng_of(uint64_t seed, int number) {
  return rk_rng_for(seed, RK_STREAM_TOSS_UPS, (uint32_t)number);
}

static void shuffle_pack(uint64_t seed, int pack, int *kinds, int count) {
  for (int i = 0; i < count; i++)
    kinds[i] = i;
  RkRng rng = rk_rng_for(seed, RK_STREAM_QUESTION_KINDS, (uint32_t)pack);
  rk_rng_shuffle(&rng, kinds, count);
}

static RkQuestion ask(uint64_t seed, int kind, RkDifficulty difficulty, int number) {
  RkRng rng = rng_of(seed, number);
  return rk_question_new((RkQuestionKind)kind, difficulty, &rng);
}

static int kind_in_generator_0(uint64_t seed, int number) {
  int kinds[RK_N_FIRST_QUESTION_KINDS];
  shuffle_pack(seed, number / RK_N_FIRST_QUESTION_KINDS, kinds, RK_N_FIRST_QUESTION_KINDS);
  return kinds[number % RK_N_FIRST_QUESTION_KINDS];
}

static int place_of(const int kinds[RK_N_QUESTION_KINDS], int kind) {
  int place = 0;
  while (place < RK_N_QUESTION_KINDS - 1 && kinds[place] != kind)
    place++;
  return place;
}

/* A match opens as in generator 0, so that no picture hides the tiles before they have been seen.
 */
static void shuffle_first_pack(uint64_t seed, int kinds[RK_N_QUESTION_KINDS]) {
  shuffle_pack(seed, 0, kinds, RK_N_QUESTION_KINDS);
  const int opening = kind_in_generator_0(seed, 0);
  kinds[place_of(kinds, opening)] = kinds[0];
  kinds[0] = opening;
}

static bool always_reads_the_same(int kind) {
  return kind == RK_QUESTION_PRIME || kind == RK_QUESTION_LIKELIEST || kind == RK_QUESTION_SQUARE ||
         kind == RK_QUESTION_SAFER;
}

static bool ask_the_same(const RkQuestion *a, const RkQuestion *b) {
  return memcmp(a->terms, b->terms, sizeof a->terms) == 0 &&
         memcmp(a->pans, b->pans, sizeof a->pans) == 0 &&
         memcmp(a->clues, b->clues, sizeof a->clues) == 0;
}

/* The second pack leaves out what would sound like a repeat, and still outlasts any match. */
static RkQuestion deal_again(uint64_t seed, const int first[RK_N_QUESTION_KINDS],
                             RkDifficulty difficulty, int number) {
  int second[RK_N_QUESTION_KINDS];
  shuffle_pack(seed, 1, second, RK_N_QUESTION_KINDS);
  int count = 0;
  for (int i = 0; i < RK_N_QUESTION_KINDS; i++)
    if (!always_reads_the_same(second[i]) && second[i] != first[RK_N_QUESTION_KINDS - 1])
      second[count++] = second[i];
  assert(number - RK_N_QUESTION_KINDS < count);
  const int kind = second[number - RK_N_QUESTION_KINDS];

  const RkQuestion asked = ask(seed, kind, difficulty, place_of(first, kind));
  RkRng rng = rng_of(seed, number);
  RkQuestion question = asked;
  while (ask_the_same(&question, &asked))
    question = rk_question_new((RkQuestionKind)kind, difficulty, &rng);
  return question;
}

RkQuestion rk_question_deal(uint64_t seed, int generator, RkDifficulty difficulty, int number) {
  assert(generator >= 0 && generator <= RK_QUESTIONS_GENERATOR);
  assert(number >= 0 && number < RK_MAX_TOSS_UPS);
  if (generator == 0)
    return ask(seed, kind_in_generator_0(seed, number), difficulty, number);
  int first[RK_N_QUESTION_KINDS];
  shuffle_first_pack(seed, first);
  return number < RK_N_QUESTION_KINDS ? ask(seed, first[number], difficulty, number)
                                      : deal_again(seed, first, difficulty, number);
}
