#include "model/rollers/box-players.h"

#include <assert.h>
#include <stdlib.h>

#include "model/alloc.h"

bool rk_box_has_stakes(const RkBoxPosition *position) {
  return position->n_players > 1 && position->round == position->n_rounds - 1;
}

bool rk_box_same_stakes(const RkBoxPosition *a, const RkBoxPosition *b) {
  if (a->one_die != b->one_die || a->scoring != b->scoring || a->n_players != b->n_players ||
      a->first_tiles != b->first_tiles || a->player != b->player ||
      rk_box_has_stakes(a) != rk_box_has_stakes(b))
    return false;
  for (int i = 0; i < a->n_players; i++)
    if (rk_box_earlier_score(a, i) != rk_box_earlier_score(b, i))
      return false;
  return true;
}

static bool is_first_of_two(const RkBoxPosition *position) {
  return position->n_players == 2 && position->player == 0;
}

/* What the mover's total is above another's, before this turn. */
static int64_t handicap(const RkBoxPosition *position, int other) {
  return rk_box_earlier_score(position, position->player) - position->scores[other];
}

static int compare_scores(const void *a, const void *b) {
  return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static void weigh_first_of_two(const RkBoxPosition *position, RkTiles tiles, RkBoxStakes *stakes) {
  int64_t *targets = rk_alloc(RK_N_TILE_SETS, sizeof *targets);
  double *chased = rk_alloc(RK_N_TILE_SETS, sizeof *chased);
  size_t n_parts = 0;
  for (RkTiles part = 0; part <= tiles; part++)
    if (rk_tiles_include(tiles, part))
      targets[n_parts++] = rk_box_score(position->scoring, part) + handicap(position, 1);
  qsort(targets, n_parts, sizeof *targets, compare_scores);
  size_t count = 1;
  for (size_t i = 1; i < n_parts; i++)
    if (targets[i] != targets[count - 1])
      targets[count++] = targets[i];

  rk_box_chase(position->first_tiles, position->one_die, position->scoring, targets, (int)count,
               chased);
  for (RkTiles part = 0; part <= tiles; part++) {
    const int64_t target = rk_box_score(position->scoring, part) + handicap(position, 1);
    const int64_t *found = bsearch(&target, targets, count, sizeof *targets, compare_scores);
    stakes->shares[part] = found != NULL ? 1 - chased[found - targets] : 0;
  }
  free(targets);
  free(chased);
}

/* The ways in which a turn that is yet to come can end. */
typedef struct {
  int count;
  int64_t scores[RK_N_TILE_SETS];
  double chances[RK_N_TILE_SETS];
} Endings;

static void foresee(const RkBoxPosition *position, Endings *endings) {
  rk_box_foresee_endings(position->first_tiles, position->one_die, position->scoring,
                         endings->chances);
  for (RkTiles left = 0; left <= position->first_tiles; left++) {
    if (endings->chances[left] > 0) {
      endings->scores[endings->count] = rk_box_score(position->scoring, left);
      endings->chances[endings->count++] = endings->chances[left];
    }
  }
}

static double share_in_field(const RkBoxPosition *position, const Endings *endings, int64_t score) {
  /* The chance that nobody so far is lower, and that so many are level. */
  double ties[RK_MAX_PLAYERS] = {1};
  for (int other = 0; other < position->n_players; other++) {
    if (other == position->player)
      continue;
    const int64_t target = score + handicap(position, other);
    const bool has_played = other < position->player;
    double higher = has_played && target < 0;
    double level = has_played && target == 0;
    for (int i = 0; i < endings->count && !has_played; i++) {
      higher += endings->scores[i] > target ? endings->chances[i] : 0;
      level += endings->scores[i] == target ? endings->chances[i] : 0;
    }
    for (int n = RK_MAX_PLAYERS - 1; n >= 0; n--)
      ties[n] = ties[n] * higher + (n > 0 ? ties[n - 1] * level : 0);
  }
  double share = 0;
  for (int n = 0; n < RK_MAX_PLAYERS; n++)
    share += ties[n] / (n + 1);
  return share;
}

static void weigh_in_field(const RkBoxPosition *position, RkTiles tiles, RkBoxStakes *stakes) {
  Endings *endings = rk_alloc(1, sizeof *endings);
  if (position->player < position->n_players - 1)
    foresee(position, endings);
  for (RkTiles part = 0; part <= tiles; part++)
    if (rk_tiles_include(tiles, part))
      stakes->shares[part] =
          share_in_field(position, endings, rk_box_score(position->scoring, part));
  free(endings);
}

RkBoxStakes *rk_box_stakes_new(const RkBoxPosition *position, RkTiles tiles) {
  assert(tiles < RK_N_TILE_SETS);
  RkBoxStakes *stakes = rk_alloc(1, sizeof *stakes);
  if (rk_box_has_stakes(position) && is_first_of_two(position))
    weigh_first_of_two(position, tiles, stakes);
  else if (rk_box_has_stakes(position))
    weigh_in_field(position, tiles, stakes);
  return stakes;
}

RkBoxAim rk_box_aim(const RkBoxPosition *position, const RkBoxStakes *stakes) {
  if (!rk_box_has_stakes(position))
    return position->n_players == 1 ? RK_AIM_ALONE : RK_AIM_EARLY_ROUND;
  /* The best ending and the worst are worth the same. */
  if (rk_values_tie(stakes->shares[0], stakes->shares[position->rack.tiles]))
    return RK_AIM_SETTLED;
  if (position->player == position->n_players - 1)
    return RK_AIM_LAST;
  return is_first_of_two(position) ? RK_AIM_FIRST_OF_TWO : RK_AIM_FIELD;
}

bool rk_box_aim_is_to_win(RkBoxAim aim) {
  return aim >= RK_AIM_LAST;
}

int64_t rk_box_score_to_beat(const RkBoxPosition *position) {
  assert(position->player > 0);
  int64_t least = INT64_MAX;
  for (int other = 0; other < position->player; other++)
    if (-handicap(position, other) < least)
      least = -handicap(position, other);
  return least;
}

RkDiceTerms rk_box_terms(const RkBoxPosition *position, RkBoxGoal goal) {
  return (RkDiceTerms){RK_CONTEST_BOX, .one_die = position->one_die, .goal = goal};
}

RkDiceTerms rk_box_terms_to_win(const RkBoxPosition *position, const RkBoxStakes *stakes) {
  RkDiceTerms terms = rk_box_terms(position, position->scoring);
  if (rk_box_aim_is_to_win(rk_box_aim(position, stakes)))
    terms.shares = stakes->shares;
  return terms;
}

static RkDiceAdvice rate_ending(const RkDiceTerms *terms, RkTiles left) {
  if (terms->shares != NULL)
    return (RkDiceAdvice){RK_MEASURE_WIN_CHANCE, terms->shares[left]};
  if (terms->goal == RK_BOX_SHUT)
    return (RkDiceAdvice){RK_MEASURE_WIN_CHANCE, left == 0};
  return (RkDiceAdvice){RK_MEASURE_PENALTY, (double)rk_box_score(terms->goal, left)};
}

RkDiceAdvice rk_box_advise_on(const RkBoxPosition *position, const RkDiceTerms *terms) {
  const RkRack *rack = &position->rack;
  if (rk_box_turn_is_over(position))
    return rate_ending(terms, rack->tiles);
  const RkDiceAdvice all = rk_terms_advise(terms, rack->tiles, rk_rack_owed(rack));
  if (position->n_stated_dice == 0)
    return all;
  /* A roll that Set Up stated leaves no choice of dice. */
  RkDiceAdvice stated = {.measure = all.measure};
  for (int i = 0; i < all.n_choices; i++)
    if (all.choices[i].verb == (position->n_stated_dice == 1 ? RK_DICE_ROLL_ONE : RK_DICE_ROLL))
      rk_dice_advice_add(&stated, all.choices[i]);
  return stated;
}

RkMove rk_box_computer_move(const RkBoxPosition *position, const RkBoxStakes *stakes) {
  assert(!rk_box_turn_is_over(position));
  const RkDiceTerms terms = rk_box_terms_to_win(position, stakes);
  const RkDiceAdvice advice = rk_box_advise_on(position, &terms);
  return rk_dice_choice_move(&advice.choices[0]);
}
