#include <glib/gi18n.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/system/format.h"
#include "app/games/rollers/box-scene.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/views.h"
#include "draw/label.h"

#define GOAL_TOKEN (RK_MAX_CLEARS + 1)

struct _RkBoxView {
  RkDiceView parent_instance;
  GtkWidget *one_die_button;
};

G_DEFINE_FINAL_TYPE(RkBoxView, rk_box_view, RK_TYPE_DICE_VIEW)

static const RkBoxPosition *position_of(const void *state) {
  return &((const RkBox *)state)->position;
}

static gboolean needs_one_die(const void *state) {
  return rk_box_needs_one_die(position_of(state));
}

/* A lone player's card says "Score", not a name. */
static int person_at(const void *state, int spot) {
  return position_of(state)->n_players > 1 ? spot - RK_DICE_SPOT_PLAYER : RK_NOBODY;
}

static char *word_name(RkDiceView *self, int player) {
  return rk_player_name(rk_dice_view_get_rules(self), player);
}

static void tell_winners(RkDiceView *self, const RkBoxPosition *position, GString *status) {
  g_autoptr(GString) names = g_string_new("");
  int count = 0;
  for (int i = 0; i < position->n_players; i++) {
    g_autofree char *name = word_name(self, i);
    if (rk_box_is_winner(position, i)) {
      rk_add_item(names, name);
      count++;
    }
  }
  if (count == 1)
    rk_add_sentence(status, _("%s wins!"), names->str);
  else
    /* Translators: %s is a list of names */
    rk_add_sentence(status, _("It is a tie: %s."), names->str);
}

static void tell_turn_end(RkDiceView *self, const RkBoxPosition *position, const char *who,
                          GString *status) {
  g_autofree char *score = rk_word_box_score(position, position->player);
  if (position->rack.tiles == 0)
    rk_add_sentence(status, "%s", _("The box is shut!"));
  else if (position->rack.event != RK_RACK_BUST)
    rk_add_sentence(status, "%s", _("No roll can clear a lone 1."));
  if (who == NULL)
    rk_add_sentence(status, _("Your score is %s."), score);
  else
    /* Translators: a name, then a number */
    rk_add_sentence(status, _("%s scores %s."), who, score);

  if (!rk_box_is_over(position)) {
    g_autofree char *next = word_name(self, position->player + 1);
    rk_add_sentence(status, _("Hand the box to %s."), next);
    return;
  }
  if (who != NULL)
    tell_winners(self, position, status);
  rk_add_sentence(status, "%s", _("Play again?"));
}

static void tell(RkDiceView *self, GString *status) {
  const RkBoxPosition *position = position_of(rk_dice_view_get_state(self));
  const gboolean has_one_die = rk_box_needs_one_die(position);
  const gboolean is_fresh = position->rack.event == RK_RACK_FRESH;
  g_autofree char *who = position->n_players > 1 ? word_name(self, position->player) : NULL;
  rk_tell_rack(status, &position->rack, who);
  if (rk_box_turn_is_over(position))
    tell_turn_end(self, position, who, status);
  else if (rk_rack_owed(&position->rack) > 0)
    rk_ask_for_tiles(status, &position->rack);
  else if (is_fresh && who == NULL)
    rk_add_sentence(status, "%s", _("Click the dice to roll. Shut as many tiles as you can."));
  else if (is_fresh)
    rk_add_sentence(status, _("%s, click the dice to roll. The lowest score wins."), who);
  else if (has_one_die)
    rk_add_sentence(status, "%s", _("Roll again, with one die."));
  else if (rk_box_may_roll_one(position))
    rk_add_sentence(status, "%s", _("Roll again, with one die or two."));
  else
    rk_add_sentence(status, "%s", _("Roll again."));

  gtk_widget_set_visible(RK_BOX_VIEW(self)->one_die_button,
                         rk_box_may_roll_one(position) && !has_one_die);
  rk_dice_view_set_main_label(self, rk_box_turn_is_over(position) ? _("Next Player") : _("Roll"));
}

static gboolean aims_to_shut(gpointer self) {
  return rk_dice_view_get_coach_option(self) != 0;
}

static RkBrief brief(RkDiceView *self, const void *state) {
  static const char *const goals[] = {
      [RK_BOX_SUM] = N_("Expected sum of the tiles left, playing for a low score"),
      [RK_BOX_COUNT] = N_("Expected number of tiles left, playing for a low score"),
      [RK_BOX_DIGITS] = N_("Expected score in digits, playing for a low score"),
      [RK_BOX_SHUT] = N_("Chance to shut the box, playing for that alone"),
  };
  const RkBoxPosition *position = position_of(state);
  const RkBoxGoal goal = aims_to_shut(self) ? RK_BOX_SHUT : position->scoring;
  RkBrief result = {
      .advice = rk_box_advise(position, goal),
      .rack = position->rack,
      .one_die = position->one_die,
      .is_box = TRUE,
      .is_over = rk_box_turn_is_over(position),
  };
  RK_LABEL_COPY(result.goal, _(goals[goal]));
  return result;
}

static void coach(RkGameView *view, RkPanel *panel) {
  rk_panel_add_row(panel, &(RkPanelRow){.label = aims_to_shut(view) ? _("Goal: shut the box")
                                                                    : _("Goal: a low score"),
                                        /* Translators: switches the coach to its other goal */
                                        .value = _("Change"),
                                        .token = GOAL_TOKEN});
  RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->coach(view, panel);
}

static void coach_chosen(RkGameView *view, int token) {
  if (token == GOAL_TOKEN)
    rk_choose_value(RK_COACH_SETTINGS, rk_game_view_get_mode(view)->coach_option,
                    !aims_to_shut(view));
  else
    RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->coach_chosen(view, token);
}

static void roll_one(RkGameView *view) {
  rk_dice_view_try(RK_DICE_VIEW(view), RK_DICE_ROLL_ONE);
}

static void activate(RkDiceView *self, int spot) {
  if (spot == RK_DICE_SPOT_CALL)
    roll_one(RK_GAME_VIEW(self));
}

static gboolean handle_key(RkGameView *view, const RkKey *key) {
  if (key->letter == 'o')
    roll_one(view);
  else if (key->letter == 'a' || key->letter == 'b')
    rk_dice_view_pick(RK_DICE_VIEW(view), key->letter == 'a' ? 11 : 12);
  else
    return RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->key(view, key);
  return TRUE;
}

static void build(RkGameView *view) {
  RK_BOX_VIEW(view)->one_die_button =
      rk_game_view_add_button(view, _("One Die"), RK_BUTTON_PLAIN, roll_one);
  RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->build(view);
}

static void rk_box_view_class_init(RkBoxViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkDiceViewClass *dice_class = RK_DICE_VIEW_CLASS(klass);
  view_class->build = build;
  view_class->key = handle_key;
  view_class->coach = coach;
  view_class->coach_chosen = coach_chosen;
  dice_class->board = &rk_box_board;
  dice_class->tell = tell;
  dice_class->brief = brief;
  dice_class->needs_one_die = needs_one_die;
  dice_class->person_at = person_at;
  dice_class->activate = activate;
}

static void rk_box_view_init(RkBoxView *self) {
}
