#include "app/games/rollers/dice-view.h"

#include <glib/gi18n.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/system/settings.h"
#include "app/common/widgets/widgets.h"
#include "app/games/rollers/dice-sounds.h"
#include "app/games/rollers/dice-timing.h"
#include "app/games/rollers/dice-words.h"
#include "draw/confetti.h"
#include "model/rollers/cues.h"

#define TUMBLE_SECONDS 0.75
#define RISKY_TUMBLE_SECONDS 1.4
#define SHAKE_SECONDS 0.55
#define CHEER_SECONDS 1.8
#define BANNER_UP_SECONDS 0.95 /* after a winning move: the confetti waits for it */

typedef struct {
  RkMotion tumble, flip, shake, chase, marker, event;
  const RkCueKind *event_kind;
} Motions;

typedef struct {
  GtkWidget *main_button;
  GtkWidget *log_buttons[2]; /* during the game, and after it */
  RkViewCallback deferred;   /* until a worker is done; or NULL */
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

int rk_dice_view_get_coach_option(RkDiceView *self) {
  const RkRule *option = rk_game_view_get_mode(RK_GAME_VIEW(self))->coach_option;
  g_return_val_if_fail(option != NULL, 0);
  return rk_chosen_value(RK_COACH_SETTINGS, option);
}

static const RkDiceBoard *dice_board(gpointer self) {
  return RK_DICE_VIEW_GET_CLASS(self)->board;
}

static const RkRack *rack_of(gpointer self) {
  return dice_board(self)->rack(rk_dice_view_get_state(self));
}

static RkDiceVerb due(gpointer self) {
  return dice_board(self)->due(rk_dice_view_get_state(self));
}

static gboolean is_computers_turn(gpointer self) {
  return due(self) == RK_NOTHING_DUE && !rk_record_is_over(rk_game_view_get_record(self));
}

void rk_dice_view_set_main_label(RkDiceView *self, const char *label) {
  gtk_button_set_label(GTK_BUTTON(own(self)->main_button), label);
}

static void show_picks(RkDiceView *self, RkTiles tiles) {
  own(self)->picked = tiles;
  rk_game_view_sound(RK_GAME_VIEW(self), (RkBeat){RK_SOUND_TAP});
  rk_board_refresh(board_of(self));
}

static void play_computer(RkGameView *view) {
  RkMove move;
  if (!RK_DICE_VIEW_GET_CLASS(view)->computer_move(RK_DICE_VIEW(view), &move)) {
    own(view)->deferred = play_computer;
  } else if (move.verb == RK_DICE_CLEAR && own(view)->picked == 0) {
    show_picks(RK_DICE_VIEW(view), rk_dice_move_tiles(&move));
    rk_game_view_schedule(view, RK_COMPUTER_STEP_SECONDS, play_computer);
  } else {
    rk_game_view_play(view, &move);
  }
}

void rk_dice_view_schedule_computer(RkDiceView *self, double seconds) {
  g_return_if_fail(RK_DICE_VIEW_GET_CLASS(self)->computer_move != NULL);
  rk_game_view_schedule(RK_GAME_VIEW(self), seconds, play_computer);
}

void rk_dice_view_resume(RkDiceView *self) {
  const RkViewCallback deferred = own(self)->deferred;
  own(self)->deferred = NULL;
  if (deferred != NULL)
    rk_game_view_schedule(RK_GAME_VIEW(self), 0, deferred);
  rk_game_view_refresh(RK_GAME_VIEW(self));
}

void rk_dice_view_offer_log(RkDiceView *self, gboolean is_offered) {
  g_return_if_fail(RK_DICE_VIEW_GET_CLASS(self)->recount != NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(own(self)->log_buttons); i++)
    gtk_widget_set_visible(own(self)->log_buttons[i], is_offered);
}

static void show_log(RkGameView *view) {
  rk_game_view_end_suspense(view);
  const RkRecord *record = rk_game_view_get_record(view);
  GtkWidget *button = own(view)->log_buttons[rk_record_is_over(record) ? 1 : 0];
  if (button == NULL || !gtk_widget_is_visible(button))
    return;
  g_auto(GStrv) turns = rk_turn_log_recount(record, RK_DICE_VIEW_GET_CLASS(view)->recount);
  rk_turn_log_show(GTK_WIDGET(view), button, turns);
}

void rk_dice_view_start_event(RkDiceView *self, const RkCue *cue, double delay, double seconds) {
  g_return_if_fail(cue != NULL);
  own(self)->motions.event_kind = cue->kind;
  rk_board_start(board_of(self), &own(self)->motions.event, delay, seconds);
}

const RkCueKind *rk_dice_view_get_event(RkDiceView *self) {
  return own(self)->motions.event_kind;
}

static void tell(RkDiceView *self) {
  RkGameView *view = RK_GAME_VIEW(self);
  const RkRack *rack = rack_of(self);
  const RkDiceVerb verb = due(self);
  g_autoptr(GString) status = g_string_new("");
  RK_DICE_VIEW_GET_CLASS(self)->tell(self, status);
  rk_game_view_say(view, "%s", status->str);
  if (verb == RK_DICE_CLEAR) {
    g_autofree char *clears = rk_word_clears(rack->tiles, rk_rack_owed(rack));
    /* Translators: spoken after a roll; %s is a list, like “8, 1 + 7, 3 + 5” */
    g_autofree char *aside = g_strdup_printf(_("You can clear: %s."), clears);
    rk_game_view_say_unseen(view, aside);
  }
  /* Tiles, answers and the toss-up have their buttons on the board. */
  gtk_widget_set_sensitive(own(self)->main_button, verb != RK_DICE_CLEAR &&
                                                       verb != RK_DICE_ANSWER &&
                                                       verb != RK_DICE_TOSS_UP);
  rk_game_view_set_can_hint(view, verb == RK_DICE_ROLL || verb == RK_DICE_CLEAR);
}

static void update(RkGameView *view, RkChange change) {
  RkDiceViewPrivate *dice = own(view);
  dice->motions = (Motions){0};
  dice->picked = dice->hinted = dice->pointed = 0;
  dice->coached.n_choices = 0;
  dice->deferred = NULL;
  rk_board_set_focused(board_of(view), RK_DICE_SPOT_DICE);
}

/* Returns how long the dice tumble. */
static double throw_dice(RkGameView *view, int risk) {
  RkMotion *tumble = &own(view)->motions.tumble;
  rk_board_start(board_of(view), tumble, 0,
                 risk >= RK_RISKY_WAYS ? RISKY_TUMBLE_SECONDS : TUMBLE_SECONDS);
  if (tumble->seconds > 0)
    rk_game_view_say(view, "%s", _("Rolling…"));
  return tumble->seconds;
}

static double perform(RkGameView *view, const RkCue *cue) {
  RkBoard *board = board_of(view);
  Motions *motions = &own(view)->motions;
  if (cue->kind == &rk_cue_rolled)
    return throw_dice(view, cue->amount);
  if (cue->kind == &rk_cue_marker_earned)
    rk_board_start(board, &motions->marker, 0, RK_MARKER_SECONDS);
  else if (cue->kind == &rk_cue_marker_spent)
    motions->marker = (RkMotion){0};
  else if (cue->kind == &rk_cue_bad_roll)
    rk_board_start(board, &motions->shake, 0, SHAKE_SECONDS);
  else if (cue->kind == &rk_cue_cleared)
    rk_board_start(board, &motions->flip, 0, RK_FLIP_SECONDS);
  else if (cue->kind == &rk_cue_prize_banked || cue->kind == &rk_cue_jackpot)
    rk_board_start(board, &motions->chase, 0, CHEER_SECONDS);
  else if (cue->kind == &rk_cue_game_won)
    motions->chase = (RkMotion){0}; /* unless applause follows */
  else if (cue->kind->is_triumph)
    rk_board_start(board, &motions->chase, 0, RK_CONFETTI_SECONDS);
  if (cue->kind == &rk_cue_jackpot || cue->kind == &rk_cue_season_won)
    rk_dice_view_start_event(RK_DICE_VIEW(view), cue, 0.55, 0.5);
  return 0;
}

static void present(RkGameView *view, const RkCues *cues) {
  /* The player may have cut the suspense short. A review has none, and lets the dice tumble. */
  if (rk_game_view_is_live(view))
    own(view)->motions.tumble = (RkMotion){0};
  tell(RK_DICE_VIEW(view));
}

static void skip_computer(RkDiceView *self) {
  while (is_computers_turn(self) && rk_game_view_skip(RK_GAME_VIEW(self)))
    rk_game_view_end_suspense(RK_GAME_VIEW(self));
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
  g_return_if_fail(verb != RK_DICE_CLEAR && verb != RK_DICE_ANSWER);
  /* The second half of a double click only lands the dice. */
  if (rk_game_view_end_suspense(RK_GAME_VIEW(self)) && due(self) != verb &&
      !is_computers_turn(self))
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
  rk_dice_view_try(RK_DICE_VIEW(view), moves_on && rk_game_view_get_state_in_suspense(view) == NULL
                                           ? verb
                                           : RK_DICE_ROLL);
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
  show_picks(self, picked);
  if (picked == 0)
    tell(self);
  else
    /* Translators: %s is tiles, like “1 + 2”; then the rest of the total, and the total */
    rk_game_view_say(RK_GAME_VIEW(self), _("You picked %s. Add %d more to make %d."), tiles,
                     missing, owed);
}

void rk_dice_view_pick(RkDiceView *self, int number) {
  g_return_if_fail(number >= 1 && number <= RK_MAX_TILE);
  RkGameView *view = RK_GAME_VIEW(self);
  const gboolean was_tumbling = rk_game_view_end_suspense(view);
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

/* The person whose name can be edited at that spot now, or RK_NOBODY. */
static int person_at(gpointer self, int spot) {
  const RkDiceViewClass *klass = RK_DICE_VIEW_GET_CLASS(self);
  const gboolean is_player = spot >= RK_DICE_SPOT_PLAYER && spot < RK_DICE_SPOT_BUZZER;
  return is_player && klass->person_at != NULL && rk_game_view_is_live(self)
             ? klass->person_at(rk_dice_view_get_state(self), spot)
             : RK_NOBODY;
}

static void add_pointer(gpointer self, RkDiceFrame *frame) {
  const int hovered = rk_board_get_hovered(board_of(self));
  const int focused = rk_board_get_focused(board_of(self));
  const gboolean is_tile = hovered >= 1 && hovered <= RK_MAX_TILE;
  if (!is_tile || dice_board(self)->due(frame->state) == RK_DICE_CLEAR)
    frame->rack.hovered = hovered;
  frame->rack.hinted = own(self)->pointed != 0 ? own(self)->pointed : own(self)->hinted;
  for (int i = 0; i < RK_MAX_PLAYERS; i++) {
    const int spot = RK_DICE_SPOT_PLAYER + i;
    if (person_at(self, spot) != RK_NOBODY)
      frame->names[i] = spot == hovered || spot == focused ? RK_NAME_PENCIL : RK_NAME_BUTTON;
  }
}

static void add_motions(gpointer self, double tumble_left, RkDiceFrame *frame) {
  RkBoard *board = board_of(self);
  const Motions *motions = &own(self)->motions;
  frame->chase_left = rk_board_left(board, &motions->chase);
  frame->marker_left = rk_board_left(board, &motions->marker);
  frame->event_progress = rk_board_progress(board, &motions->event);
  frame->event = frame->event_progress < 1 ? motions->event_kind : NULL;
  frame->rack.flip_left = rk_board_left(board, &motions->flip);
  frame->rack.shake_left = rk_board_left(board, &motions->shake);
  if (tumble_left == 0)
    return;
  frame->rack.tumble_left = tumble_left;
  frame->rack.roll = rack_of(self)->roll;
  frame->rack.can_roll = false;
  if (frame->rack.mood == RK_MOOD_TENSE)
    frame->chase_left = tumble_left;
}

/* A review stands before a move, so its dice show the roll that it speaks of. */
static void foreshow_roll(gpointer self, RkRackScene *scene) {
  const RkMove *move = rk_game_view_get_reviewed_move(self);
  if (move == NULL || (move->verb != RK_DICE_ROLL && move->verb != RK_DICE_ROLL_ONE) ||
      scene->tumble_left > 0 || rk_game_view_get_record(self)->is_trial)
    return;
  const RkRecord *record = rk_game_view_get_record(self);
  g_autofree void *after = g_memdup2(record->state, record->game->state_size);
  rk_game_play(record->game, after, move);
  scene->roll = dice_board(self)->rack(after)->roll;
  scene->throw_number += move->verb == RK_DICE_ROLL;
  scene->is_foreshown = true;
  scene->caption = _("Next roll");
  scene->total = 0;
}

static void compose(gpointer self, RkCanvas *canvas) {
  const RkDiceViewClass *klass = RK_DICE_VIEW_GET_CLASS(self);
  const RkRecord *record = rk_game_view_get_record(self);
  const void *before = rk_game_view_get_state_in_suspense(self);
  const double tumble_left = rk_board_left(board_of(self), &own(self)->motions.tumble);
  const void *state = before != NULL && tumble_left > 0 ? before : record->state;
  RkDiceFrame frame = rk_dice_frame_at_rest(klass->board, record, state, shown_picks(self));
  add_motions(self, tumble_left, &frame);
  foreshow_roll(self, &frame.rack);
  add_pointer(self, &frame);
  if (klass->add_to_frame != NULL)
    klass->add_to_frame(self, &frame);
  rk_dice_board_compose(klass->board, &frame, canvas);
}

static void describe(gpointer self, int spot, RkSpotState *state) {
  if (spot == RK_DICE_SPOT_DICE)
    rk_describe_dice(rack_of(self), due(self), state);
  else if (spot <= RK_MAX_TILE)
    rk_describe_tile(rack_of(self), due(self), own(self)->picked, spot, state);
  else
    state->name = dice_board(self)->name_spot(rk_dice_view_get_state(self),
                                              rk_dice_view_get_rules(self), spot);
  if (person_at(self, spot) != RK_NOBODY)
    state->description = g_strdup(_("Change this player’s name"));
}

static void activate(gpointer self, int spot) {
  if (spot == RK_DICE_SPOT_DICE && due(self) == RK_DICE_NEXT)
    do_what_is_due(self);
  else if (spot == RK_DICE_SPOT_DICE)
    rk_dice_view_try(self, RK_DICE_ROLL);
  else if (spot <= RK_MAX_TILE)
    rk_dice_view_pick(self, spot);
  else if (person_at(self, spot) != RK_NOBODY)
    rk_game_view_edit_name(self, person_at(self, spot), spot);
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
  else if (key->letter == 't' && RK_DICE_VIEW_GET_CLASS(self)->recount != NULL)
    show_log(view);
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
  rk_game_view_end_suspense(view);
  if (due(view) != RK_DICE_ROLL && due(view) != RK_DICE_CLEAR)
    return;
  const RkBrief brief =
      RK_DICE_VIEW_GET_CLASS(view)->brief(RK_DICE_VIEW(view), rk_game_view_get_state(view));
  if (brief.is_pending) {
    own(view)->deferred = hint;
    return;
  }
  g_autofree char *text = rk_brief_hint(&brief, own(view)->picked);
  own(view)->hinted = brief.advice.choices[0].tiles;
  if (!rk_tiles_include(own(view)->hinted, own(view)->picked))
    own(view)->picked = 0;
  rk_game_view_say(view, "%s", text);
  rk_board_refresh(board_of(view));
}

/* FALSE unless the last move was a person's clear. */
static gboolean brief_last_clear(RkGameView *view, RkBrief *brief) {
  const RkMove *last = rk_record_last_move(rk_game_view_get_record(view));
  if (last == NULL || last->verb != RK_DICE_CLEAR)
    return FALSE;
  g_autoptr(RkRecord) before = rk_record_copy(rk_game_view_get_record(view));
  rk_record_seek(before, before->n_played - 1);
  if (rk_game_awaits_computer(before->game, before->state))
    return FALSE;
  *brief = RK_DICE_VIEW_GET_CLASS(view)->brief(RK_DICE_VIEW(view), before->state);
  return TRUE;
}

static void coach(RkGameView *view, RkPanel *panel) {
  const RkDiceViewClass *klass = RK_DICE_VIEW_GET_CLASS(view);
  const void *before = rk_game_view_get_state_in_suspense(view);
  const void *state = before != NULL ? before : rk_game_view_get_state(view);
  const RkBrief brief = klass->brief(RK_DICE_VIEW(view), state);
  if (before == NULL)
    own(view)->coached = brief.advice;
  RkBrief last;
  rk_brief_fill_panel(&brief, brief_last_clear(view, &last) ? &last : NULL,
                      klass->board->due(state) != RK_NOTHING_DUE, panel);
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

static GtkWidget *new_log_button(RkGameView *view) {
  GtkWidget *button = rk_pill_button_new(NULL, FALSE);
  gtk_button_set_icon_name(GTK_BUTTON(button), "rk-turns-symbolic");
  gtk_widget_set_tooltip_text(button, _("Last Turns"));
  rk_widget_set_name(button, _("Last Turns"));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_log), view);
  return button;
}

static void build(RkGameView *view) {
  own(view)->main_button = rk_game_view_add_button(view, _("Roll"), RK_BUTTON_MAIN, do_what_is_due);
  if (RK_DICE_VIEW_GET_CLASS(view)->recount != NULL) {
    own(view)->log_buttons[0] = new_log_button(view);
    own(view)->log_buttons[1] = new_log_button(view);
    GtkWidget *controls = gtk_widget_get_parent(own(view)->main_button);
    gtk_widget_insert_after(own(view)->log_buttons[0], controls, NULL);
    rk_game_view_add_result_control(view, own(view)->log_buttons[1]);
  }
  const RkRule *option = rk_game_view_get_mode(view)->coach_option;
  if (option == NULL)
    return;
  g_autofree char *signal = g_strconcat("changed::" RK_COACH_SETTINGS "-", option->key, NULL);
  g_signal_connect_object(rk_settings(), signal, G_CALLBACK(rk_game_view_refresh), view,
                          G_CONNECT_SWAPPED);
}

static void rk_dice_view_class_init(RkDiceViewClass *klass) {
  static const RkBoardHandlers handlers = {compose, describe, activate};
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->perform = perform;
  view_class->present = present;
  view_class->sounds = rk_dice_sounds;
  view_class->confetti_delay = BANNER_UP_SECONDS;
  view_class->key = handle_key;
  view_class->hint = hint;
  view_class->coach = coach;
  view_class->coach_pointed = coach_pointed;
  view_class->coach_chosen = coach_chosen;
}

static void rk_dice_view_init(RkDiceView *self) {
}
