#include <glib/gi18n.h>

#include "app/common/play/game-view.h"
#include "app/common/widgets/number-entry.h"
#include "app/games/balance/high-low-words.h"
#include "app/games/balance/modes.h"
#include "app/games/balance/swinging.h"
#include "model/typed/refusals.h"

#define LANDING_KNOCK (-22.0) /* degrees a second */
#define SUSPENSE_SECONDS 0.6
#define MOST_TYPED 3

G_DECLARE_FINAL_TYPE(RkHighLowView, rk_high_low_view, RK, HIGH_LOW_VIEW, RkGameView)

struct _RkHighLowView {
  RkGameView parent_instance;
  GtkEntry *entry;  /* holds the guess in the making */
  gboolean typing;  /* the next digit from the board adds to it, rather than replace it */
  gboolean refused; /* the status line is about what the entry holds */
  int pointed;      /* the guess that the coach points at, or 0 */
  int before_drag;
  RkSwinging swinging;
  RkMotion landing;
  RkMotion reveal;
};

G_DEFINE_FINAL_TYPE(RkHighLowView, rk_high_low_view, RK_TYPE_GAME_VIEW)

static const RkHighLow *game_of(gpointer self) {
  return rk_game_view_get_state(self);
}

static gboolean is_open(gpointer self) {
  return rk_game_view_is_live(self) &&
         rk_weighings_outcome(&game_of(self)->seen) == RK_OUTCOME_PLAYING;
}

/* 0 unless the entry holds a number that is on the line. */
static int pending_guess(RkHighLowView *self) {
  int64_t guess = 0;
  rk_typed_whole(rk_number_entry_text(self->entry), rk_habit(), &guess);
  return guess >= RK_LOWEST_WEIGHT && guess <= RK_HIGHEST_WEIGHT ? (int)guess : 0;
}

static void offer(RkHighLowView *self, int guess) {
  g_autofree char *text = guess != 0 ? g_strdup_printf("%d", guess) : g_strdup("");
  gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
  gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
}

static void step(gpointer owner, GtkEntry *entry, int steps) {
  const RkWeighing *last = rk_weighings_last(&game_of(owner)->seen);
  int from = pending_guess(owner);
  if (from == 0)
    from = last != NULL ? last->guess : 50;
  offer(owner, CLAMP(from + steps, RK_LOWEST_WEIGHT, RK_HIGHEST_WEIGHT));
}

static void weigh(RkGameView *view) {
  RkHighLowView *self = RK_HIGH_LOW_VIEW(view);
  int64_t guess = 0;
  RkRefusal refusal = rk_typed_whole(rk_number_entry_text(self->entry), rk_habit(), &guess);
  if (refusal == RK_OK) {
    const RkMove move = rk_high_low_move(guess);
    refusal = rk_game_view_play(view, &move);
  } else if (refusal == &rk_refused_no_number) {
    rk_game_view_refuse(view, "%s", _("Type a number first, or pick one on the number line."));
  } else {
    rk_game_view_refuse(view, "%s", _("A guess is a whole number from 10 to 99."));
  }
  self->typing = FALSE;
  self->refused = refusal != RK_OK;
  if (self->refused)
    gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
}

static void compose(gpointer owner, RkCanvas *canvas) {
  RkHighLowView *self = owner;
  RkBoard *board = rk_game_view_get_board(owner);
  RkHighLowScene scene = rk_high_low_captioned_scene(game_of(self));
  scene.pose = rk_swinging_pose(&self->swinging, board);
  scene.landing = rk_board_progress(board, &self->landing);
  scene.reveal = rk_board_progress(board, &self->reveal);
  const RkMove *reviewed = rk_game_view_get_reviewed_move(owner);
  if (reviewed != NULL)
    scene.line.cursor = (int)reviewed->values[0];
  else if (is_open(self))
    scene.line.cursor = self->pointed != 0 ? self->pointed : pending_guess(self);
  rk_compose_high_low(canvas, &scene);
}

