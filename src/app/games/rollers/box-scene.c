#include "app/games/rollers/box-scene.h"

#include <glib/gi18n.h>

#include "app/games/rollers/box-words.h"
#include "app/games/rollers/dice-words.h"
#include "draw/rollers/box.h"

static const RkBoxPosition *position_of(const void *state) {
  return &((const RkBox *)state)->position;
}

static const RkRack *rack(const void *state) {
  return &position_of(state)->rack;
}

static RkDiceVerb due(const void *state) {
  const RkBoxPosition *position = position_of(state);
  if (rk_box_turn_is_over(position))
    return rk_box_is_over(position) ? RK_NOTHING_DUE : RK_DICE_NEXT;
  if (rk_box_computer_to_move(position))
    return RK_NOTHING_DUE;
  return rk_rack_owed(&position->rack) > 0 ? RK_DICE_CLEAR : RK_DICE_ROLL;
}

static int risk(const void *state) {
  return rk_box_risk(position_of(state));
}

static const RkDiceSetUp *set_up(const void *state, RkDiceSetUpLimits *limits) {
  *limits = rk_box_set_up_limits(position_of(state));
  return &((const RkBox *)state)->set_up;
}

static char *word_name(const RkBoxPosition *position, const RkRules *rules, int player) {
  return position->n_players == 1 ? g_strdup(_("Score"))
                                  : rk_word_box_player(position, rules, player);
}

static RkScoreCard card_of(const RkBoxPosition *position, int player, RkDiceFrame *frame) {
  const gboolean is_solo = position->n_players == 1;
  const gboolean has_won = is_solo ? position->rack.tiles == 0 : rk_box_is_winner(position, player);
  const char *score = rk_dice_frame_keep(frame, rk_word_box_total(position, player));
  return (RkScoreCard){
      .name = rk_dice_frame_keep(frame, rk_shorten_name(word_name(position, frame->rules, player))),
      .score = score != NULL ? score : "–",
      .is_active = player == position->player && (is_solo || !rk_box_is_over(position)),
      .is_winner = has_won && !frame->rack.is_set_up,
      .name_look = frame->names[player],
  };
}

static void add_prompt(RkRackScene *scene, const RkBoxPosition *position) {
  if (position->rack.tiles == 0) {
    scene->caption = _("The box is shut!");
    scene->mood = RK_MOOD_JOY;
  } else if (rk_box_computer_to_move(position)) {
    if (scene->mood == RK_MOOD_CALM)
      scene->caption = _("The computer’s turn");
  } else if (rk_box_needs_one_die(position)) {
    scene->caption = _("Roll one die");
    scene->roll.second = 0;
  } else if (rk_box_may_roll_one(position)) {
    scene->caption = _("One die or two?");
    scene->call = _("One Die");
    if (scene->tumble_left == 0 && scene->roll.second == 0)
      scene->roll.second = 1; /* the dice stand for a roll of both */
  }
}

static void compose(RkDiceFrame *frame, RkCanvas *canvas) {
  const RkBoxPosition *position = position_of(frame->state);
  RkBoxScene scene = {frame->rack, position->n_tiles, position->n_players};
  for (int i = 0; i < position->n_players; i++)
    scene.cards[i] = card_of(position, i, frame);
  if (position->n_rounds > 1 && !scene.rack.is_set_up)
    scene.round = rk_dice_frame_keep(frame, rk_word_box_round(position));
  if (!scene.rack.is_set_up && !scene.rack.is_foreshown)
    add_prompt(&scene.rack, position);
  rk_compose_box(canvas, &scene);
}

static char *name_spot(const void *state, const RkRules *rules, int spot) {
  if (spot == RK_DICE_SPOT_CALL)
    return g_strdup(_("Roll one die"));
  if (spot == RK_DICE_SPOT_PLAQUE)
    return rk_word_box_round(position_of(state));
  g_autofree char *name = word_name(position_of(state), rules, spot - RK_DICE_SPOT_PLAYER);
  g_autofree char *score = rk_word_box_total(position_of(state), spot - RK_DICE_SPOT_PLAYER);
  /* Translators: a name, then a score */
  return score != NULL ? g_strdup_printf(C_("score", "%s: %s"), name, score)
                       : g_strdup_printf(_("%s: yet to play"), name);
}

const RkDiceBoard rk_box_board = {rack, due, risk, set_up, compose, name_spot};
