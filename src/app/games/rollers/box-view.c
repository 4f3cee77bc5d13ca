#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/common/system/settings.h"
#include "app/games/rollers/dice-view.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/views.h"
#include "draw/label.h"
#include "draw/rollers/box.h"
#include "model/rollers/box.h"

#define GOAL_TOKEN (RK_MAX_CLEARS + 1)

struct _RkBoxView {
  RkDiceView parent_instance;
  GtkWidget *one_die_button;
};

G_DEFINE_FINAL_TYPE(RkBoxView, rk_box_view, RK_TYPE_DICE_VIEW)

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
  return rk_rack_owed(&position->rack) > 0 ? RK_DICE_CLEAR : RK_DICE_ROLL;
}

static gboolean is_exposed(const void *state) {
  return due(state) == RK_DICE_ROLL && !rk_box_may_roll_one(position_of(state));
}

/* Every roll of two dice would be bad. */
static gboolean needs_one_die(const void *state) {
  return rk_box_may_roll_one(position_of(state)) &&
         rk_dice_bad_ways(2, rack(state)->tiles) == RK_DICE_WAYS;
}

static char *word_name(RkDiceView *self, const RkBoxPosition *position, int player) {
  return position->n_players == 1 ? g_strdup(_("Score"))
                                  : rk_player_name(rk_dice_view_get_rules(self), player);
}

/* As it stands; NULL before the player's turn. */
static char *word_score(const RkBoxPosition *position, int player) {
  if (player > position->player)
    return NULL;
  const gint64 score = player < position->player
                           ? position->scores[player]
                           : rk_box_score(position->scoring, position->rack.tiles);
  return rk_format_points((double)score, 0);
}

static void compose(RkDiceView *self, RkCanvas *canvas, RkDiceFrame *frame) {
  const RkBoxPosition *position = position_of(frame->state);
  const gboolean is_solo = position->n_players == 1;
  RkBoxScene scene = {frame->rack, position->n_tiles, position->n_players};
  for (int i = 0; i < position->n_players; i++) {
    const char *score = rk_dice_frame_keep(frame, word_score(position, i));
    scene.cards[i] = (RkScoreCard){
        .name = rk_dice_frame_keep(frame, rk_shorten_name(word_name(self, position, i))),
        .score = score != NULL ? score : "–",
        .is_active = i == position->player && (is_solo || !rk_box_is_over(position)),
        .is_winner = is_solo ? position->rack.tiles == 0 : rk_box_is_winner(position, i),
    };
  }
  if (position->rack.tiles == 0) {
    scene.rack.caption = _("The box is shut!");
    scene.rack.mood = RK_MOOD_JOY;
  } else if (needs_one_die(frame->state)) {
    scene.rack.caption = _("Roll one die");
    scene.rack.roll.second = 0;
  } else if (rk_box_may_roll_one(position)) {
    scene.rack.caption = _("One die or two?");
    scene.rack.call = _("One Die");
    if (scene.rack.tumble_left == 0 && scene.rack.roll.second == 0)
      scene.rack.roll.second = 1; /* the dice stand for a roll of both */
  }
  rk_compose_box(canvas, &scene);
}

static void tell_winners(RkDiceView *self, const RkBoxPosition *position, GString *status) {
  g_autoptr(GString) names = g_string_new("");
  int count = 0;
  for (int i = 0; i < position->n_players; i++) {
    g_autofree char *name = word_name(self, position, i);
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
  g_autofree char *score = word_score(position, position->player);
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
    g_autofree char *next = word_name(self, position, position->player + 1);
    rk_add_sentence(status, _("Hand the box to %s."), next);
    return;
  }
  if (who != NULL)
    tell_winners(self, position, status);
  rk_add_sentence(status, "%s", _("Play again?"));
}

