/* Set Up for High-Low. One pan is framed at a time, and the number that is picked is for that pan:
 * the hidden weight on the right, or on the left a guess that the game begins with. */
#include <glib/gi18n.h>

#include "app/common/widgets/widgets.h"
#include "app/games/balance/high-low-words.h"
#include "app/games/balance/modes.h"
#include "app/games/balance/picking-view.h"
#include "app/games/balance/swinging.h"
#include "draw/label.h"
#include "model/balance/refusals.h"
#include "model/typed/refusals.h"

G_DECLARE_FINAL_TYPE(RkHighLowSetUp, rk_high_low_set_up, RK, HIGH_LOW_SET_UP, RkPickingView)

struct _RkHighLowSetUp {
  RkPickingView parent_instance;
  GtkWidget *chance_button;
  GtkWidget *weigh_button;
  gboolean adds_guesses; /* the left pan is the framed one */
  gboolean hiding;       /* the entry's text is being played, and must be left as it is */
  RkSwinging swinging;
};

G_DEFINE_FINAL_TYPE(RkHighLowSetUp, rk_high_low_set_up, RK_TYPE_PICKING_VIEW)

static const RkHighLow *game_of(gpointer self) {
  return rk_picking_view_get_game(self);
}

/* The number on the right pan, or 0 while it is covered. A drag is not a move until it ends. */
static int shown_weight(RkHighLowSetUp *self) {
  RkPickingView *view = RK_PICKING_VIEW(self);
  if (!self->adds_guesses && rk_picking_view_is_dragging(view))
    return rk_picking_view_get_weight(view);
  return game_of(self)->is_chosen ? game_of(self)->secret : 0;
}

static void compose(gpointer owner, RkCanvas *canvas) {
  RkHighLowSetUp *self = owner;
  const RkHighLow *game = game_of(self);
  RkHighLowScene scene = rk_high_low_captioned_scene(game);
  RkHighLowDraft draft = {.weight = shown_weight(self), .side = self->adds_guesses ? 0 : 1};
  scene.pose = rk_swinging_pose(&self->swinging, rk_game_view_get_board(owner));
  scene.line.secret = 0;
  scene.line.chosen = rk_is_weight(draft.weight) ? draft.weight : 0;
  scene.line.cursor = self->adds_guesses ? rk_picking_view_get_weight(owner) : 0;
  if (game->seen.count == 0)
    /* Translators: on a small tag under the empty left pan, in Set Up */
    RK_LABEL_COPY(draft.tags[0], _("add guesses"));
  if (game->is_chosen || draft.weight != 0)
    /* Translators: on a small tag under the weight that was chosen in Set Up */
    RK_LABEL_COPY(draft.tags[1], _("to be hidden"));
  else
    /* Translators: on a small tag under a weight that nobody has chosen, in Set Up */
    RK_LABEL_COPY(draft.tags[1], _("by chance"));
  rk_compose_high_low_draft(canvas, &scene, &draft);
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  RkHighLowSetUp *self = owner;
  const RkWeighings *seen = &game_of(self)->seen;
  const int picked = rk_picking_view_get_weight(owner);
  switch ((RkHighLowSpot)spot) {
  case RK_HIGH_LOW_SPOT_DIAL:
    state->name = rk_high_low_reading(seen);
    break;
  case RK_HIGH_LOW_SPOT_GUESS:
    state->name = rk_high_low_left_pan(seen);
    state->description = g_strdup(_("Add guesses that the game begins with"));
    state->pressed = self->adds_guesses;
    break;
  case RK_HIGH_LOW_SPOT_SECRET:
    state->name = rk_high_low_right_pan(shown_weight(self));
    state->description = g_strdup(_("Choose the weight to hide"));
    state->pressed = !self->adds_guesses;
    break;
  case RK_HIGH_LOW_SPOT_LINE:
    /* Translators: %d is where the marker stands */
    state->name =
        picked != 0 ? g_strdup_printf(_("Number line: at %d"), picked) : g_strdup(_("Number line"));
    state->description = rk_high_low_guesses(seen);
    break;
  }
}

static void say_status(RkGameView *view) {
  const RkHighLow *game = game_of(view);
  const RkOutcome outcome = rk_weighings_outcome(&game->seen);
  /* One digit is not yet a fault, since another may follow. */
  const gboolean is_begun = game->secret > 0 && game->secret < RK_LOWEST_WEIGHT;
  if (is_begun)
    rk_game_view_say(view, "%s", _(rk_refused_weight_out_of_range.text));
  else if (!rk_is_weight(game->secret))
    rk_game_view_refuse(view, "%s", _(rk_refused_weight_out_of_range.text));
  else if (outcome == RK_OUTCOME_WON)
    rk_game_view_refuse(view, "%s",
                        _("That guess finds the weight. Undo it, or hide another weight."));
  else if (outcome == RK_OUTCOME_LOST)
    rk_game_view_refuse(view, "%s", _("That leaves no guess to play. Undo one."));
  else if (RK_HIGH_LOW_SET_UP(view)->adds_guesses)
    rk_game_view_say(view, "%s",
                     _("Weigh the guesses that the game begins with, then press Play."));
  else if (game->is_chosen)
    rk_game_view_say(view, _("Play hides %d. To add guesses first, pick the left pan."),
                     game->secret);
  else
    rk_game_view_say(view, "%s", _("Pick a weight to hide, from 10 to 99, or leave it to chance."));
}

