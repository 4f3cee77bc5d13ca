#include "app/games/rollers/dice-view.h"

#include <glib/gi18n.h>

#include "app/games/rollers/dice-spots.h"
#include "app/games/rollers/dice-words.h"
#include "draw/confetti.h"

#define TUMBLE_SECONDS 0.75
#define RISKY_TUMBLE_SECONDS 1.4
#define FLIP_SECONDS 0.65
#define SHAKE_SECONDS 0.55
#define MARKER_SECONDS 0.7
#define CHEER_SECONDS 1.8
#define BANNER_UP_SECONDS 0.95 /* after a winning move: the confetti waits for it */
#define RISKY_WAYS 9           /* a quarter of all rolls */

typedef struct {
  RkMotion tumble, flip, shake, chase, marker, event;
} Motions;

typedef struct {
  GtkWidget *main_button;
  void *before_roll; /* while the dice tumble */
  RkTiles picked;
  RkTiles hinted;
  RkTiles pointed;
  RkDiceAdvice coached; /* what the rows of the panel stand for */
  Motions motions;
} RkDiceViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(RkDiceView, rk_dice_view, RK_TYPE_GAME_VIEW)

static RkDiceViewPrivate *own(gpointer self) {
  return rk_dice_view_get_instance_private(self);
}

static RkBoard *board_of(gpointer self) {
  return rk_game_view_get_board(self);
}

const void *rk_dice_view_get_state(RkDiceView *self) {
  return rk_game_view_get_state(RK_GAME_VIEW(self));
}

const RkRules *rk_dice_view_get_rules(RkDiceView *self) {
  return &rk_game_view_get_record(RK_GAME_VIEW(self))->rules;
}

static const RkRack *rack_of(gpointer self) {
  return RK_DICE_VIEW_GET_CLASS(self)->rack(rk_dice_view_get_state(self));
}

static RkDiceVerb due(gpointer self) {
  return RK_DICE_VIEW_GET_CLASS(self)->due(rk_dice_view_get_state(self));
}

static gboolean is_computers_turn(gpointer self) {
  return due(self) == RK_NOTHING_DUE && !rk_record_is_over(rk_game_view_get_record(self));
}

static gboolean is_risky(gpointer self, const void *state) {
  const RkDiceViewClass *klass = RK_DICE_VIEW_GET_CLASS(self);
  const RkRack *rack = klass->rack(state);
  return klass->is_exposed(state) && rk_rack_owed(rack) == 0 &&
         rk_dice_bad_ways(2, rack->tiles) >= RISKY_WAYS;
}

const char *rk_dice_frame_keep(RkDiceFrame *frame, char *text) {
  g_ptr_array_add(frame->texts, text);
  return text;
}

void rk_dice_view_set_main_label(RkDiceView *self, const char *label) {
  gtk_button_set_label(GTK_BUTTON(own(self)->main_button), label);
}

void rk_dice_view_show_picks(RkDiceView *self, RkTiles tiles) {
  own(self)->picked = tiles;
  rk_board_refresh(board_of(self));
}

void rk_dice_view_start_event(RkDiceView *self, double delay, double seconds) {
  rk_board_start(board_of(self), &own(self)->motions.event, delay, seconds);
}

void rk_dice_view_cheer(RkDiceView *self, gboolean triumph) {
  rk_board_start(board_of(self), &own(self)->motions.chase, 0,
                 triumph ? RK_CONFETTI_SECONDS : CHEER_SECONDS);
  if (triumph)
    rk_game_view_celebrate(RK_GAME_VIEW(self), BANNER_UP_SECONDS);
}

static void present(RkDiceView *self, gboolean moved) {
  RkGameView *view = RK_GAME_VIEW(self);
  const RkRack *rack = rack_of(self);
  const RkDiceVerb verb = due(self);
  g_autoptr(GString) status = g_string_new("");
  RK_DICE_VIEW_GET_CLASS(self)->present(self, status, moved);
  rk_game_view_say(view, "%s", status->str);
  if (verb == RK_DICE_CLEAR) {
    g_autofree char *clears = rk_word_clears(rack->tiles, rk_rack_owed(rack));
    /* Translators: spoken after a roll; %s is a list, like “8, 1 + 7, 3 + 5” */
    g_autofree char *aside = g_strdup_printf(_("You can clear: %s."), clears);
    rk_game_view_say_unseen(view, aside);
  }
  gtk_widget_set_sensitive(own(self)->main_button, verb != RK_DICE_CLEAR && verb != RK_DICE_ANSWER);
  rk_game_view_set_can_hint(view, verb == RK_DICE_ROLL || verb == RK_DICE_CLEAR);
}

