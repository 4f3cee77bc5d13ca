/* No expression draws twice from the generator, because C leaves the order of such draws to the
 * compiler. */
#include "model/rollers/question-pictures.h"

#include "model/rollers/outlook.h"
#include "model/solver/code.h"

/* Splits `total` into `count` weights, none of them less than a third of an even share. */
static void load_pan(int *weights, int count, int total, RkRng *rng) {
  for (int i = 0; i < count - 1; i++) {
    const int even = total / (count - i);
    weights[i] = rk_rng_between(rng, (even + 2) / 3, even * 4 / 3);
    total -= weights[i];
  }
  weights[count - 1] = total;
}

static bool share_a_weight(const RkQuestion *question) {
  for (int left = 0; left < RK_PAN_WEIGHTS; left++)
    for (int right = 0; right < RK_PAN_WEIGHTS; right++)
      if (question->pans[0][left] != 0 && question->pans[0][left] == question->pans[1][right])
        return true;
  return false;
}

static void make_pans(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const int least_totals[RK_N_DIFFICULTIES] = {10, 24, 70};
  const int left = rk_rng_between(rng, least_totals[level], 2 * least_totals[level]);
  question->right = (int)rk_rng_below(rng, RK_N_ANSWERS);
  const int right = left + (question->right - 1) * rk_rng_between(rng, 1, 2);
  do {
    load_pan(question->pans[0], level == RK_DIFFICULTY_HARD ? 3 : 2, left, rng);
    load_pan(question->pans[1], level == RK_DIFFICULTY_EASY ? 2 : 3, right, rng);
  } while (share_a_weight(question));
  for (int i = 0; i < RK_N_ANSWERS; i++)
    question->answers[i] = RK_PAN_LEFT + i;
}

static RkCode draw_code(RkCodeSize size, RkRng *rng) {
  return rk_code_at(size, rk_rng_below(rng, rk_code_count(size)));
}

static int code_as_number(RkCode code) {
  int number = 0;
  for (int i = 0; i < code.length; i++)
    number = number * 10 + code.digits[i];
  return number;
}

/* Each wrong code breaks one clue and fits the other, so that both have to be read. */
static bool try_code(RkQuestion *question, RkCodeSize size, RkRng *rng) {
  const RkCode secret = draw_code(size, rng);
  RkClue clues[RK_PICTURE_CLUES];
  for (int i = 0; i < RK_PICTURE_CLUES; i++) {
    clues[i].guess = draw_code(size, rng);
    clues[i].score = rk_score(secret, clues[i].guess, RK_SCORING_STANDARD);
    question->clues[i] = (RkPictureClue){{0}, clues[i].score.bulls, clues[i].score.hits};
    for (int peg = 0; peg < RK_PICTURE_PEGS; peg++)
      question->clues[i].digits[peg] = clues[i].guess.digits[peg];
  }
  question->answers[question->right] = code_as_number(secret);
  for (int broken = 0; broken < RK_PICTURE_CLUES; broken++) {
    const RkCode wrong = draw_code(size, rng);
    for (int i = 0; i < RK_PICTURE_CLUES; i++) {
      const RkScore score = rk_score(wrong, clues[i].guess, RK_SCORING_STANDARD);
      if (rk_score_equal(score, clues[i].score) == (i == broken) ||
          clues[i].score.bulls == size.length || score.bulls == size.length)
        return false;
    }
    question->answers[(question->right + 1 + broken) % RK_N_ANSWERS] = code_as_number(wrong);
  }
  return true;
}

/* With fewer digits to choose from, more pegs score, and each takes longer to check. */
static void make_code(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const int symbols[RK_N_DIFFICULTIES] = {9, 6, 5};
  const RkCodeSize size = {RK_PICTURE_PEGS, symbols[level], .first = 1};
  question->right = (int)rk_rng_below(rng, RK_N_ANSWERS);
  bool is_made = false;
  while (!is_made)
    is_made = try_code(question, size, rng);
}

static RkTiles draw_board(int count, RkRng *rng) {
  RkTiles tiles = 0;
  while (rk_tiles_count(tiles) < count)
    tiles |= rk_tile(rk_rng_between(rng, 1, RK_BOARD_TILES));
  return tiles;
}

/* By a margin, and whether or not doubles are insured. */
static bool is_clearly_safer(RkTiles safe, RkTiles other, int margin) {
  for (int insured = 0; insured < 2; insured++)
    if (rk_outlook_count((RkOutlook){safe, 2, insured != 0}, RK_FATE_FAILS) + margin >
        rk_outlook_count((RkOutlook){other, 2, insured != 0}, RK_FATE_FAILS))
      return false;
  return true;
}

static void make_safer(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  static const int margins[RK_N_DIFFICULTIES] = {3, 5, 4};
  const int count = 1 + (int)level;
  RkTiles boards[RK_N_ANSWERS];
  do {
    for (int i = 0; i < RK_N_ANSWERS; i++)
      boards[i] = draw_board(count, rng);
  } while (boards[1] == boards[2] || !is_clearly_safer(boards[0], boards[1], margins[level]) ||
           !is_clearly_safer(boards[0], boards[2], margins[level]));
  question->right = (int)rk_rng_below(rng, RK_N_ANSWERS);
  for (int i = 0; i < RK_N_ANSWERS; i++)
    question->answers[(question->right + i) % RK_N_ANSWERS] = (int)boards[i];
}

void rk_question_fill_picture(RkQuestion *question, RkDifficulty level, RkRng *rng) {
  if (question->kind == RK_QUESTION_PANS)
    make_pans(question, level, rng);
  else if (question->kind == RK_QUESTION_CODE)
    make_code(question, level, rng);
  else
    make_safer(question, level, rng);
}