static void present(RkDiceView *self, GString *status, gboolean moved) {
  const RkBoxPosition *position = position_of(rk_dice_view_get_state(self));
  const gboolean has_one_die = needs_one_die(rk_dice_view_get_state(self));
  g_autofree char *who =
      position->n_players > 1 ? word_name(self, position, position->player) : NULL;
  rk_tell_rack(status, &position->rack, who);
  if (rk_box_turn_is_over(position))
    tell_turn_end(self, position, who, status);
  else if (rk_rack_owed(&position->rack) > 0)
    rk_ask_for_tiles(status, &position->rack);
  else if (has_one_die)
    rk_add_sentence(status, "%s", _("Roll again, with one die."));
  else if (rk_box_may_roll_one(position))
    rk_add_sentence(status, "%s", _("Roll again, with one die or two."));
  else if (position->rack.event != RK_RACK_FRESH)
    rk_add_sentence(status, "%s", _("Roll again."));
  else if (who == NULL)
    rk_add_sentence(status, "%s", _("Click the dice to roll. Shut as many tiles as you can."));
  else
    rk_add_sentence(status, _("%s, click the dice to roll. The lowest score wins."), who);

  gtk_widget_set_visible(RK_BOX_VIEW(self)->one_die_button,
                         rk_box_may_roll_one(position) && !has_one_die);
  rk_dice_view_set_main_label(self, rk_box_turn_is_over(position) ? _("Next Player") : _("Roll"));
  if (moved && (position->rack.tiles == 0 || (who != NULL && rk_box_is_over(position))))
    rk_dice_view_cheer(self, TRUE);
}

static gboolean aims_to_shut(void) {
  return g_settings_get_boolean(rk_settings(), RK_BOX_GOAL_KEY);
}

static RkBrief brief(RkDiceView *self, const void *state) {
  static const char *const goals[] = {
      [RK_BOX_SUM] = N_("Expected sum of the tiles left, playing for a low score"),
      [RK_BOX_COUNT] = N_("Expected number of tiles left, playing for a low score"),
      [RK_BOX_DIGITS] = N_("Expected score in digits, playing for a low score"),
      [RK_BOX_SHUT] = N_("Chance to shut the box, playing for that alone"),
  };
  const RkBoxPosition *position = position_of(state);
  const RkBoxGoal goal = aims_to_shut() ? RK_BOX_SHUT : position->scoring;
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
  rk_panel_add_row(panel, &(RkPanelRow){.label = aims_to_shut() ? _("Goal: shut the box")
                                                                : _("Goal: a low score"),
                                        /* Translators: switches the coach to its other goal */
                                        .value = _("Change"),
                                        .token = GOAL_TOKEN});
  RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->coach(view, panel);
}

static void coach_chosen(RkGameView *view, int token) {
  if (token == GOAL_TOKEN)
    g_settings_set_boolean(rk_settings(), RK_BOX_GOAL_KEY, !aims_to_shut());
  else
    RK_GAME_VIEW_CLASS(rk_box_view_parent_class)->coach_chosen(view, token);
}

static void describe(RkDiceView *self, int spot, RkSpotState *state) {
  if (spot == RK_DICE_SPOT_CALL) {
    state->name = g_strdup(_("Roll one die"));
    return;
  }
  const RkBoxPosition *position = position_of(rk_dice_view_get_state(self));
  g_autofree char *name = word_name(self, position, spot - RK_DICE_SPOT_PLAYER);
  g_autofree char *score = word_score(position, spot - RK_DICE_SPOT_PLAYER);
  /* Translators: a name, then a score */
  state->name = score != NULL ? g_strdup_printf(C_("score", "%s: %s"), name, score)
                              : g_strdup_printf(_("%s: yet to play"), name);
}

static void roll_one(RkGameView *view) {
  rk_dice_view_try(RK_DICE_VIEW(view), RK_DICE_ROLL_ONE);
}

static void activate(RkDiceView *self, int spot) {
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
  g_signal_connect_object(rk_settings(), "changed::" RK_BOX_GOAL_KEY,
                          G_CALLBACK(rk_game_view_refresh), view, G_CONNECT_SWAPPED);
}

static void rk_box_view_class_init(RkBoxViewClass *klass) {
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  RkDiceViewClass *dice_class = RK_DICE_VIEW_CLASS(klass);
  view_class->build = build;
  view_class->key = handle_key;
  view_class->coach = coach;
  view_class->coach_chosen = coach_chosen;
  dice_class->rack = rack;
  dice_class->due = due;
  dice_class->needs_one_die = needs_one_die;
  dice_class->is_exposed = is_exposed;
  dice_class->compose = compose;
  dice_class->present = present;
  dice_class->brief = brief;
  dice_class->describe = describe;
  dice_class->activate = activate;
}

static void rk_box_view_init(RkBoxView *self) {
}