static void present_roll(RkDiceView *self) {
  const RkRack *rack = rack_of(self);
  Motions *motions = &own(self)->motions;
  if (rack->event != RK_RACK_ROLLED)
    rk_board_start(board_of(self), &motions->shake, 0, SHAKE_SECONDS);
  else if (rack->earned_marker)
    rk_board_start(board_of(self), &motions->marker, 0, MARKER_SECONDS);
  present(self, TRUE);
}

static void land(RkGameView *view) {
  g_clear_pointer(&own(view)->before_roll, g_free);
  own(view)->motions = (Motions){0};
  rk_game_view_hold_result(view, FALSE);
  present_roll(RK_DICE_VIEW(view));
  rk_game_view_refresh(view);
}

/* TRUE if the dice were still tumbling. */
static gboolean land_now(gpointer self) {
  return own(self)->before_roll != NULL && rk_game_view_skip(self);
}

static void throw_dice(RkDiceView *self, const void *before) {
  RkGameView *view = RK_GAME_VIEW(self);
  Motions *motions = &own(self)->motions;
  const gboolean risky = is_risky(self, before);
  rk_board_start(board_of(self), &motions->tumble, 0,
                 risky ? RISKY_TUMBLE_SECONDS : TUMBLE_SECONDS);
  if (rk_board_progress(board_of(self), &motions->tumble) == 1 || !rk_game_view_is_live(view)) {
    present_roll(self);
    return;
  }
  if (risky)
    motions->chase = motions->tumble;
  own(self)->before_roll = g_memdup2(before, rk_game_view_get_mode(view)->game->state_size);
  rk_game_view_hold_result(view, TRUE);
  rk_game_view_set_can_hint(view, TRUE);
  rk_game_view_say(view, "%s", _("Rolling…"));
  rk_game_view_schedule(view, motions->tumble.seconds, land);
}

static void update(RkGameView *view, RkChange change, const void *before) {
  RkDiceView *self = RK_DICE_VIEW(view);
  RkDiceViewPrivate *dice = own(self);
  const int verb =
      change == RK_CHANGE_MOVED ? rk_record_last_move(rk_game_view_get_record(view))->verb : -1;
  g_clear_pointer(&dice->before_roll, g_free);
  dice->motions = (Motions){0};
  dice->picked = dice->hinted = dice->pointed = 0;
  dice->coached.n_choices = 0;
  rk_board_set_focused(board_of(self), RK_DICE_SPOT_DICE);

  if (verb == RK_DICE_CLEAR)
    rk_board_start(board_of(self), &dice->motions.flip, 0, FLIP_SECONDS);
  if (verb == RK_DICE_ROLL || verb == RK_DICE_ROLL_ONE)
    throw_dice(self, before);
  else
    present(self, change == RK_CHANGE_MOVED);
}

static void skip_computer(RkDiceView *self) {
  while (is_computers_turn(self) && rk_game_view_skip(RK_GAME_VIEW(self)))
    land_now(self);
}

static RkDiceVerb plain_roll(RkDiceView *self) {
  const RkDiceViewClass *klass = RK_DICE_VIEW_GET_CLASS(self);
  return klass->needs_one_die != NULL && klass->needs_one_die(rk_dice_view_get_state(self))
             ? RK_DICE_ROLL_ONE
             : RK_DICE_ROLL;
}

/* Otherwise dice and tiles mean nothing, and no refusal should take the place of a result. */
static gboolean is_in_play(RkDiceView *self) {
  return due(self) != RK_NOTHING_DUE && due(self) != RK_DICE_NEXT;
}

void rk_dice_view_try(RkDiceView *self, RkDiceVerb verb) {
  /* The second half of a double click only lands the dice. */
  if (land_now(self) && due(self) != verb && !is_computers_turn(self))
    return;
  const RkMove move = rk_dice_move(verb == RK_DICE_ROLL ? plain_roll(self) : verb, 0);
  if (is_computers_turn(self))
    skip_computer(self);
  else if (is_in_play(self) || verb == due(self))
    rk_game_view_play(RK_GAME_VIEW(self), &move);
}

static void do_what_is_due(RkGameView *view) {
  const RkDiceVerb verb = due(view);
  const gboolean moves_on = verb == RK_DICE_NEXT || verb == RK_DICE_TOSS_UP;
  rk_dice_view_try(RK_DICE_VIEW(view),
                   moves_on && own(view)->before_roll == NULL ? verb : RK_DICE_ROLL);
}

