#include "model/history/review.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "model/alloc.h"

#define ROUNDING_NOISE 1e-9

static bool is_chance(const RkVerdict *verdict) {
  return verdict->measure == RK_MEASURE_WIN_CHANCE;
}

double rk_step_value(const RkStep *step, double value) {
  return is_chance(&step->verdict) && step->verdict.player != RK_SIDE_PLAYER ? 1 - value : value;
}

/* How much better off the mover is at `to` than at `from`. */
static double gain(const RkStep *step, double from, double to) {
  const double rise = rk_step_value(step, to) - rk_step_value(step, from);
  if (fabs(rise) < ROUNDING_NOISE)
    return 0;
  return is_chance(&step->verdict) ? rise : -rise;
}

static RkGrade grade(const RkStep *step) {
  if (!step->verdict.is_decision)
    return RK_GRADE_FORCED;
  if (step->cost == 0)
    return RK_GRADE_BEST;
  const double worth = rk_step_value(step, step->verdict.best);
  const bool is_good = step->verdict.is_sensible || step->cost <= RK_GOOD_SHARE * worth;
  return is_good ? RK_GRADE_GOOD : RK_GRADE_MISTAKE;
}

static void tally(RkReview *review, const RkStep *step) {
  const RkVerdict *verdict = &step->verdict;
  review->proved = review->proved && verdict->proved;

  RkShowing *mover = &review->players[verdict->player];
  mover->took_part = true;
  mover->is_computer = verdict->by_computer;
  mover->accuracy.decisions += step->grade != RK_GRADE_FORCED;
  mover->accuracy.good += step->grade == RK_GRADE_BEST || step->grade == RK_GRADE_GOOD;
  mover->cost += step->cost;
  mover->luck += step->luck;
  if (is_chance(verdict))
    review->players[verdict->player == RK_SIDE_PLAYER ? RK_SIDE_RIVAL : RK_SIDE_PLAYER].luck -=
        step->luck;
}

bool rk_review_judge(RkRecord *record, RkJudge judge, int move, const RkCancel *cancel,
                     RkStep *step) {
  assert(move >= 0 && move < record->n_moves);
  const RkGame *game = record->game;
  if (judge == NULL)
    return false;
  rk_record_seek(record, move);
  void *before = rk_duplicate(record->state, 1, game->state_size);
  rk_record_seek(record, move + 1);
  *step = (RkStep){move};
  const bool bears = judge(before, &record->moves[move], record->state, cancel, &step->verdict);
  free(before);
  step->cost = fmax(0, gain(step, step->verdict.played, step->verdict.best));
  step->luck = gain(step, step->verdict.played, step->verdict.after);
  step->grade = grade(step);
  return bears;
}

RkReview *rk_review_new_empty(const RkRecord *record) {
  RkReview *review = rk_alloc(1, sizeof *review);
  review->steps = rk_alloc((size_t)record->n_played, sizeof(RkStep));
  review->proved = true;
  return review;
}

static void tally_afresh(RkReview *review) {
  *review = (RkReview){review->steps, review->n_steps, .proved = true};
  for (int i = 0; i < review->n_steps; i++)
    tally(review, &review->steps[i]);
}

void rk_review_add(RkReview *review, const RkStep *step) {
  const RkStep *former = rk_review_find(review, step->move);
  if (former != NULL) {
    review->steps[former - review->steps] = *step;
    tally_afresh(review);
    return;
  }
  int place = review->n_steps++;
  for (; place > 0 && review->steps[place - 1].move > step->move; place--)
    review->steps[place] = review->steps[place - 1];
  review->steps[place] = *step;
  tally(review, step);
}

RkReview *rk_review_new(const RkRecord *record, const RkCancel *cancel) {
  RkReview *review = rk_review_new_empty(record);
  RkRecord *replay = rk_record_copy(record);
  for (int i = 0; i < record->n_played; i++) {
    if (cancel != NULL && cancel->is_cancelled(cancel->data))
      break;
    RkStep step;
    if (rk_review_judge(replay, record->game->judge, i, cancel, &step))
      rk_review_add(review, &step);
  }
  rk_record_free(replay);
  return review;
}

void rk_review_free(RkReview *review) {
  if (review != NULL)
    free(review->steps);
  free(review);
}

RkReview rk_review_part(const RkReview *review, int part) {
  assert(part >= 0 && part < RK_MAX_PARTS);
  RkReview result = {review->steps, .proved = true};
  for (int i = 0; i < review->n_steps; i++) {
    if (review->steps[i].verdict.part != part)
      continue;
    if (result.n_steps++ == 0)
      result.steps = &review->steps[i];
    tally(&result, &review->steps[i]);
  }
  return result;
}

const RkStep *rk_review_find(const RkReview *review, int move) {
  for (int i = 0; i < review->n_steps; i++)
    if (review->steps[i].move == move)
      return &review->steps[i];
  return NULL;
}

static bool is_note(const RkRecord *game, int move) {
  return rk_game_move_role(game->game, &game->moves[move]) == RK_ROLE_NOTE;
}

int rk_review_stop_from(const RkRecord *game, int n_played) {
  int stop = n_played > 0 ? n_played : 0;
  while (stop < game->n_played && is_note(game, stop))
    stop++;
  return stop < game->n_played ? stop : game->n_played;
}

int rk_review_stop_before(const RkRecord *game, int n_played) {
  assert(n_played <= game->n_played);
  int stop = n_played - 1;
  while (stop >= 0 && is_note(game, stop))
    stop--;
  return rk_review_stop_from(game, stop);
}

int rk_review_count_moves(const RkRecord *game, int n_played) {
  assert(n_played <= game->n_moves);
  int count = 0;
  for (int i = 0; i < n_played; i++)
    count += !is_note(game, i);
  return count;
}

RkAccuracy rk_review_accuracy(const RkReview *review) {
  RkAccuracy total = {0};
  for (int i = 0; i < RK_MAX_PLAYERS; i++) {
    if (!review->players[i].is_computer) {
      total.decisions += review->players[i].accuracy.decisions;
      total.good += review->players[i].accuracy.good;
    }
  }
  return total;
}

bool rk_step_is_persons_decision(const RkStep *step) {
  return step->grade != RK_GRADE_FORCED && !step->verdict.by_computer;
}

/* The parts of a game are played for different things, of which the earlier counts for more. */
static bool matters_more(const RkStep *a, const RkStep *b) {
  if ((a->grade == RK_GRADE_MISTAKE) != (b->grade == RK_GRADE_MISTAKE))
    return a->grade == RK_GRADE_MISTAKE;
  if (a->verdict.part != b->verdict.part)
    return a->verdict.part < b->verdict.part;
  return a->cost != b->cost ? a->cost > b->cost : fabs(a->luck) > fabs(b->luck);
}

const RkStep *rk_review_key_decision(const RkReview *review) {
  const RkStep *key = NULL;
  for (const RkStep *step = review->steps; step < review->steps + review->n_steps; step++)
    if (rk_step_is_persons_decision(step) && (key == NULL || matters_more(step, key)))
      key = step;
  return key;
}
