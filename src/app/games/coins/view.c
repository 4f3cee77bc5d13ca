#include "app/games/coins/view.h"

#include <glib/gi18n.h>

#include "app/common/widgets/widgets.h"
#include "app/games/balance/beam-sounds.h"
#include "app/games/balance/swinging.h"
#include "app/games/coins/coach.h"
#include "app/games/coins/input.h"
#include "app/games/coins/words.h"
#include "draw/ease.h"
#include "model/balance/cues.h"
#include "model/coins/cues.h"
#include "model/coins/solver.h"

#define GLIDE_SECONDS 0.32
#define UNMASK_DELAY 0.4
#define UNMASK_SECONDS 0.6
#define LEVEL_KNOCK 12.0 /* degrees a second: even a level beam stirs as it is let go */

struct _RkCoinView {
  RkGameView parent_instance;
  RkHand hand;
  RkCoinScene scene; /* without its motions */
  RkCoinHint hint;
  RkSwinging swinging;
  double caught_at; /* the angle from which the bracket brings the beam back */
  RkMotion glide;
  RkMotion unmasking;
  GtkWidget *marks;
  GtkWidget *weigh_button;
};

G_DEFINE_FINAL_TYPE(RkCoinView, rk_coin_view, RK_TYPE_GAME_VIEW)

static const RkOddCoin *game_of(gpointer self) {
  return rk_game_view_get_state(self);
}

static RkBoard *board_of(gpointer self) {
  return rk_game_view_get_board(self);
}

static RkHand *hand_of(gpointer self) {
  return &RK_COIN_VIEW(self)->hand;
}

static RkCoinScene scene_in_motion(RkCoinView *self) {
  RkCoinScene scene = self->scene;
  scene.glide = rk_board_left(board_of(self), &self->glide);
  scene.masking = rk_board_left(board_of(self), &self->unmasking);
  scene.pose = rk_swinging_pose(&self->swinging, board_of(self));
  scene.pose.angle += self->caught_at * (1 - rk_ease_out(1 - scene.glide));
  return scene;
}

/* The pan or dish that would take the hand now. */
static int find_target(RkCoinView *self, const RkCanvas *canvas, const RkCoinScene *scene) {
  if (scene->dragged != 0) {
    const RkCoinLayout layout = rk_coin_layout(canvas, scene);
    return rk_coin_target_at(&layout, scene, self->hand.pointer);
  }
  const int hovered = rk_board_get_hovered(board_of(self));
  const gboolean is_target = hovered >= RK_COIN_SPOT_LEFT_PAN && hovered <= RK_COIN_SPOT_LIGHT;
  if (rk_hand_coins(&self->hand).count == 0)
    return 0;
  return is_target ? hovered : self->hand.is_typing ? 0 : rk_board_get_focused(board_of(self));
}

static void compose(gpointer owner, RkCanvas *canvas) {
  RkCoinView *self = owner;
  RkCoinScene scene = scene_in_motion(self);
  if (scene.n_coins == 0)
    return;
  if (rk_hand_can_play(&self->hand)) {
    scene.hovered = rk_coin_of_spot(rk_board_get_hovered(board_of(self)));
    scene.target = find_target(self, canvas, &scene);
  }
  rk_compose_coin_board(canvas, &scene);
}

static void show_pointer(RkCoinView *self) {
  const RkHand *hand = &self->hand;
  self->scene.pointer = (RkPoint){hand->pointer.x + hand->grip.x, hand->pointer.y + hand->grip.y};
}

/* The game, with the hand, the hint and the review's next weighing. */
static RkCoinScene stage(RkCoinView *self) {
  RkGameView *view = RK_GAME_VIEW(self);
  RkOddCoin game = *game_of(self);
  const RkMove *reviewed = rk_game_view_get_reviewed_move(view);
  if (reviewed != NULL && reviewed->verb == RK_COIN_WEIGH) {
    rk_coin_move_pans(reviewed, game.cases.n_coins, &game.pans);
    game.is_released = false;
  }
  game.task.marks_itself |= self->hint != RK_COIN_HINT_NONE || !rk_game_view_is_live(view);
  RkCoinScene scene = rk_coin_scene(&game, rk_game_view_is_setting_up(view));
  const RkCoinList held = rk_hand_coins(&self->hand);
  for (int i = 0; i < held.count; i++)
    scene.pieces[held.coins[i]].is_held = true;
  scene.dragged = self->hand.dragged;
  return scene;
}

