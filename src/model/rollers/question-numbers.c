/* Each maker puts the right answer first and two likely slips after it. No expression draws twice
 * from the generator, because C leaves the order of such draws to the compiler. */
#include "model/rollers/question-numbers.h"

#include "model/alloc.h"
#include "model/rollers/dice.h"

typedef struct {
  int low;
  int high;
} Range;

typedef void (*Maker)(RkQuestion *question, RkDifficulty level, RkRng *rng);

static int draw(RkRng *rng, Range range) {
  return rk_rng_between(rng, range.low, range.high);
}

static int either_way(RkRng *rng, int amount) {
  return rk_rng_below(rng, 2) == 0 ? amount : -amount;
}

/* The wrong answers make one slip, the other or both, so the right one is not the middle one. */
static void offer(RkQuestion *question, RkRng *rng, int right, int slip, int other_slip) {
  int *answers = question->answers;
  answers[0] = right;
  do {
    const int first = either_way(rng, slip);
    const int second = either_way(rng, other_slip);
    const int slips[] = {first, second, first + second};
    const int skipped = rk_rng_between(rng, 0, 2);
    answers[1] = right + slips[(skipped + 1) % 3];
    answers[2] = right + slips[(skipped + 2) % 3];
  } while (answers[1] <= 0 || answers[2] <= 0 || answers[1] == right || answers[2] == right ||
           answers[1] == answers[2]);
}

static const Range addends[RK_N_DIFFICULTIES] = {{3, 12}, {14, 59}, {117, 489}};
static const Range factors[RK_N_DIFFICULTIES][2] = {
    {{2, 5}, {3, 9}},
    {{6, 9}, {6, 12}},
    {{6, 14}, {13, 19}},
};

static void offer_near(RkQuestion *question, RkRng *rng, int right) {
  const int slip = rk_rng_between(rng, 1, 2);
  offer(question, rng, right, slip, right > 12 ? 10 : 1);
}

static void make_sum(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  question->terms[0] = draw(rng, addends[level]);
  question->terms[1] = draw(rng, addends[level]);
  offer_near(question, rng, question->terms[0] + question->terms[1]);
}

static void make_difference(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  const int right = draw(rng, addends[level]);
  question->terms[1] = draw(rng, addends[level]);
  question->terms[0] = right + question->terms[1];
  offer_near(question, rng, right);
}

static void make_product(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  const int a = question->terms[0] = draw(rng, factors[level][0]);
  const int b = question->terms[1] = draw(rng, factors[level][1]);
  offer(question, rng, a * b, a, level == RK_DIFFICULTY_HARD ? 10 : 2);
}

static void make_quotient(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  question->terms[1] = draw(rng, factors[level][0]);
  const int right = draw(rng, factors[level][1]);
  question->terms[0] = right * question->terms[1];
  offer(question, rng, right, 1, 1);
}

static void make_percent(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const int shares[RK_N_DIFFICULTIES][3] = {{50, 10, 50}, {25, 20, 75}, {15, 35, 60}};
  const int share = question->terms[0] = shares[level][rk_rng_below(rng, 3)];
  const int twenties = rk_rng_between(rng, 2, 4 + 4 * (int)level);
  question->terms[1] = 20 * twenties;
  const int step = share % 25 == 0 ? 5 : twenties;
  offer(question, rng, share * twenties / 5, step, step);
}

/* Easy steps are equal, medium ones are large and may go down, and hard ones grow. */
static void make_sequence(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const Range steps[RK_N_DIFFICULTIES] = {{2, 5}, {6, 13}, {2, 7}};
  int step = draw(rng, steps[level]);
  int term = rk_rng_between(rng, 1, 12);
  const int growth = level == RK_DIFFICULTY_HARD ? rk_rng_between(rng, 1, 4) : 0;
  if (level == RK_DIFFICULTY_MEDIUM && rk_rng_below(rng, 2) == 0) {
    term += (RK_QUESTION_TERMS + 1) * step;
    step = -step;
  }
  for (int i = 0; i < RK_QUESTION_TERMS; i++) {
    question->terms[i] = term;
    term += step;
    step += growth;
  }
  offer(question, rng, term, growth > 0 ? growth : 1, 1);
}

static void make_multiple(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const Range divisors[RK_N_DIFFICULTIES] = {{3, 5}, {6, 9}, {11, 17}};
  const int divisor = question->terms[0] = draw(rng, divisors[level]);
  int multipliers[] = {3, 4, 5, 6, 7, 8, 9};
  rk_rng_shuffle(rng, multipliers, RK_COUNT(multipliers));
  /* Two off keeps an even number even. */
  const int miss = either_way(rng, divisor == 3 ? 1 : 2);
  for (int i = 0; i < RK_N_ANSWERS; i++)
    question->answers[i] = divisor * multipliers[i] + (i == 0 ? 0 : miss);
}

static void make_prime(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  enum {
    POOL = 6
  };
  static const int primes[RK_N_DIFFICULTIES][POOL] = {
      {7, 11, 13, 17, 19, 23}, {29, 31, 37, 43, 47, 59}, {83, 97, 101, 113, 127, 139}};
  static const int lookalikes[RK_N_DIFFICULTIES][POOL] = {
      {9, 12, 15, 21, 25, 27}, {27, 33, 39, 49, 51, 57}, {87, 91, 111, 119, 133, 143}};
  int order[POOL] = {0, 1, 2, 3, 4, 5};
  rk_rng_shuffle(rng, order, POOL);
  question->answers[0] = primes[level][rk_rng_below(rng, POOL)];
  question->answers[1] = lookalikes[level][order[0]];
  question->answers[2] = lookalikes[level][order[1]];
}

