/* Set Up for the dice games: the game's own board, on which each click states one part anew. */
#include <glib/gi18n.h>

#include "app/common/system/format.h"
#include "app/games/rollers/big-numbers-scene.h"
#include "app/games/rollers/big-round.h"
#include "app/games/rollers/box-scene.h"
#include "app/games/rollers/dice-words.h"
#include "app/games/rollers/show-scene.h"
#include "app/games/rollers/show-words.h"
#include "app/games/rollers/views.h"

#define DROP_SECONDS 0.45

struct _RkDiceSetUpView {
  RkGameView parent_instance;
  const RkDiceBoard *board;
  RkDiceSetUp stated; /* by the draft */
  RkDiceSetUpLimits limits;
  GtkWidget *dice_button;
  RkTiles dropped; /* the tile that `drop` turns over */
  RkMotion drop;
};

G_DEFINE_FINAL_TYPE(RkDiceSetUpView, rk_dice_set_up_view, RK_TYPE_GAME_VIEW)

static RkRefusal state_part(RkDiceSetUpView *self, const RkDiceSetUp *wanted, RkDiceVerb verb) {
  const RkMove move = rk_dice_set_up_move(wanted, self->limits, verb);
  return rk_game_view_play(RK_GAME_VIEW(self), &move);
}

static void toggle_tile(RkDiceSetUpView *self, int number) {
  const RkDiceSetUp wanted = {.tiles = self->stated.tiles ^ rk_tile(number)};
  if (state_part(self, &wanted, RK_DICE_SET_TILES) != RK_OK)
    return;
  self->dropped = rk_tile(number) & ~wanted.tiles;
  rk_board_start(rk_game_view_get_board(RK_GAME_VIEW(self)), &self->drop, 0, DROP_SECONDS);
}

static void state_roll(RkDiceSetUpView *self, RkRoll roll) {
  state_part(self, &(RkDiceSetUp){.roll = roll}, RK_DICE_SET_ROLL);
}

/* One up or down, and round again from `least` after `most`. */
static int cycle(int value, int step, int least, int most) {
  const int count = most - least + 1;
  return least + (value - least + step + count) % count;
}

static void turn_die(RkDiceSetUpView *self, int index, int step) {
  RkRoll roll = self->stated.roll;
  int *face = index == 0 ? &roll.first : &roll.second;
  if (rk_roll_n_dice(roll) == 0)
    roll = (RkRoll){1, 1};
  else
    *face = cycle(*face, step, 1, RK_DIE_FACES);
  state_roll(self, roll);
}

static void toggle_one_die(RkGameView *view) {
  RkDiceSetUpView *self = RK_DICE_SET_UP_VIEW(view);
  const RkRoll roll = self->stated.roll;
  state_roll(self, (RkRoll){MAX(roll.first, 1), rk_roll_n_dice(roll) == 1 ? 1 : 0});
}

static void count_markers(RkDiceSetUpView *self, int side, int step) {
  RkDiceSetUp wanted = self->stated;
  wanted.markers[side] = cycle(wanted.markers[side], step, 0, RK_MAX_SET_UP_MARKERS);
  state_part(self, &wanted, RK_DICE_SET_MARKERS);
}

static void toggle_control(RkDiceSetUpView *self, int side) {
  const RkDiceSetUp wanted = {.control = self->stated.control == side ? RK_NOBODY : side};
  state_part(self, &wanted, RK_DICE_SET_CONTROL);
}

static void activate(gpointer self, int spot) {
  if (spot >= RK_DICE_SPOT_MARKERS)
    count_markers(self, spot - RK_DICE_SPOT_MARKERS, 1);
  else if (spot >= RK_DICE_SPOT_DIE)
    turn_die(self, spot - RK_DICE_SPOT_DIE, 1);
  else if (spot >= RK_DICE_SPOT_PLAYER)
    toggle_control(self, spot - RK_DICE_SPOT_PLAYER);
  else if (spot == RK_DICE_SPOT_CALL)
    state_roll(self, (RkRoll){0});
  else
    toggle_tile(self, spot);
}