/* A coin that has a new place glides there from wherever it is seen. The rest ride on their pans.
 */
static void launch_coins(RkCoinScene *scene, const RkCoinScene *old, const RkCanvas *canvas) {
  const RkCoinLayout layout = rk_coin_layout(canvas, old);
  RkCoinScene arrived = *scene;
  arrived.pose = old->pose;
  for (int coin = 1; coin <= old->n_coins; coin++) {
    const RkRect seen = rk_coin_in_view(&layout, old, coin);
    if (coin != scene->dragged && !rk_rect_equal(seen, rk_coin_in_view(&layout, &arrived, coin)))
      scene->pieces[coin].from = seen;
  }
}

static void move_beam(RkCoinView *self, const RkCoinScene *old) {
  const RkCoinScene *scene = &self->scene;
  self->caught_at = scene->is_released ? 0 : old->pose.angle;
  if (!scene->is_released || !old->is_released)
    rk_swinging_rest_bare(&self->swinging, old->pose.angle - self->caught_at);
  rk_swinging_steer(&self->swinging, board_of(self), scene->pose.angle, 0);
}

static void restage(RkCoinView *self) {
  const RkCanvas *canvas = rk_board_get_canvas(board_of(self));
  const RkCoinScene old = scene_in_motion(self);
  self->scene = stage(self);
  show_pointer(self);
  if (canvas != NULL && old.n_coins == self->scene.n_coins)
    launch_coins(&self->scene, &old, canvas);
  move_beam(self, &old);
  rk_board_start(board_of(self), &self->glide, 0, GLIDE_SECONDS);
}

static void say_status(RkGameView *view) {
  const RkCoinList held = rk_hand_coins(hand_of(view));
  g_autofree char *coins = rk_coin_list_words(&held);
  g_autofree char *status =
      (rk_game_view_is_setting_up(view) ? rk_coin_set_up_status : rk_coin_status)(game_of(view));
  if (held.count == 0 || hand_of(view)->dragged != 0)
    rk_game_view_say(view, "%s", status);
  else if (rk_odd_coin_weighings_left(game_of(view)) > 0)
    /* Translators: in these two, %s is a list of coins */
    rk_game_view_say(view, _("In your hand: %s. Pick up more, or choose a pan."), coins);
  else
    rk_game_view_say(view, _("In your hand: %s. Choose a dish for the fake."), coins);
}

static void on_hand_changed(RkGameView *view) {
  restage(RK_COIN_VIEW(view));
  say_status(view);
  rk_game_view_refresh(view);
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  const RkCoinScene *scene = &RK_COIN_VIEW(owner)->scene;
  const int coin = rk_coin_of_spot(spot);
  state->idle = !rk_hand_can_play(hand_of(owner));
  state->pressed = scene->pieces[coin].is_held;
  if (spot > RK_COIN_SPOT_ON_PAN)
    state->name = g_strdup_printf(_("On the scale: coin %d"), coin);
  else if (spot >= RK_COIN_SPOT_LEDGER)
    state->name = rk_coin_describe_weighing(game_of(owner), spot - RK_COIN_SPOT_LEDGER);
  else if (spot >= RK_COIN_SPOT_HEAVY)
    state->name = g_strdup(rk_coin_dish_name(RK_FLAW_HEAVY + spot - RK_COIN_SPOT_HEAVY));
  else if (spot >= RK_COIN_SPOT_LEFT_PAN)
    state->name = rk_coin_describe_pan(&scene->pans, RK_COIN_LEFT + spot - RK_COIN_SPOT_LEFT_PAN);
  else
    state->name = rk_coin_describe(game_of(owner), coin, scene->pieces[coin].mark);
}

