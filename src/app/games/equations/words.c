#include "app/games/equations/words.h"

#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/equations/gestures.h"
#include "app/games/equations/step-words.h"
#include "draw/label.h"
#include "model/equations/refusals.h"
#include "model/history/standing.h"

static char *word_moves(const RkEquations *game) {
  return g_strdup_printf(_("Moves: %d"), game->seen.moves);
}

static char *word_par(const RkEquations *game) {
  /* Translators: par, as in golf, is the fewest moves that solve the puzzle. Keep it short. */
  return g_strdup_printf(_("Par: %d"), game->par);
}

static char *word_tally(const RkEquations *game) {
  g_autofree char *moves = word_moves(game);
  g_autofree char *par = word_par(game);
  GString *list = g_string_new(moves);
  rk_add_item(list, par);
  return g_string_free(list, FALSE);
}

RkEquationsScene rk_equations_captioned_scene(const RkRecord *record) {
  const int32_t *values = record->rules.values;
  RkEquationsScene scene = rk_equations_scene(record->state);
  g_autofree char *moves = word_moves(record->state);
  g_autofree char *par = word_par(record->state);
  /* Translators: how far the player is through a level */
  g_autofree char *progress = g_strdup_printf(
      _("Puzzle %d of %d"), values[RK_EQUATIONS_RULE_SOLVED] + 1, RK_PUZZLES_TO_A_LEVEL);
  scene.is_set_up = scene.lacks_tray = record->is_draft;
  RK_LABEL_COPY(scene.tally[0], moves);
  RK_LABEL_COPY(scene.tally[1], par);
  RK_LABEL_COPY(scene.both_pans, _("Both pans"));
  if (rk_standing_is_on_ladder(record) &&
      values[RK_EQUATIONS_RULE_LEVEL] != RK_EQUATIONS_TWO_SCALES)
    RK_LABEL_COPY(scene.progress, progress);
  return scene;
}

static char *word_solved(const RkEquations *game) {
  const int *boxes = game->solution.boxes;
  const int moves = game->seen.moves;
  g_autofree char *answer = game->seen.system.count == 1
                                ? g_strdup_printf(_("The box weighs %d!"), boxes[RK_TERM_X])
                                : g_strdup_printf(_("Box x weighs %d, and box y weighs %d!"),
                                                  boxes[RK_TERM_X], boxes[RK_TERM_Y]);
  g_autofree char *score =
      moves == game->par ? g_strdup_printf(ngettext("Solved in %d move, which is par.",
                                                    "Solved in %d moves, which is par.", moves),
                                           moves)
                         : g_strdup_printf(ngettext("Solved in %d move. Par is %d.",
                                                    "Solved in %d moves. Par is %d.", moves),
                                           moves, game->par);
  return g_strjoin(" ", answer, score, NULL);
}

static const char *word_unsteady(const RkEquations *game) {
  for (int scale = 0; scale < game->seen.system.count; scale++) {
    const int surplus = rk_equation_surplus(&game->seen.system.equations[scale], &game->solution);
    if (surplus != 0)
      return surplus > 0
                 ? _("The left pan is heavier now. What you do to one pan, do to the other too.")
                 : _("The right pan is heavier now. What you do to one pan, do to the other too.");
  }
  return _("The pans are level, but no longer tell what a box weighs. Undo, or ask for a hint.");
}

static const char *word_prompt(const RkEquations *game) {
  const RkSystem *system = &game->seen.system;
  const RkExpression *sides = system->equations[0].sides;
  if (!rk_equations_is_steady(&game->seen))
    return word_unsteady(game);
  if (game->seen.moves > 0 && rk_operation_is_one_sided(&game->seen.last))
    return _("Level again! To do both pans in one move, click a piece or drag it to the pillar.");
  if (game->seen.moves > 0)
    return system->count == 1 ? _("The beam is level. Go on until a box is alone.")
                              : _("The beams are level. Go on until each kind of box is alone.");
  if (system->count > 1)
    return _("Get each kind of box alone. To swap equals, drag boxes to the other scale.");
  if (sides[0].terms[RK_TERM_UNITS] < 0 || sides[1].terms[RK_TERM_UNITS] < 0)
    return _("Get one box alone. Click the balloons to cancel them with weights on both pans.");
  if (game->par == 1 && rk_equation_most_parts(&system->equations[0]) > 1)
    return _("Get one box alone. The ÷ button splits both pans into equal parts.");
  return _(
      "Get one box alone. Click a pile, or drag a piece to the pillar, to take it from both pans.");
}