static void set_picks(RkDiceView *self, RkTiles picked) {
  const int owed = rk_rack_owed(rack_of(self));
  const int missing = owed - rk_tiles_sum(picked);
  if (missing == 0) {
    const RkMove move = rk_dice_move(RK_DICE_CLEAR, picked);
    rk_game_view_play(RK_GAME_VIEW(self), &move);
    return;
  }
  g_autofree char *tiles = rk_word_tiles(picked);
  rk_dice_view_show_picks(self, picked);
  if (picked == 0)
    present(self, FALSE);
  else
    /* Translators: %s is tiles, like “1 + 2”; then the rest of the total, and the total */
    rk_game_view_say(RK_GAME_VIEW(self), _("You picked %s. Add %d more to make %d."), tiles,
                     missing, owed);
}

void rk_dice_view_pick(RkDiceView *self, int number) {
  RkGameView *view = RK_GAME_VIEW(self);
  const gboolean was_tumbling = land_now(self);
  const RkRack *rack = rack_of(self);
  const RkTiles picked = own(self)->picked;
  const int owed = rk_rack_owed(rack);
  const RkMove move = rk_dice_move(RK_DICE_CLEAR, rk_tile(number));
  g_autofree char *tiles = rk_word_tiles(picked);
  if (!is_in_play(self) || !rk_game_view_is_live(view) || (was_tumbling && owed == 0))
    return;

  if (owed == 0)
    rk_game_view_play(view, &move); /* for the model's reason */
  else if (!rk_tiles_have(rack->tiles, number))
    rk_game_view_refuse(view, _("There is no tile %d to pick. Make %d from those that stand."),
                        number, owed);
  else if (rk_tiles_have(picked | rk_tiles_completing(rack->tiles, picked, owed), number))
    set_picks(self, picked ^ rk_tile(number));
  else if (picked == 0)
    rk_game_view_refuse(view, _("Tile %d cannot help to make %d. Pick a bright tile."), number,
                        owed);
  else
    /* Translators: %s is tiles, like “1 + 2” */
    rk_game_view_refuse(view,
                        _("Tile %d cannot make %d with %s. Pick a bright tile, or put one back."),
                        number, owed, tiles);
}

/* Under review, those of the clear that is being judged. */
static RkTiles shown_picks(gpointer self) {
  const RkMove *reviewed = rk_game_view_get_reviewed_move(self);
  return reviewed != NULL && reviewed->verb == RK_DICE_CLEAR ? rk_dice_move_tiles(reviewed)
                                                             : own(self)->picked;
}

static void compose(gpointer self, RkCanvas *canvas) {
  const RkDiceViewClass *klass = RK_DICE_VIEW_GET_CLASS(self);
  const RkDiceViewPrivate *dice = own(self);
  const RkRecord *record = rk_game_view_get_record(self);
  const double tumble_left = rk_board_left(board_of(self), &dice->motions.tumble);
  const void *state =
      dice->before_roll != NULL && tumble_left > 0 ? dice->before_roll : record->state;
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  RkDiceFrame frame = {
      .state = state,
      .rack = rk_rack_scene(klass->rack(state), shown_picks(self)),
      .chase_left = rk_board_left(board_of(self), &dice->motions.chase),
      .marker_left = rk_board_left(board_of(self), &dice->motions.marker),
      .event = rk_board_progress(board_of(self), &dice->motions.event),
      .texts = texts,
  };
  RkRackScene *rack = &frame.rack;
  if (tumble_left > 0)
    rack->roll = rack_of(self)->roll;
  for (int i = 0; i < record->n_played; i++)
    rack->throw_number += record->moves[i].verb == RK_DICE_ROLL;
  rack->tumble_left = tumble_left;
  rack->flip_left = rk_board_left(board_of(self), &dice->motions.flip);
  rack->shake_left = rk_board_left(board_of(self), &dice->motions.shake);
  rack->hinted = dice->pointed != 0 ? dice->pointed : dice->hinted;
  rack->hovered = rk_board_get_hovered(board_of(self));
  rack->can_roll = klass->due(state) == RK_DICE_ROLL && tumble_left == 0;
  if (rack->hovered <= RK_MAX_TILE && klass->due(state) != RK_DICE_CLEAR &&
      rack->hovered != RK_DICE_SPOT_DICE)
    rack->hovered = RK_NO_SPOT;
  if (is_risky(self, state))
    rack->mood = RK_MOOD_TENSE;
  rack->caption = rk_rack_caption(klass->rack(state), rack);
  klass->compose(self, canvas, &frame);
}