/* A spot can outlive its piece by a frame. */
static gboolean can_play_at(gpointer owner, int spot) {
  const RkOddCoin *game = game_of(owner);
  const int line = spot - RK_COIN_SPOT_LEDGER;
  if (line >= 0 && line < RK_MOST_WEIGHINGS)
    return RK_COIN_VIEW(owner)->scene.lines[line].is_editable;
  return rk_hand_can_play(hand_of(owner)) && rk_coin_of_spot(spot) <= game->cases.n_coins;
}

static void activate(gpointer owner, int spot) {
  if (can_play_at(owner, spot))
    rk_hand_click(hand_of(owner), spot);
}

static void secondary(gpointer owner, int spot) {
  if (can_play_at(owner, spot))
    rk_hand_right_click(hand_of(owner), spot);
}

static gboolean drag_begin(gpointer owner, int spot, double x, double y) {
  return can_play_at(owner, spot) && rk_hand_begin_drag(hand_of(owner), spot, (RkPoint){x, y});
}

static void drag_move(gpointer owner, double x, double y) {
  hand_of(owner)->pointer = (RkPoint){x, y};
  show_pointer(owner);
}

static void drag_end(gpointer owner, double x, double y, gboolean cancelled) {
  const RkCoinScene scene = scene_in_motion(owner);
  if (cancelled)
    rk_hand_put_down(hand_of(owner));
  else
    rk_hand_drop(hand_of(owner), find_target(owner, rk_board_get_canvas(board_of(owner)), &scene));
}

static gboolean key(RkGameView *view, const RkKey *pressed) {
  RkHand *hand = hand_of(view);
  return rk_hand_can_play(hand) && hand->dragged == 0 && rk_hand_key(hand, pressed);
}

static void weigh(RkGameView *view) {
  rk_hand_weigh(hand_of(view));
}

static void on_mark_clicked(RkGameView *view, GObject *button) {
  rk_hand_mark(hand_of(view), GPOINTER_TO_INT(g_object_get_data(button, "mark")));
}

static GtkWidget *new_mark_buttons(RkGameView *view) {
  static const char *const signs[RK_N_COIN_MARKS] = {NULL, "▼", "▲", "✓"};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(box, "linked");
  for (RkCoinMark mark = RK_COIN_MARKED_HEAVY; mark < RK_N_COIN_MARKS; mark++) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(signs[mark]), "focus-on-click", FALSE,
                     "tooltip-text", rk_coin_mark_name(mark), "width-request", 44, NULL);
    rk_widget_set_name(button, rk_coin_mark_name(mark));
    g_object_set_data(G_OBJECT(button), "mark", GINT_TO_POINTER(mark));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_mark_clicked), view);
    gtk_box_append(GTK_BOX(box), button);
  }
  return box;
}

static void build(RkGameView *view) {
  RkCoinView *self = RK_COIN_VIEW(view);
  const gboolean plays = !rk_game_view_is_setting_up(view);
  self->marks = new_mark_buttons(view);
  rk_game_view_add_control(view, self->marks);
  self->weigh_button = rk_game_view_add_button(view, C_("button", "Weigh"),
                                               plays ? RK_BUTTON_MAIN : RK_BUTTON_PLAIN, weigh);
}

static void update(RkGameView *view, RkChange change) {
  RkCoinView *self = RK_COIN_VIEW(view);
  const RkMove *last = rk_record_last_move(rk_game_view_get_record(view));
  const gboolean is_continuous = change == RK_CHANGE_MOVED || change == RK_CHANGE_JUMPED;
  if (change != RK_CHANGE_MOVED || last->verb != RK_COIN_LOAD)
    self->hint = RK_COIN_HINT_NONE;
  rk_hand_empty(&self->hand);
  self->unmasking = (RkMotion){0};
  restage(self);
  if (!is_continuous) {
    self->glide = (RkMotion){0};
    rk_swinging_rest_bare(&self->swinging, self->scene.pose.angle);
  }
  gtk_widget_set_sensitive(self->weigh_button, rk_odd_coin_weighings_left(game_of(view)) > 0);
  gtk_widget_set_visible(self->marks,
                         !game_of(view)->task.marks_itself && !rk_game_view_is_setting_up(view));
}