char *rk_equations_status(const RkEquations *game) {
  return rk_equations_is_solved(game) ? word_solved(game) : g_strdup(word_prompt(game));
}

char *rk_equations_reading(const RkEquations *game) {
  g_autofree char *first = rk_equation_text(game, 0);
  g_autofree char *second = game->seen.system.count > 1 ? rk_equation_text(game, 1) : NULL;
  return g_strjoin("; ", first, second, NULL);
}

static char *name_pile(const RkExpression *pan, int side, RkTerm term) {
  g_autofree char *amount = rk_amount_text(term, ABS(pan->terms[term]));
  if (term != RK_TERM_UNITS)
    /* Translators: in these six, %s is like 2x or 11 */
    return g_strdup_printf(side == 0 ? _("Boxes on the left: %s") : _("Boxes on the right: %s"),
                           amount);
  if (pan->terms[term] < 0)
    return g_strdup_printf(
        side == 0 ? _("Balloons on the left: %s") : _("Balloons on the right: %s"), amount);
  return g_strdup_printf(side == 0 ? _("Weights on the left: %s") : _("Weights on the right: %s"),
                         amount);
}

static char *name_supply(RkPieceKind kind) {
  const RkHandful worth = rk_piece_worth(kind);
  if (worth.term != RK_TERM_UNITS)
    /* Translators: a piece in the tray of Equations; %s is x or y */
    return g_strdup_printf(_("Box %s"), worth.term == RK_TERM_X ? "x" : "y");
  /* Translators: pieces in the tray of Equations */
  return worth.amount < 0 ? g_strdup(_("Balloon"))
                          : g_strdup_printf(_("Weight of %d"), worth.amount);
}

static char *name_place(const RkEquations *game, RkEquationsPlace place) {
  const RkExpression *pan = &game->seen.system.equations[place.scale].sides[place.side];
  g_autofree char *load = rk_expression_text(pan);
  g_autofree char *equation = rk_equation_text(game, place.scale);
  switch (place.part) {
  case RK_PART_PAN:
    return g_strdup_printf(place.side == 0 ? _("Left pan: %s") : _("Right pan: %s"), load);
  case RK_PART_PILE:
    return name_pile(pan, place.side, (RkTerm)place.index);
  case RK_PART_PILLAR:
    return g_strdup(_("Both pans"));
  case RK_PART_SLATE:
    return g_strdup_printf(_("Equation: %s"), equation);
  case RK_PART_SPLIT:
    /* Translators: a button that divides both pans into equal parts */
    return g_strdup(C_("button", "Split"));
  case RK_PART_SWAP:
    /* Translators: a button that puts, in place of some boxes, what they are known to equal */
    return g_strdup(C_("button", "Swap"));
  case RK_PART_SUPPLY:
    return name_supply((RkPieceKind)place.index);
  case RK_PART_TALLY:
  case RK_PART_NONE:
    break;
  }
  return word_tally(game);
}

void rk_equations_describe(const RkEquations *game, int chosen, int spot, RkSpotState *state) {
  const RkEquationsPlace place = rk_equations_place(spot);
  const RkSystem *system = &game->seen.system;
  g_autofree char *name = name_place(game, place);
  RkOperation operation;
  /* Translators: %s names a part of the second of two weighing scales, like “Left pan: 2x” */
  state->name = place.scale > 0 ? g_strdup_printf(_("%s, second scale"), name) : g_strdup(name);
  state->pressed = place.part == RK_PART_SLATE && system->count > 1 && place.scale == chosen;
  if (rk_gesture_click(game, place, chosen, &operation))
    state->description = rk_operation_words(system, &operation);
}

char *rk_equations_word_refusal(const RkEquations *game, const RkOperation *operation,
                                RkRefusal refusal) {
  if (refusal == &rk_refused_uneven_split && operation->amount > 1)
    return g_strdup_printf(ngettext("The pans cannot both be split into %d equal part yet.",
                                    "The pans cannot both be split into %d equal parts yet.",
                                    operation->amount),
                           operation->amount);
  if (refusal != &rk_refused_pan_lacks)
    return g_strdup(_(refusal->text));
  const RkExpression *left = &game->seen.system.equations[operation->scale].sides[0];
  g_autofree char *amount = rk_amount_text(operation->term, operation->amount);
  if (rk_operation_reaches(operation, 0) && left->terms[operation->term] < operation->amount)
    /* Translators: here and in the next, %s is like 3x or 11 */
    return g_strdup_printf(_("The left pan does not have %s. Take only what is there."), amount);
  return g_strdup_printf(_("The right pan does not have %s. Take only what is there."), amount);
}