static void step_back(gpointer self, int spot) {
  if (spot >= RK_DICE_SPOT_MARKERS)
    count_markers(self, spot - RK_DICE_SPOT_MARKERS, -1);
  else if (spot >= RK_DICE_SPOT_DIE)
    turn_die(self, spot - RK_DICE_SPOT_DIE, -1);
}

static gboolean handle_key(RkGameView *view, const RkKey *key) {
  RkDiceSetUpView *self = RK_DICE_SET_UP_VIEW(view);
  if (key->digit != RK_NO_DIGIT)
    toggle_tile(self, key->digit == 0 ? 10 : key->digit);
  else if ((key->letter == 'a' || key->letter == 'b') && self->board == &rk_box_board)
    toggle_tile(self, key->letter == 'a' ? 11 : 12);
  else if (key->letter == 'o' && gtk_widget_get_visible(self->dice_button))
    toggle_one_die(view);
  else
    return FALSE;
  return TRUE;
}

static void compose(gpointer owner, RkCanvas *canvas) {
  RkDiceSetUpView *self = owner;
  RkBoard *widget = rk_game_view_get_board(owner);
  const RkRecord *draft = rk_game_view_get_record(owner);
  RkDiceFrame frame = rk_dice_frame_at_rest(self->board, draft, draft->state, 0);
  frame.rack.hovered = rk_board_get_hovered(widget);
  frame.rack.flipping = self->dropped;
  frame.rack.flip_left = rk_board_left(widget, &self->drop);
  rk_dice_board_compose(self->board, &frame, canvas);
}

static void describe_tile(RkDiceSetUpView *self, int number, RkSpotState *state) {
  state->name = rk_tiles_have(self->stated.tiles, number)
                    ? g_strdup_printf(_("Tile %d, standing"), number)
                    : g_strdup_printf(_("Tile %d, down"), number);
  state->description = g_strdup(_("Stands the tile, or drops it"));
}

static void describe_die(RkDiceSetUpView *self, int index, RkSpotState *state) {
  const int face = index == 0 ? self->stated.roll.first : self->stated.roll.second;
  /* Translators: here and in the next, the first %d is 1 or 2, for the first or second die */
  state->name = face == 0 ? g_strdup_printf(_("Die %d: left to chance"), index + 1)
                          : g_strdup_printf(_("Die %d: %d"), index + 1, face);
  state->description = g_strdup(_("Turns this die of the next roll"));
}

static char *word_contestant(RkDiceSetUpView *self, int side) {
  const RkRecord *draft = rk_game_view_get_record(RK_GAME_VIEW(self));
  const RkShowPosition *position = &((const RkShow *)draft->state)->position;
  return rk_show_is_computer(position, side) ? g_strdup(_("Computer"))
                                             : rk_word_contestant(position, &draft->rules, side);
}

static void describe_markers(RkDiceSetUpView *self, int side, RkSpotState *state) {
  g_autofree char *markers = rk_word_markers(self->stated.markers[side]);
  g_autofree char *name = self->board == &rk_show_board ? word_contestant(self, side) : NULL;
  /* Translators: “2 insurance markers”, then the name of the contestant who holds them */
  state->name = name != NULL ? g_strdup_printf(C_("markers", "%s: %s"), markers, name)
                             : g_steal_pointer(&markers);
  state->description = g_strdup(_("Adds a marker; after five there are none again"));
}

static void describe_control(RkDiceSetUpView *self, int side, RkSpotState *state) {
  g_autofree char *name = word_contestant(self, side);
  /* Translators: a button that gives a contestant control of the dice; %s is a name */
  state->name = g_strdup_printf(_("Control: %s"), name);
  state->description = g_strdup(_("Unless a contestant has control, a toss-up comes first"));
  state->pressed = self->stated.control == side;
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  RkDiceSetUpView *self = owner;
  const RkRecord *draft = rk_game_view_get_record(owner);
  if (spot >= RK_DICE_SPOT_MARKERS)
    describe_markers(self, spot - RK_DICE_SPOT_MARKERS, state);
  else if (spot >= RK_DICE_SPOT_DIE)
    describe_die(self, spot - RK_DICE_SPOT_DIE, state);
  else if (spot >= RK_DICE_SPOT_PLAYER && self->board == &rk_show_board)
    describe_control(self, spot - RK_DICE_SPOT_PLAYER, state);
  else if (spot == RK_DICE_SPOT_CALL)
    state->name = g_strdup(_("Leave to Chance"));
  else if (spot <= RK_MAX_TILE)
    describe_tile(self, spot, state);
  else
    state->name = self->board->name_spot(draft->state, &draft->rules, spot);
}