static const RkCueSound sounds[] = {
    {&rk_cue_coins_moved, {RK_SOUND_CLINK, GLIDE_SECONDS * 0.6}},
    {&rk_cue_coins_marked, {RK_SOUND_PENCIL}},
    {&rk_cue_beam_released, {RK_SOUND_TAP}},
    {&rk_cue_tipped, .add_beats = rk_add_swing_beats},
    {&rk_cue_levelled, .add_beats = rk_add_swing_beats},
    {&rk_cue_coin_named, {RK_SOUND_SPIN}},
    {0},
};

static double perform(RkGameView *view, const RkCue *cue) {
  RkCoinView *self = RK_COIN_VIEW(view);
  if (cue->kind == &rk_cue_levelled && self->scene.is_released)
    rk_swinging_steer(&self->swinging, board_of(self), 0, LEVEL_KNOCK);
  else if (cue->kind == &rk_cue_coin_named)
    rk_board_start(board_of(self), &self->unmasking, UNMASK_DELAY, UNMASK_SECONDS);
  return 0;
}

static void present(RkGameView *view, const RkCues *cues) {
  const RkOddCoin *game = game_of(view);
  const int level = rk_game_view_get_record(view)->rules.values[RK_COIN_RULE_LEVEL];
  const gboolean climbs = rk_odd_coin_is_won(game) && level + 1 < RK_N_COIN_LEVELS &&
                          rk_standing_is_on_ladder(rk_game_view_get_record(view)) &&
                          !rk_session_rules_differ(rk_game_view_get_session(view));
  rk_game_view_set_again_label(view, climbs ? _("Next Level") : NULL);
  say_status(view);
  if (rk_cues_find(cues, &rk_cue_coins_moved) == NULL)
    return;
  g_autofree char *left = rk_coin_describe_pan(&game->pans, RK_COIN_LEFT);
  g_autofree char *right = rk_coin_describe_pan(&game->pans, RK_COIN_RIGHT);
  g_autofree char *both = g_strjoin(". ", left, right, NULL);
  rk_game_view_say_unseen(view, both);
}

static void load_best(RkGameView *view, int token) {
  const RkOddCoin *game = game_of(view);
  if (!rk_hand_can_play(hand_of(view)) || !rk_odd_coin_can_be_won(game) ||
      rk_coin_cases_count(&game->cases) == 1)
    return;
  const RkCoinPans best = rk_best_weighing(&game->cases);
  const RkMove move = rk_coin_pans_move(RK_COIN_LOAD, &best);
  if (game->is_released || memcmp(&best, &game->pans, sizeof best) != 0)
    rk_game_view_play(view, &move);
}

static void hint(RkGameView *view) {
  RkCoinView *self = RK_COIN_VIEW(view);
  self->hint = MIN(self->hint + 1, RK_COIN_HINT_MOVE);
  g_autofree char *text = rk_coin_hint(game_of(view), self->hint);
  rk_board_cancel_drag(board_of(self));
  rk_hand_put_down(&self->hand);
  if (self->hint == RK_COIN_HINT_MOVE)
    load_best(view, 0);
  rk_game_view_say(view, "%s", text);
}

static void coach(RkGameView *view, RkPanel *panel) {
  rk_coin_fill_coach(panel, game_of(view));
}

static void rk_coin_view_class_init(RkCoinViewClass *klass) {
  static const RkBoardHandlers handlers = {
      .compose = compose,
      .describe = describe,
      .activate = activate,
      .secondary = secondary,
      .drag_begin = drag_begin,
      .drag_move = drag_move,
      .drag_end = drag_end,
  };
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->perform = perform;
  view_class->sounds = sounds;
  view_class->present = present;
  view_class->confetti_delay = UNMASK_DELAY + UNMASK_SECONDS / 2;
  view_class->key = key;
  view_class->hint = hint;
  view_class->coach = coach;
  view_class->coach_chosen = load_best;
}

static void rk_coin_view_init(RkCoinView *self) {
  self->hand = (RkHand){RK_GAME_VIEW(self), on_hand_changed};
}
