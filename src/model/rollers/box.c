#include "model/rollers/box.h"

#include <assert.h>

#include "model/rollers/refusals.h"

RkDiceSetUpLimits rk_box_set_up_limits(const RkBoxPosition *position) {
  return (RkDiceSetUpLimits){position->n_tiles,
                             .least_dice = position->one_die == RK_ONE_DIE_NEVER ? 2 : 1};
}

bool rk_box_turn_is_over(const RkBoxPosition *position) {
  const RkRack *rack = &position->rack;
  return rack->tiles == 0 || rack->event == RK_RACK_BUST ||
         (rack->tiles == rk_tile(1) && position->one_die == RK_ONE_DIE_NEVER);
}

bool rk_box_is_over(const RkBoxPosition *position) {
  return rk_box_turn_is_over(position) && position->player == position->n_players - 1 &&
         position->round == position->n_rounds - 1;
}

static bool roll_is_due(const RkBoxPosition *position) {
  return !rk_box_turn_is_over(position) && rk_rack_owed(&position->rack) == 0;
}

bool rk_box_may_roll_one(const RkBoxPosition *position) {
  return roll_is_due(position) && position->n_stated_dice != 2 &&
         rk_one_die_allowed(position->one_die, position->rack.tiles);
}

bool rk_box_needs_one_die(const RkBoxPosition *position) {
  return rk_box_may_roll_one(position) &&
         (position->n_stated_dice == 1 ||
          rk_dice_bad_ways(2, position->rack.tiles) == RK_DICE_WAYS);
}

int rk_box_risk(const RkBoxPosition *position) {
  const bool is_exposed = roll_is_due(position) && !rk_box_may_roll_one(position);
  return is_exposed ? rk_dice_bad_ways(2, position->rack.tiles) : 0;
}

static int64_t lowest_score(const RkBoxPosition *position) {
  int64_t lowest = position->scores[0];
  for (int i = 1; i < position->n_players; i++)
    if (position->scores[i] < lowest)
      lowest = position->scores[i];
  return lowest;
}

bool rk_box_is_winner(const RkBoxPosition *position, int player) {
  assert(player >= 0 && player < position->n_players);
  return rk_box_is_over(position) && position->scores[player] == lowest_score(position);
}

int rk_box_lone_person(const RkBoxPosition *position) {
  int person = RK_NOBODY;
  int n_people = 0;
  for (int i = 0; i < position->n_players; i++) {
    n_people += !position->is_computer[i];
    person = position->is_computer[i] ? person : i;
  }
  return n_people == 1 && position->n_players > 1 ? person : RK_NOBODY;
}

bool rk_box_computer_to_move(const RkBoxPosition *position) {
  return position->is_computer[position->player] && !rk_box_turn_is_over(position);
}

int64_t rk_box_earlier_score(const RkBoxPosition *position, int player) {
  assert(player >= 0 && player < position->n_players);
  const bool has_just_scored = player == position->player && rk_box_turn_is_over(position);
  /* A draft may show a turn that is over before anyone has scored. */
  return has_just_scored && position->scores[player] > 0
             ? position->scores[player] - rk_box_score(position->scoring, position->rack.tiles)
             : position->scores[player];
}

static RkRefusal roll(RkBox *box, int n_dice) {
  RkBoxPosition *position = &box->position;
  if (rk_rack_owed(&position->rack) > 0)
    return &rk_refused_clear_first;
  if (position->n_stated_dice != 0 && position->n_stated_dice != n_dice)
    return &rk_refused_other_dice_set_up;
  if (n_dice == 1 && !rk_box_may_roll_one(position))
    return &rk_refused_one_die;
  position->n_stated_dice = 0;
  int no_markers = 0;
  const int person = rk_box_lone_person(position);
  const RkSide side =
      position->player == (person != RK_NOBODY ? person : 0) ? RK_SIDE_PLAYER : RK_SIDE_RIVAL;
  rk_rack_roll(&position->rack, rk_cup_roll(&box->cup, side, n_dice), false, &no_markers);
  return RK_OK;
}

static RkRefusal play_turn(RkBox *box, const RkMove *move) {
  switch (move->verb) {
  case RK_DICE_ROLL:
    return roll(box, 2);
  case RK_DICE_ROLL_ONE:
    return roll(box, 1);
  case RK_DICE_CLEAR:
    return rk_rack_clear(&box->position.rack, move);
  case RK_DICE_NEXT:
    return &rk_refused_not_now;
  default:
    return &rk_refused_unknown_move;
  }
}

RkRefusal rk_box_play(RkBox *box, const RkMove *move) {
  RkBoxPosition *position = &box->position;
  if (rk_box_turn_is_over(position)) {
    if (move->verb != RK_DICE_NEXT)
      return &rk_refused_not_now;
    position->player = (position->player + 1) % position->n_players;
    position->round += position->player == 0;
    position->rack = (RkRack){.tiles = position->first_tiles};
    return RK_OK;
  }
  const RkRefusal refusal = play_turn(box, move);
  if (rk_box_turn_is_over(position))
    position->scores[position->player] += rk_box_score(position->scoring, position->rack.tiles);
  return refusal;
}
