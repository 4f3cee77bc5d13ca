#include "model/rollers/set-up.h"

#include <assert.h>

#include "model/rollers/refusals.h"

static bool values_lie_between(const RkMove *move, int least, int most) {
  for (int i = 0; i < move->n_values; i++)
    if (move->values[i] < least || move->values[i] > most)
      return false;
  return true;
}

static int value_or_zero(const RkMove *move, int index) {
  return index < move->n_values ? (int)move->values[index] : 0;
}

RkDiceSetUp rk_dice_set_up_new(int n_tiles) {
  assert(n_tiles >= 1 && n_tiles <= RK_MAX_TILE);
  return (RkDiceSetUp){.tiles = rk_tiles_up_to(n_tiles), .control = RK_NOBODY};
}

static RkRefusal take_tiles(RkDiceSetUp *set_up, int n_tiles, const RkMove *move) {
  if (!values_lie_between(move, 1, n_tiles))
    return &rk_refused_no_such_tile;
  if (rk_tiles_count(rk_dice_move_tiles(move)) != move->n_values)
    return &rk_refused_tile_twice;
  set_up->tiles = rk_dice_move_tiles(move);
  return RK_OK;
}

static RkRefusal take_roll(RkDiceSetUp *set_up, int least_dice, const RkMove *move) {
  if (!values_lie_between(move, 1, RK_DIE_FACES))
    return &rk_refused_no_such_face;
  if (move->n_values > 0 && move->n_values < least_dice)
    return &rk_refused_always_two_dice;
  set_up->roll = (RkRoll){value_or_zero(move, 0), value_or_zero(move, 1)};
  return RK_OK;
}

static RkRefusal take_markers(RkDiceSetUp *set_up, int n_sides, const RkMove *move) {
  if (n_sides == 0)
    return &rk_refused_no_insurance;
  if (move->n_values != n_sides)
    return &rk_refused_bad_values;
  if (!values_lie_between(move, 0, RK_MAX_SET_UP_MARKERS))
    return &rk_refused_marker_count;
  for (int side = 0; side < n_sides; side++)
    set_up->markers[side] = (int)move->values[side];
  return RK_OK;
}

static RkRefusal take_control(RkDiceSetUp *set_up, int n_sides, const RkMove *move) {
  if (n_sides < RK_N_SIDES)
    return &rk_refused_unknown_move;
  if (!values_lie_between(move, 0, RK_N_SIDES))
    return &rk_refused_bad_values;
  set_up->control = (int)move->values[0] - 1;
  return RK_OK;
}

RkRefusal rk_dice_set_up_take(RkDiceSetUp *set_up, RkDiceSetUpLimits limits, const RkMove *move) {
  switch (move->verb) {
  case RK_DICE_SET_TILES:
    return take_tiles(set_up, limits.n_tiles, move);
  case RK_DICE_SET_ROLL:
    return take_roll(set_up, limits.least_dice, move);
  case RK_DICE_SET_MARKERS:
    return take_markers(set_up, limits.n_sides, move);
  default:
    assert(move->verb == RK_DICE_SET_CONTROL);
    return take_control(set_up, limits.n_sides, move);
  }
}

RkMove rk_dice_set_up_move(const RkDiceSetUp *set_up, RkDiceSetUpLimits limits, RkDiceVerb verb) {
  const RkRoll roll = set_up->roll;
  switch (verb) {
  case RK_DICE_SET_TILES:
    return rk_dice_move(verb, set_up->tiles);
  case RK_DICE_SET_ROLL:
    return (RkMove){(int)verb, rk_roll_n_dice(roll), {roll.first, roll.second}};
  case RK_DICE_SET_MARKERS:
    return (RkMove){(int)verb, limits.n_sides, {set_up->markers[0], set_up->markers[1]}};
  default:
    assert(verb == RK_DICE_SET_CONTROL);
    return (RkMove){(int)verb, 1, {set_up->control + 1}};
  }
}
