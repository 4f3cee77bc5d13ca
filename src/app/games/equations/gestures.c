#include "app/games/equations/gestures.h"

#include <stdlib.h>

static int held_at(const RkEquations *game, RkEquationsPlace pile) {
  return game->seen.system.equations[pile.scale].sides[pile.side].terms[pile.index];
}

/* As much of a pile as the other pan has too, if it has any. */
static int shared_part(const RkEquations *game, RkEquationsPlace pile) {
  const int held = held_at(game, pile);
  pile.side = 1 - pile.side;
  return held > 0 && held_at(game, pile) > 0 ? MIN(held, held_at(game, pile)) : held;
}

/* How much of a pile has to go, to make up for a move on one pan; 0 if none or too much. */
static int owed_by(const RkEquations *game, RkEquationsPlace pile) {
  const int due = -rk_equations_owed(&game->seen, pile.scale, pile.side, (RkTerm)pile.index);
  const int held = held_at(game, pile);
  return due * held > 0 && abs(due) <= abs(held) ? due : 0;
}

/* A pan without balloons to lose is given the weight instead. */
static RkOperation take_from(const RkEquations *game, int scale, RkOnPans pans, RkHandful handful) {
  if (handful.amount < 0)
    return rk_operation_change(&game->seen.system, scale, pans, handful.term, -handful.amount);
  return (RkOperation){RK_OPERATOR_TAKE, scale, pans, handful.term, handful.amount};
}

static RkOperation add_to(int scale, RkOnPans pans, RkHandful handful) {
  return (RkOperation){RK_OPERATOR_ADD, scale, pans, handful.term, handful.amount};
}

gboolean rk_gesture_click(const RkEquations *game, RkEquationsPlace place, int chosen,
                          RkOperation *operation) {
  const RkSystem *system = &game->seen.system;
  if (place.scale >= system->count || rk_equations_is_solved(game))
    return FALSE;
  if (place.part == RK_PART_SUPPLY)
    *operation = add_to(chosen, RK_ON_BOTH, rk_piece_worth((RkPieceKind)place.index));
  else if (place.part == RK_PART_SPLIT)
    *operation = rk_operation_split(place.scale,
                                    rk_equations_offered_parts(&system->equations[place.scale]));
  else if (place.part == RK_PART_SWAP && system->count > 1)
    *operation = rk_equations_offered_swap(system, place.scale);
  else if (place.part != RK_PART_PILE || held_at(game, place) == 0)
    return FALSE;
  else if (owed_by(game, place) != 0)
    *operation = take_from(game, place.scale, (RkOnPans)place.side,
                           (RkHandful){(RkTerm)place.index, owed_by(game, place)});
  else
    *operation = take_from(game, place.scale, RK_ON_BOTH,
                           (RkHandful){(RkTerm)place.index, shared_part(game, place)});
  return TRUE;
}

gboolean rk_gesture_one_pan(const RkEquations *game, RkEquationsPlace place, int chosen, int side,
                            RkOperation *operation) {
  if (!rk_gesture_click(game, place, chosen, operation) || !rk_operation_moves_pieces(operation))
    return FALSE;
  const int change = operation->kind == RK_OPERATOR_ADD ? operation->amount : -operation->amount;
  operation->pans = (RkOnPans)side;
  if (place.part == RK_PART_PILE)
    *operation =
        take_from(game, place.scale, operation->pans, (RkHandful){operation->term, -change});
  return TRUE;
}

RkCarrying rk_gesture_pick_up(const RkCanvas *canvas, const RkEquationsScene *scene,
                              RkPoint point) {
  const RkEquationsPlace spot = rk_equations_place(rk_canvas_spot_at(canvas, point.x, point.y));
  if (spot.part == RK_PART_SUPPLY)
    return (RkCarrying){rk_piece_worth((RkPieceKind)spot.index), point, spot};
  const RkEquationsLayout layout = rk_equations_layout(canvas, scene);
  const RkEquationsPlace pan =
      spot.part == RK_PART_PILE ? spot : rk_equations_drop_place(&layout, point);
  if ((pan.part != RK_PART_PILE && pan.part != RK_PART_PAN) || pan.scale >= layout.count)
    return (RkCarrying){0};
  const RkPiles piles = rk_equations_piles(&layout, scene, pan.scale, pan.side);
  const RkPlacedPiece *piece = rk_piles_nearest(&piles, point);
  if (piece == NULL)
    return (RkCarrying){0};
  RkHandful handful = rk_piece_worth(piece->kind);
  const RkEquationsPlace pile = {RK_PART_PILE, pan.scale, pan.side, handful.term};
  /* So that a 3 can come off a pan that holds a 10. */
  if (owed_by(&scene->game, pile) != 0)
    handful.amount = owed_by(&scene->game, pile);
  return (RkCarrying){handful, point, pile, piece->number};
}

/* Either the boxes or what they equal may be carried over. */
static RkOperation swap_carried(const RkEquations *game, RkEquationsPlace from) {
  const RkOperation other = rk_operation_swap(from.scale, 1 - from.side);
  const RkExpression *sides = game->seen.system.equations[from.scale].sides;
  RkSystem tried = game->seen.system;
  if (rk_operation_apply(&other, &tried) == RK_OK ||
      !rk_expression_is_only_boxes(&sides[from.side]))
    return other;
  return rk_operation_swap(from.scale, from.side);
}

int rk_gesture_drop(const RkEquations *game, const RkCarrying *carrying,
                    RkOperation operations[2]) {
  const RkEquationsPlace from = carrying->from;
  const RkEquationsPlace over = carrying->over;
  const RkOnPans pans = over.part == RK_PART_PILLAR ? RK_ON_BOTH : (RkOnPans)over.side;
  if (from.part == RK_PART_SUPPLY) {
    operations[0] = add_to(over.scale, pans, carrying->handful);
    return over.part != RK_PART_NONE;
  }
  if (over.part != RK_PART_NONE && over.scale != from.scale) {
    operations[0] = swap_carried(game, from);
    return 1;
  }
  operations[0] = take_from(game, from.scale, pans == RK_ON_BOTH ? pans : (RkOnPans)from.side,
                            carrying->handful);
  operations[1] = add_to(from.scale, pans, carrying->handful);
  if (over.part != RK_PART_PAN)
    return 1;
  return over.side == from.side ? 0 : 2;
}
