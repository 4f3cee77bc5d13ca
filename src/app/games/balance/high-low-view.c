#include <glib/gi18n.h>

#include "app/common/system/style.h"
#include "app/games/balance/beam-sounds.h"
#include "app/games/balance/high-low-words.h"
#include "app/games/balance/modes.h"
#include "app/games/balance/picking-view.h"
#include "app/games/balance/swinging.h"
#include "model/balance/cues.h"

#define LANDING_KNOCK (-22.0) /* degrees a second */
#define SETTLING_SECONDS 1.5  /* by then a tenth of the swing is left */
#define CONFETTI_DELAY 0.3

G_DECLARE_FINAL_TYPE(RkHighLowView, rk_high_low_view, RK, HIGH_LOW_VIEW, RkPickingView)

struct _RkHighLowView {
  RkPickingView parent_instance;
  gboolean refused; /* the status line is about what the entry holds */
  int pointed;      /* the guess that the coach points at, or 0 */
  RkSwinging swinging;
  RkMotion landing;
  RkMotion reveal;
};

G_DEFINE_FINAL_TYPE(RkHighLowView, rk_high_low_view, RK_TYPE_PICKING_VIEW)

static const RkHighLow *game_of(gpointer self) {
  return rk_picking_view_get_game(self);
}

/* The game as far as the player has been told: without a guess whose beam has yet to settle. */
static const RkHighLow *told_game_of(gpointer self) {
  const RkHighLow *before = rk_game_view_get_state_in_suspense(self);
  return before != NULL ? before : game_of(self);
}

static int last_guess_of(gpointer self) {
  return rk_weighings_last(&game_of(self)->seen)->guess;
}

/* Input during a weighing gives its result first, and then finds no number to weigh. */
static void weigh(RkGameView *view) {
  if (!rk_game_view_end_suspense(view) && rk_picking_view_is_open(RK_PICKING_VIEW(view)))
    RK_HIGH_LOW_VIEW(view)->refused = !rk_picking_view_weigh(RK_PICKING_VIEW(view));
}

static void compose(gpointer owner, RkCanvas *canvas) {
  RkHighLowView *self = owner;
  RkBoard *board = rk_game_view_get_board(owner);
  const RkHighLow *before = rk_game_view_get_state_in_suspense(owner);
  RkHighLowScene scene = before != NULL ? rk_high_low_pending_scene(before, last_guess_of(self))
                                        : rk_high_low_captioned_scene(game_of(self));
  scene.pose = rk_swinging_pose(&self->swinging, board);
  scene.landing = rk_board_progress(board, &self->landing);
  scene.reveal = rk_board_progress(board, &self->reveal);
  const RkMove *reviewed = rk_game_view_get_reviewed_move(owner);
  if (reviewed != NULL)
    scene.line.cursor = (int)reviewed->values[0];
  else if (before == NULL && rk_picking_view_is_open(owner))
    scene.line.cursor = self->pointed != 0 ? self->pointed : rk_picking_view_get_weight(owner);
  rk_compose_high_low(canvas, &scene);
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  const RkHighLow *game = told_game_of(owner);
  const gboolean is_over = rk_weighings_outcome(&game->seen) != RK_OUTCOME_PLAYING;
  switch ((RkHighLowSpot)spot) {
  case RK_HIGH_LOW_SPOT_DIAL:
    state->name = rk_high_low_reading(&game->seen);
    state->description = rk_high_low_lesson(&game->seen);
    break;
  case RK_HIGH_LOW_SPOT_GUESS:
    state->name = rk_high_low_left_pan(&game->seen);
    break;
  case RK_HIGH_LOW_SPOT_SECRET:
    state->name = rk_high_low_right_pan(is_over ? game->secret : 0);
    break;
  case RK_HIGH_LOW_SPOT_LINE:
    state->name = rk_high_low_line(&game->seen, rk_picking_view_get_weight(owner));
    state->description = rk_high_low_guesses(&game->seen);
    break;
  }
}

static void activate(gpointer owner, int spot) {
  weigh(owner);
}

/* Any key ends the suspense. Enter does no more, so that a second press does not start a game. */
static gboolean on_key(RkGameView *view, const RkKey *key) {
  if (rk_game_view_end_suspense(view) && key->keyval == GDK_KEY_Return)
    return TRUE;
  return RK_GAME_VIEW_CLASS(rk_high_low_view_parent_class)->key(view, key);
}

static void say_status(RkHighLowView *self) {
  g_autofree char *status = rk_high_low_status(game_of(self));
  self->refused = FALSE;
  rk_game_view_say(RK_GAME_VIEW(self), "%s", status);
}