static void present(RkGameView *view, const RkCues *cues) {
  RkHighLowSetUp *self = RK_HIGH_LOW_SET_UP(view);
  rk_widget_set_name(GTK_WIDGET(rk_picking_view_get_entry(RK_PICKING_VIEW(view))),
                     self->adds_guesses ? _("Your guess") : _("Weight to hide"));
  gtk_widget_set_visible(self->weigh_button, self->adds_guesses);
  gtk_widget_set_visible(self->chance_button, !self->adds_guesses);
  gtk_widget_set_sensitive(self->chance_button, game_of(self)->is_chosen);
  say_status(view);
}

static void fill_entry(RkHighLowSetUp *self) {
  rk_picking_view_set_number(RK_PICKING_VIEW(self), self->adds_guesses ? 0 : shown_weight(self));
}

static void update(RkGameView *view, RkChange change) {
  RkHighLowSetUp *self = RK_HIGH_LOW_SET_UP(view);
  rk_swinging_steer(&self->swinging, rk_game_view_get_board(view),
                    rk_high_low_rest_angle(game_of(self)), 0);
  if (!self->hiding)
    fill_entry(self);
}

/* An empty entry leaves the weight to chance. Text that is no weight at all hides 0, so that Play
 * is refused and does not go on with the weight before. */
static RkMove move_for_entry(RkPickingView *view) {
  int64_t weight = 0;
  if (rk_picking_view_read(view, &weight) == &rk_refused_no_number)
    return rk_high_low_hide_by_chance_move();
  return rk_high_low_hide_move(weight <= RK_MOST_IN_DRAFT ? weight : 0);
}

static void hide(RkGameView *view, const RkMove *move, gconstpointer source) {
  const RkHighLow *game = game_of(view);
  const RkMove now =
      game->is_chosen ? rk_high_low_hide_move(game->secret) : rk_high_low_hide_by_chance_move();
  if (rk_move_equal(move, &now))
    say_status(view);
  else if (rk_game_view_edit(view, move, source) == &rk_refused_position_over)
    rk_game_view_refuse(view, "%s", _("One of the guesses would find that weight. Hide another."));
}

static void picked(RkPickingView *view, gconstpointer source) {
  RkHighLowSetUp *self = RK_HIGH_LOW_SET_UP(view);
  if (self->adds_guesses) {
    say_status(RK_GAME_VIEW(view));
  } else if (!rk_picking_view_is_dragging(view)) {
    const RkMove move = move_for_entry(view);
    self->hiding = TRUE;
    hide(RK_GAME_VIEW(view), &move, source);
    self->hiding = FALSE;
    /* A drag that was refused goes back. Typing and stepping may be on their way to another number.
     */
    if (source == NULL)
      fill_entry(self);
  }
}

static void leave_to_chance(RkGameView *view) {
  const RkMove move = rk_high_low_hide_by_chance_move();
  hide(view, &move, NULL);
}

static void weigh(RkGameView *view) {
  rk_picking_view_weigh(RK_PICKING_VIEW(view));
}

/* Enter weighs a guess, or else plays. It does not play while the entry and the pan disagree. */
static void entered(RkGameView *view) {
  RkHighLowSetUp *self = RK_HIGH_LOW_SET_UP(view);
  RkPickingView *picking = RK_PICKING_VIEW(view);
  const gboolean is_empty = gtk_entry_get_text_length(rk_picking_view_get_entry(picking)) == 0;
  const int weight = rk_picking_view_get_weight(picking);
  if (self->adds_guesses && !is_empty)
    weigh(view);
  else if (weight == 0 || weight == shown_weight(self))
    gtk_widget_activate_action(GTK_WIDGET(view), "win.finish-set-up", NULL);
}

static void activate(gpointer owner, int spot) {
  RkHighLowSetUp *self = owner;
  if (spot == RK_HIGH_LOW_SPOT_LINE) {
    entered(owner);
    return;
  }
  self->adds_guesses = spot == RK_HIGH_LOW_SPOT_GUESS;
  fill_entry(self);
  present(owner, NULL);
  rk_board_set_focused(rk_game_view_get_board(owner), RK_HIGH_LOW_SPOT_LINE);
}

static void build(RkGameView *view) {
  RkHighLowSetUp *self = RK_HIGH_LOW_SET_UP(view);
  RK_GAME_VIEW_CLASS(rk_high_low_set_up_parent_class)->build(view);
  /* Translators: a button in Set Up, which lets the app choose the hidden weight */
  self->chance_button =
      rk_game_view_add_button(view, _("By Chance"), RK_BUTTON_PLAIN, leave_to_chance);
  self->weigh_button = rk_game_view_add_button(view, C_("button", "Weigh"), RK_BUTTON_PLAIN, weigh);
  rk_board_set_focused(rk_game_view_get_board(view), RK_HIGH_LOW_SPOT_LINE);
}

static void rk_high_low_set_up_class_init(RkHighLowSetUpClass *klass) {
  static RkBoardHandlers handlers;
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  handlers = *view_class->board;
  handlers.compose = compose;
  handlers.describe = describe;
  handlers.activate = activate;
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->present = present;
  RK_PICKING_VIEW_CLASS(klass)->picked = picked;
  RK_PICKING_VIEW_CLASS(klass)->entered = entered;
}

static void rk_high_low_set_up_init(RkHighLowSetUp *self) {
}