static char *list_guesses(const RkWeighings *seen) {
  GString *list = g_string_new(NULL);
  for (int i = 0; i < seen->count; i++)
    g_string_append_printf(list, "%d: %s. ", seen->weighings[i].guess,
                           rk_high_low_verdict(seen->weighings[i].reading.tilt));
  return g_strchomp(g_string_free(list, FALSE));
}

static void describe(gpointer owner, int spot, RkSpotState *state) {
  const RkHighLow *game = game_of(owner);
  const RkWeighing *last = rk_weighings_last(&game->seen);
  switch ((RkHighLowSpot)spot) {
  case RK_HIGH_LOW_SPOT_DIAL:
    state->name = rk_high_low_reading(&game->seen);
    break;
  case RK_HIGH_LOW_SPOT_GUESS:
    state->name = last != NULL ? g_strdup_printf(_("Left pan: %d"), last->guess)
                               : g_strdup(_("Left pan: empty"));
    break;
  case RK_HIGH_LOW_SPOT_SECRET:
    state->name = rk_weighings_outcome(&game->seen) != RK_OUTCOME_PLAYING
                      ? g_strdup_printf(_("Right pan: %d"), game->secret)
                      : g_strdup(_("Right pan: the hidden weight"));
    break;
  case RK_HIGH_LOW_SPOT_LINE:
    state->name = rk_high_low_line(&game->seen, pending_guess(owner));
    state->description = list_guesses(&game->seen);
    break;
  }
}

static void activate(gpointer owner, int spot) {
  if (is_open(owner))
    weigh(owner);
}

static gboolean arrow(gpointer owner, int spot, GtkDirectionType direction) {
  const gboolean along = direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT;
  if (spot != RK_HIGH_LOW_SPOT_LINE || !along || !is_open(owner))
    return FALSE;
  step(owner, NULL, direction == GTK_DIR_LEFT ? -1 : 1);
  return TRUE;
}

static gboolean slides(gpointer owner, int spot) {
  return spot == RK_HIGH_LOW_SPOT_LINE;
}

static gboolean drag_begin(gpointer owner, int spot, double x, double y) {
  RK_HIGH_LOW_VIEW(owner)->before_drag = pending_guess(owner);
  return slides(owner, spot) && is_open(owner);
}

static void drag_move(gpointer owner, double x, double y) {
  const RkStage stage = rk_high_low_stage(rk_board_get_canvas(rk_game_view_get_board(owner)));
  offer(owner, rk_number_line_weight(&stage, x));
}

static void drag_end(gpointer owner, double x, double y, gboolean cancelled) {
  if (cancelled)
    offer(owner, RK_HIGH_LOW_VIEW(owner)->before_drag);
}

static gboolean on_key(RkGameView *view, const RkKey *key) {
  RkHighLowView *self = RK_HIGH_LOW_VIEW(view);
  GtkEditable *entry = GTK_EDITABLE(self->entry);
  const int length = gtk_entry_get_text_length(self->entry);
  if (!is_open(self))
    return FALSE;
  if (key->digit != RK_NO_DIGIT) {
    const gboolean adds = self->typing && length < MOST_TYPED;
    g_autofree char *text =
        g_strdup_printf("%s%d", adds ? gtk_editable_get_text(entry) : "", key->digit);
    gtk_editable_set_text(entry, text);
    self->typing = TRUE;
  } else if (key->keyval == GDK_KEY_BackSpace) {
    gtk_editable_delete_text(entry, MAX(length - 1, 0), length);
    self->typing = TRUE;
  } else if (key->keyval == GDK_KEY_Page_Up || key->keyval == GDK_KEY_Page_Down) {
    step(self, NULL, rk_steps_for_key(key->keyval));
  } else if (key->keyval == GDK_KEY_Return) {
    weigh(view);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void say_status(RkHighLowView *self) {
  g_autofree char *status = rk_high_low_status(game_of(self));
  self->refused = FALSE;
  rk_game_view_say(RK_GAME_VIEW(self), "%s", status);
}

static void on_entry_changed(RkHighLowView *self) {
  if (self->refused)
    say_status(self);
  self->typing = FALSE;
  rk_board_refresh(rk_game_view_get_board(RK_GAME_VIEW(self)));
}

static void build(RkGameView *view) {
  RkHighLowView *self = RK_HIGH_LOW_VIEW(view);
  self->entry = rk_number_entry_new(_("Your guess"), FALSE);
  gtk_entry_set_placeholder_text(self->entry, "?");
  g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_entry_changed), self);
  g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(weigh), self);
  rk_game_view_add_control(view, rk_stepper_new(self->entry, _("Lower"), _("Higher"), step, self));
  rk_game_view_add_button(view, C_("button", "Weigh"), RK_BUTTON_MAIN, weigh);
}