static int draw_tiles(RkRng *rng, int count, int total) {
  int numbers[RK_BOARD_TILES] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
  RkTiles tiles = 0;
  while (rk_tiles_sum(tiles) != total) {
    rk_rng_shuffle(rng, numbers, RK_BOARD_TILES);
    tiles = 0;
    for (int i = 0; i < count; i++)
      tiles |= rk_tile(numbers[i]);
  }
  return (int)tiles;
}

static void make_tiles(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  const int count = 2 + (int)level;
  question->terms[0] = rk_rng_between(rng, 5 * count - 3, 5 * count + 3);
  offer(question, rng, question->terms[0], 1, 1);
  for (int i = 0; i < RK_N_ANSWERS; i++)
    question->answers[i] = draw_tiles(rng, count, question->answers[i]);
}

/* Totals are drawn by their distance from 7. Only an easy question offers the 7 itself. */
static void make_likeliest(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const Range distances[RK_N_DIFFICULTIES] = {{0, 1}, {1, 2}, {2, 3}};
  const int distance = draw(rng, distances[level]);
  const int gap = level == RK_DIFFICULTY_EASY ? 3 : 1;
  question->answers[0] = 7 + either_way(rng, distance);
  do {
    for (int i = 1; i < RK_N_ANSWERS; i++) {
      const int further = distance + gap + rk_rng_between(rng, 0, 1);
      question->answers[i] = 7 + either_way(rng, further);
    }
  } while (question->answers[1] == question->answers[2]);
}

static void make_ways(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const Range totals[RK_N_DIFFICULTIES] = {{2, 4}, {4, 7}, {7, 11}};
  question->terms[0] = draw(rng, totals[level]);
  offer(question, rng, rk_dice_ways(2, question->terms[0]), 1, 1);
}

static void make_missing(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  make_quotient(question, level, rng);
  const int product = question->terms[0];
  question->terms[0] = question->terms[1];
  question->terms[1] = product;
}

static void make_fraction(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const int fractions[RK_N_DIFFICULTIES][3][2] = {
      {{1, 2}, {1, 3}, {1, 4}}, {{2, 3}, {3, 4}, {2, 5}}, {{5, 6}, {3, 8}, {4, 7}}};
  const int *fraction = fractions[level][rk_rng_below(rng, 3)];
  const int part = rk_rng_between(rng, 3, 6 + 3 * (int)level);
  question->terms[0] = fraction[0];
  question->terms[1] = fraction[1];
  question->terms[2] = fraction[1] * part;
  offer(question, rng, fraction[0] * part, fraction[0], level == RK_DIFFICULTY_EASY ? 1 : part);
}

/* Every answer is less than the divisor, so none can be ruled out at a glance. */
static void make_remainder(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const Range divisors[RK_N_DIFFICULTIES] = {{4, 5}, {6, 9}, {11, 15}};
  const int divisor = question->terms[1] = draw(rng, divisors[level]);
  const int first = rk_rng_between(rng, 1, divisor - RK_N_ANSWERS);
  for (int i = 0; i < RK_N_ANSWERS; i++)
    question->answers[i] = first + i;
  rk_rng_shuffle(rng, question->answers, RK_N_ANSWERS);
  question->terms[0] = divisor * rk_rng_between(rng, 2, 9) + question->answers[0];
}

/* The wrong answers are products of neighbours, which lie between two squares. */
static void make_square(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  const int least = 3 + 4 * (int)level;
  int roots[] = {least, least + 1, least + 2, least + 3};
  rk_rng_shuffle(rng, roots, RK_COUNT(roots));
  for (int i = 0; i < RK_N_ANSWERS; i++)
    question->answers[i] = roots[i] * (roots[i] - (i == 0 ? 0 : 1));
}

void rk_question_fill_numbers(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const Maker makers[RK_N_QUESTION_KINDS] = {
      [RK_QUESTION_SUM] = make_sum,           [RK_QUESTION_DIFFERENCE] = make_difference,
      [RK_QUESTION_PRODUCT] = make_product,   [RK_QUESTION_QUOTIENT] = make_quotient,
      [RK_QUESTION_PERCENT] = make_percent,   [RK_QUESTION_SEQUENCE] = make_sequence,
      [RK_QUESTION_MULTIPLE] = make_multiple, [RK_QUESTION_PRIME] = make_prime,
      [RK_QUESTION_TILES] = make_tiles,       [RK_QUESTION_LIKELIEST] = make_likeliest,
      [RK_QUESTION_WAYS] = make_ways,         [RK_QUESTION_MISSING] = make_missing,
      [RK_QUESTION_FRACTION] = make_fraction, [RK_QUESTION_REMAINDER] = make_remainder,
      [RK_QUESTION_SQUARE] = make_square,
  };
  makers[question->kind](question, level, rng);

  const int right_answer = question->answers[0];
  rk_rng_shuffle(rng, question->answers, RK_N_ANSWERS);
  while (question->answers[question->right] != right_answer)
    question->right++;
}
