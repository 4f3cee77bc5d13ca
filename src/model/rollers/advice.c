#include "model/rollers/advice.h"

#include <math.h>

bool rk_values_tie(double a, double b) {
  return fabs(a - b) <= 1e-12 * fmax(1, fabs(a));
}

static bool is_better(RkMeasure measure, const RkDiceChoice *a, const RkDiceChoice *b) {
  if (rk_values_tie(a->value, b->value))
    return a->prizes > b->prizes;
  return measure == RK_MEASURE_WIN_CHANCE ? a->value > b->value : a->value < b->value;
}

void rk_dice_advice_add(RkDiceAdvice *advice, RkDiceChoice choice) {
  int place = advice->n_choices++;
  for (; place > 0 && is_better(advice->measure, &choice, &advice->choices[place - 1]); place--)
    advice->choices[place] = advice->choices[place - 1];
  advice->choices[place] = choice;
  advice->value = advice->choices[0].value;
}

RkMove rk_dice_choice_move(const RkDiceChoice *choice) {
  return rk_dice_move(choice->verb, choice->tiles);
}

static bool is_choice(const RkMove *move, const RkDiceChoice *choice) {
  return move->verb == (int)choice->verb && rk_dice_move_tiles(move) == choice->tiles;
}

RkVerdict rk_dice_advice_judge(const RkDiceAdvice *before, const RkMove *move, double after) {
  RkVerdict verdict = {
      .measure = before->measure,
      .is_decision = before->n_choices > 1,
      .proved = true,
      .best = before->value,
      .played = before->value,
      .after = after,
  };
  if (verdict.is_decision)
    verdict.best_move = rk_dice_choice_move(&before->choices[0]);
  for (int i = 0; i < before->n_choices; i++)
    if (is_choice(move, &before->choices[i]) &&
        !rk_values_tie(before->choices[i].value, before->value))
      verdict.played = before->choices[i].value;
  return verdict;
}