static void picked(RkPickingView *view, gconstpointer source) {
  rk_game_view_end_suspense(RK_GAME_VIEW(view));
  if (RK_HIGH_LOW_VIEW(view)->refused)
    say_status(RK_HIGH_LOW_VIEW(view));
}

static void build(RkGameView *view) {
  RK_GAME_VIEW_CLASS(rk_high_low_view_parent_class)->build(view);
  rk_game_view_add_button(view, C_("button", "Weigh"), RK_BUTTON_MAIN, weigh);
}

static void update(RkGameView *view, RkChange change) {
  RkHighLowView *self = RK_HIGH_LOW_VIEW(view);
  const double angle = rk_high_low_rest_angle(game_of(self));
  self->landing = self->reveal = (RkMotion){0};
  self->pointed = 0;
  if (change == RK_CHANGE_JUMPED)
    rk_swinging_steer(&self->swinging, rk_game_view_get_board(view), angle, 0);
  else if (change != RK_CHANGE_MOVED)
    rk_swinging_rest(&self->swinging, angle);
  if (change != RK_CHANGE_SHOWN)
    rk_picking_view_set_number(RK_PICKING_VIEW(view), 0);
}

static const RkCueSound sounds[] = {
    {&rk_cue_weighed, {RK_SOUND_WEIGHT, RK_LANDING_SECONDS}},
    {&rk_cue_tipped, .add_beats = rk_add_swing_beats},
    {&rk_cue_levelled, .add_beats = rk_add_levelling_beats},
    {0},
};

static double perform(RkGameView *view, const RkCue *cue) {
  RkHighLowView *self = RK_HIGH_LOW_VIEW(view);
  RkBoard *board = rk_game_view_get_board(view);
  if (cue->kind == &rk_cue_weighed) {
    rk_board_start(board, &self->landing, 0, RK_LANDING_SECONDS);
    if (rk_style_animates())
      rk_game_view_say(view, _("Weighing %d…"), cue->amount);
  } else if (cue->kind == &rk_cue_tipped || cue->kind == &rk_cue_levelled) {
    rk_swinging_steer(&self->swinging, board, rk_high_low_rest_angle(game_of(self)), LANDING_KNOCK);
    return SETTLING_SECONDS;
  } else if (cue->kind == &rk_cue_won || cue->kind == &rk_cue_lost) {
    rk_board_start(board, &self->reveal, 0, RK_REVEAL_SECONDS);
  }
  return 0;
}

static void present(RkGameView *view, const RkCues *cues) {
  const RkWeighings *seen = &game_of(view)->seen;
  g_autofree char *reading = rk_high_low_reading(seen);
  say_status(RK_HIGH_LOW_VIEW(view));
  if (seen->count > 0)
    rk_game_view_say_unseen(view, reading);
}

static void hint(RkGameView *view) {
  rk_game_view_end_suspense(view);
  if (!rk_picking_view_is_open(RK_PICKING_VIEW(view)))
    return;
  const RkHighLowAdvice advice = rk_high_low_advise(&game_of(view)->seen);
  g_autofree char *text = rk_high_low_hint(&game_of(view)->seen, &advice);
  rk_picking_view_set_number(RK_PICKING_VIEW(view), advice.guess);
  RK_HIGH_LOW_VIEW(view)->refused = FALSE;
  rk_game_view_say(view, "%s", text);
}

static void coach(RkGameView *view, RkPanel *panel) {
  rk_high_low_fill_coach(panel, &told_game_of(view)->seen);
}

static void coach_pointed(RkGameView *view, int guess) {
  RK_HIGH_LOW_VIEW(view)->pointed = guess;
  rk_board_redraw(rk_game_view_get_board(view));
}

static void coach_chosen(RkGameView *view, int guess) {
  if (rk_game_view_end_suspense(view))
    return;
  rk_picking_view_set_number(RK_PICKING_VIEW(view), guess);
  weigh(view);
}

static void rk_high_low_view_class_init(RkHighLowViewClass *klass) {
  static RkBoardHandlers handlers;
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  handlers = *view_class->board;
  handlers.compose = compose;
  handlers.describe = describe;
  handlers.activate = activate;
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->perform = perform;
  view_class->sounds = sounds;
  view_class->present = present;
  view_class->confetti_delay = CONFETTI_DELAY;
  view_class->key = on_key;
  view_class->hint = hint;
  view_class->coach = coach;
  view_class->coach_pointed = coach_pointed;
  view_class->coach_chosen = coach_chosen;
  RK_PICKING_VIEW_CLASS(klass)->picked = picked;
  RK_PICKING_VIEW_CLASS(klass)->entered = weigh;
}

static void rk_high_low_view_init(RkHighLowView *self) {
}