static void describe(gpointer self, int spot, RkSpotState *state) {
  if (spot == RK_DICE_SPOT_DICE)
    rk_describe_dice(rack_of(self), due(self), state);
  else if (spot <= RK_MAX_TILE)
    rk_describe_tile(rack_of(self), due(self), own(self)->picked, spot, state);
  else
    RK_DICE_VIEW_GET_CLASS(self)->describe(self, spot, state);
}

static void activate(gpointer self, int spot) {
  if (spot == RK_DICE_SPOT_DICE && due(self) == RK_DICE_NEXT)
    do_what_is_due(self);
  else if (spot == RK_DICE_SPOT_DICE)
    rk_dice_view_try(self, RK_DICE_ROLL);
  else if (spot <= RK_MAX_TILE)
    rk_dice_view_pick(self, spot);
  else if (RK_DICE_VIEW_GET_CLASS(self)->activate != NULL)
    RK_DICE_VIEW_GET_CLASS(self)->activate(self, spot);
}

static gboolean handle_key(RkGameView *view, const RkKey *key) {
  RkDiceView *self = RK_DICE_VIEW(view);
  const gboolean takes_back = key->keyval == GDK_KEY_Escape || key->keyval == GDK_KEY_BackSpace ||
                              key->keyval == GDK_KEY_Delete;
  if (key->letter == 'r')
    rk_dice_view_try(self, RK_DICE_ROLL);
  else if (key->letter == 'n' && (due(self) == RK_DICE_NEXT || due(self) == RK_DICE_TOSS_UP))
    do_what_is_due(view);
  else if (key->digit != RK_NO_DIGIT)
    rk_dice_view_pick(self, key->digit == 0 ? 10 : key->digit);
  else if (takes_back && is_computers_turn(self))
    skip_computer(self);
  else if (takes_back && own(self)->picked != 0 && due(self) == RK_DICE_CLEAR)
    set_picks(self, 0);
  else
    return FALSE;
  return TRUE;
}

static void hint(RkGameView *view) {
  land_now(view);
  if (due(view) != RK_DICE_ROLL && due(view) != RK_DICE_CLEAR)
    return;
  const RkBrief brief =
      RK_DICE_VIEW_GET_CLASS(view)->brief(RK_DICE_VIEW(view), rk_game_view_get_state(view));
  g_autofree char *text = rk_brief_hint(&brief);
  own(view)->hinted = brief.advice.choices[0].tiles;
  if (!rk_tiles_include(own(view)->hinted, own(view)->picked))
    own(view)->picked = 0;
  rk_game_view_say(view, "%s", text);
  rk_board_refresh(board_of(view));
}

static void coach(RkGameView *view, RkPanel *panel) {
  const RkDiceViewClass *klass = RK_DICE_VIEW_GET_CLASS(view);
  RkDiceViewPrivate *dice = own(view);
  const void *state = dice->before_roll != NULL ? dice->before_roll : rk_game_view_get_state(view);
  const RkBrief brief = klass->brief(RK_DICE_VIEW(view), state);
  if (dice->before_roll == NULL)
    dice->coached = brief.advice;
  rk_brief_fill_panel(&brief, klass->due(state) != RK_NOTHING_DUE, panel);
}

static const RkDiceChoice *coached_choice(RkGameView *view, int token) {
  const RkDiceAdvice *advice = &own(view)->coached;
  return token >= 1 && token <= advice->n_choices ? &advice->choices[token - 1] : NULL;
}

static void coach_pointed(RkGameView *view, int token) {
  const RkDiceChoice *choice = coached_choice(view, token);
  own(view)->pointed = choice != NULL ? choice->tiles : 0;
  rk_board_redraw(board_of(view));
}

static void coach_chosen(RkGameView *view, int token) {
  const RkDiceChoice *choice = coached_choice(view, token);
  if (choice == NULL)
    return;
  const RkMove move = rk_dice_choice_move(choice);
  rk_game_view_play(view, &move);
}

static void build(RkGameView *view) {
  own(view)->main_button = rk_game_view_add_button(view, _("Roll"), RK_BUTTON_MAIN, do_what_is_due);
}

static void rk_dice_view_finalize(GObject *object) {
  g_free(own(object)->before_roll);
  G_OBJECT_CLASS(rk_dice_view_parent_class)->finalize(object);
}

static void rk_dice_view_class_init(RkDiceViewClass *klass) {
  static const RkBoardHandlers handlers = {compose, describe, activate};
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = rk_dice_view_finalize;
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->key = handle_key;
  view_class->hint = hint;
  view_class->coach = coach;
  view_class->coach_pointed = coach_pointed;
  view_class->coach_chosen = coach_chosen;
}

static void rk_dice_view_init(RkDiceView *self) {
}