static void update(RkGameView *view, RkChange change) {
  RkDiceSetUpView *self = RK_DICE_SET_UP_VIEW(view);
  self->stated = *self->board->set_up(rk_game_view_get_state(view), &self->limits);
  self->dropped = 0;
}

static void tell_what_to_do(RkDiceSetUpView *self, GString *status) {
  const void *state = rk_game_view_get_state(RK_GAME_VIEW(self));
  rk_add_sentence(status, "%s",
                  _("Click tiles to drop or stand them, and the dice to choose the next roll."));
  if (self->board == &rk_show_board && self->stated.control == RK_NOBODY)
    rk_add_sentence(status, "%s", _("A toss-up comes first, unless you give someone control."));
  if (self->board == &rk_box_board && ((const RkBox *)state)->position.n_players > 1)
    rk_add_sentence(status, "%s", _("Every player starts from these tiles."));
}

static void say_standing_tiles(RkDiceSetUpView *self) {
  g_autoptr(GString) list = g_string_new("");
  for (int n = 1; n <= RK_MAX_TILE; n++) {
    g_autofree char *number = rk_format_int(n);
    if (rk_tiles_have(self->stated.tiles, n))
      rk_add_item(list, number);
  }
  /* Translators: %s is a list of tiles, like “1, 2, 5” */
  g_autofree char *text = g_strdup_printf(_("Standing: %s."), list->str);
  rk_game_view_say_unseen(RK_GAME_VIEW(self), text);
}

static gboolean allows_one_die(RkDiceSetUpView *self) {
  const RkBox *box = rk_game_view_get_state(RK_GAME_VIEW(self));
  return self->board == &rk_box_board &&
         rk_one_die_allowed(box->position.one_die, self->stated.tiles);
}

static void present(RkGameView *view, const RkCues *cues) {
  RkDiceSetUpView *self = RK_DICE_SET_UP_VIEW(view);
  const RkRecord *draft = rk_game_view_get_record(view);
  const RkRefusal refusal = draft->game->check_position(draft->state);
  const gboolean has_one_die = rk_roll_n_dice(self->stated.roll) == 1;
  gtk_widget_set_visible(self->dice_button, has_one_die || allows_one_die(self));
  gtk_button_set_label(GTK_BUTTON(self->dice_button), has_one_die ? _("Two Dice") : _("One Die"));
  if (refusal != RK_OK) {
    rk_game_view_refuse(view, "%s", _(refusal->text));
    return;
  }
  g_autoptr(GString) status = g_string_new("");
  tell_what_to_do(self, status);
  rk_game_view_say(view, "%s", status->str);
  say_standing_tiles(self);
}

static void build(RkGameView *view) {
  RkDiceSetUpView *self = RK_DICE_SET_UP_VIEW(view);
  const RkGame *game = rk_game_view_get_mode(view)->game;
  self->board = game == &rk_show_game  ? &rk_show_board
                : game == &rk_box_game ? &rk_box_board
                                       : &rk_big_numbers_board;
  self->dice_button = rk_game_view_add_button(view, _("One Die"), RK_BUTTON_PLAIN, toggle_one_die);
  rk_board_set_focused(rk_game_view_get_board(view), 1);
}

static void rk_dice_set_up_view_class_init(RkDiceSetUpViewClass *klass) {
  static const RkBoardHandlers handlers = {compose, describe, activate, step_back};
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->present = present;
  view_class->key = handle_key;
}

static void rk_dice_set_up_view_init(RkDiceSetUpView *self) {
}