static void animate(RkHighLowView *self, RkChange change) {
  RkBoard *board = rk_game_view_get_board(RK_GAME_VIEW(self));
  const RkOutcome outcome = rk_weighings_outcome(&game_of(self)->seen);
  const double angle = rk_high_low_rest_angle(game_of(self));
  self->landing = self->reveal = (RkMotion){0};
  if (change == RK_CHANGE_JUMPED) {
    rk_swinging_steer(&self->swinging, board, angle, 0);
  } else if (change == RK_CHANGE_MOVED) {
    rk_swinging_steer(&self->swinging, board, angle, LANDING_KNOCK);
    rk_board_start(board, &self->landing, 0, RK_LANDING_SECONDS);
    if (outcome != RK_OUTCOME_PLAYING)
      rk_board_start(board, &self->reveal, SUSPENSE_SECONDS, RK_REVEAL_SECONDS);
    if (outcome == RK_OUTCOME_WON)
      rk_game_view_celebrate(RK_GAME_VIEW(self), SUSPENSE_SECONDS);
  } else {
    rk_swinging_rest(&self->swinging, angle);
  }
}

static void update(RkGameView *view, RkChange change, const void *before) {
  RkHighLowView *self = RK_HIGH_LOW_VIEW(view);
  const RkHighLow *game = game_of(self);
  animate(self, change);
  self->pointed = 0;
  if (change != RK_CHANGE_SHOWN)
    offer(self, 0);
  g_autofree char *reading = rk_high_low_reading(&game->seen);
  say_status(self);
  if (game->seen.count > 0)
    rk_game_view_say_unseen(view, reading);
}

static void hint(RkGameView *view) {
  const RkHighLowAdvice advice = rk_high_low_advise(&game_of(view)->seen);
  g_autofree char *text = rk_high_low_hint(&advice);
  offer(RK_HIGH_LOW_VIEW(view), advice.guess);
  rk_game_view_say(view, "%s", text);
}

static void coach(RkGameView *view, RkPanel *panel) {
  rk_high_low_fill_coach(panel, &game_of(view)->seen);
}

static void coach_pointed(RkGameView *view, int guess) {
  RK_HIGH_LOW_VIEW(view)->pointed = guess;
  rk_board_redraw(rk_game_view_get_board(view));
}

static void coach_chosen(RkGameView *view, int guess) {
  offer(RK_HIGH_LOW_VIEW(view), guess);
  activate(view, RK_HIGH_LOW_SPOT_LINE);
}

static void rk_high_low_view_class_init(RkHighLowViewClass *klass) {
  static const RkBoardHandlers handlers = {
      .compose = compose,
      .describe = describe,
      .activate = activate,
      .arrow = arrow,
      .slides = slides,
      .drag_begin = drag_begin,
      .drag_move = drag_move,
      .drag_end = drag_end,
  };
  RkGameViewClass *view_class = RK_GAME_VIEW_CLASS(klass);
  view_class->board = &handlers;
  view_class->build = build;
  view_class->update = update;
  view_class->key = on_key;
  view_class->hint = hint;
  view_class->coach = coach;
  view_class->coach_pointed = coach_pointed;
  view_class->coach_chosen = coach_chosen;
}

static void rk_high_low_view_init(RkHighLowView *self) {
}
