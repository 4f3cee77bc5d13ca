#include "app/common/play/game-view.h"

#include <glib/gi18n.h>

#include "app/common/play/name-editor.h"
#include "app/common/play/result-controls.h"
#include "app/common/play/review-controls.h"
#include "app/common/system/countdown.h"
#include "app/common/system/pause.h"
#include "app/common/system/style.h"
#include "app/common/widgets/status-bar.h"
#include "app/common/widgets/widgets.h"

#define LEAST_BOARD_HEIGHT 160
#define TICK_SECONDS 1.0

typedef struct {
  const RkMode *mode;
  RkSession *session;
  RkSessions *others;
  GtkWidget *content;
  RkBoard *board;
  RkStatusBar *bar;
  GtkWidget *hint_button;
  RkResultControls result;
  GCancellable *cancellable;
  RkViewCallback step;
  RkCountdown *wait; /* for `step`; or NULL */
  RkCountdown *tick; /* while a clock runs for that wait; or NULL */
  RkSoundtrack *soundtrack;
  gboolean seen; /* `update` has been told of the current game */
  RkCues cues;   /* of the last move */
  int n_performed;
  void *before; /* the state before that move, until its last cue is performed */
} RkGameViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(RkGameView, rk_game_view, GTK_TYPE_WIDGET)

static guint refreshed_signal;

static RkGameViewPrivate *own(RkGameView *self) {
  return rk_game_view_get_instance_private(self);
}

const RkMode *rk_game_view_get_mode(RkGameView *self) {
  return own(self)->mode;
}

RkSession *rk_game_view_get_session(RkGameView *self) {
  return own(self)->session;
}

RkBoard *rk_game_view_get_board(RkGameView *self) {
  return own(self)->board;
}

GtkBox *rk_game_view_get_content(RkGameView *self) {
  return GTK_BOX(own(self)->content);
}

const RkRecord *rk_game_view_get_record(RkGameView *self) {
  return rk_session_get_record(own(self)->session);
}

const void *rk_game_view_get_state(RkGameView *self) {
  return rk_game_view_get_record(self)->state;
}

const RkRecord *rk_game_view_get_other_game(RkGameView *self, const RkMode *mode) {
  g_return_val_if_fail(mode->game != NULL, NULL);
  RkSessions *others = own(self)->others;
  return others != NULL ? rk_session_get_game(rk_sessions_get(others, mode)) : NULL;
}

const void *rk_game_view_get_state_in_suspense(RkGameView *self) {
  return own(self)->wait != NULL ? own(self)->before : NULL;
}

gboolean rk_game_view_is_setting_up(RkGameView *self) {
  return own(self)->session != NULL && rk_game_view_get_record(self)->is_draft;
}

gboolean rk_game_view_is_live(RkGameView *self) {
  return own(self)->session == NULL || !rk_session_is_reviewing(own(self)->session);
}

const RkMove *rk_game_view_get_reviewed_move(RkGameView *self) {
  if (rk_game_view_is_live(self))
    return NULL;
  const RkRecord *game = rk_session_get_game(own(self)->session);
  const int n_played = rk_game_view_get_record(self)->n_played;
  return n_played < game->n_played ? &game->moves[n_played] : NULL;
}

GCancellable *rk_game_view_get_cancellable(RkGameView *self) {
  if (own(self)->cancellable == NULL)
    own(self)->cancellable = g_cancellable_new();
  return own(self)->cancellable;
}

GCancellable *rk_game_view_new_cancellable(RkGameView *self) {
  GCancellable *cancellable = g_cancellable_new();
  g_signal_connect_object(rk_game_view_get_cancellable(self), "cancelled",
                          G_CALLBACK(g_cancellable_cancel), cancellable, G_CONNECT_SWAPPED);
  return cancellable;
}

static void set_status(RkGameView *self, gboolean is_refusal, const char *format, va_list args)
    G_GNUC_PRINTF(3, 0);

static void set_status(RkGameView *self, gboolean is_refusal, const char *format, va_list args) {
  g_autofree char *text = g_strdup_vprintf(format, args);
  if (rk_game_view_is_live(self))
    rk_status_bar_set_text(own(self)->bar, text, is_refusal);
}

void rk_game_view_say(RkGameView *self, const char *format, ...) {
  va_list args;
  va_start(args, format);
  set_status(self, FALSE, format, args);
  va_end(args);
}

void rk_game_view_refuse(RkGameView *self, const char *format, ...) {
  va_list args;
  va_start(args, format);
  set_status(self, TRUE, format, args);
  va_end(args);
}

void rk_game_view_say_unseen(RkGameView *self, const char *text) {
  if (rk_game_view_is_live(self))
    rk_status_bar_add_unseen(own(self)->bar, text);
}

void rk_game_view_narrate(RkGameView *self, const char *text) {
  rk_status_bar_set_text(own(self)->bar, text, FALSE);
}

static RkRefusal word_refusal(RkGameView *self, RkRefusal refusal) {
  if (refusal != RK_OK)
    rk_game_view_refuse(self, "%s", _(refusal->text));
  return refusal;
}

RkRefusal rk_game_view_play(RkGameView *self, const RkMove *move) {
  return word_refusal(self, rk_session_play(own(self)->session, move));
}

RkRefusal rk_game_view_edit(RkGameView *self, const RkMove *move, gconstpointer source) {
  return word_refusal(self, rk_session_edit(own(self)->session, move, source));
}

void rk_game_view_refresh(RkGameView *self) {
  RkGameViewPrivate *view = own(self);
  if (view->board != NULL)
    rk_board_refresh(view->board);
  g_signal_emit(self, refreshed_signal, 0);
}

/* Neither under review nor in Set Up, nor out of sight. */
static gboolean is_in_play(RkGameView *self) {
  return rk_game_view_is_live(self) && !rk_game_view_is_setting_up(self) &&
         gtk_widget_get_mapped(GTK_WIDGET(self));
}

static void sound_beats(RkGameView *self, const RkBeats *beats) {
  if (is_in_play(self))
    rk_soundtrack_add(own(self)->soundtrack, beats);
}

void rk_game_view_sound(RkGameView *self, RkBeat beat) {
  g_return_if_fail(RK_IS_GAME_VIEW(self));
  RkBeats beats = {0};
  rk_beats_add(&beats, beat);
  sound_beats(self, &beats);
}

gboolean rk_game_view_has_sound_to_come(RkGameView *self) {
  g_return_val_if_fail(RK_IS_GAME_VIEW(self), FALSE);
  return rk_soundtrack_is_waiting(own(self)->soundtrack);
}

static void stop_waiting(RkGameView *self) {
  g_clear_object(&own(self)->wait);
  g_clear_object(&own(self)->tick);
}

static void take_step(gpointer self) {
  stop_waiting(self);
  own(self)->step(self);
}

void rk_game_view_schedule(RkGameView *self, double seconds, RkViewCallback step) {
  RkGameViewPrivate *view = own(self);
  stop_waiting(self);
  view->step = step;
  if (is_in_play(self))
    view->wait = rk_countdown_new(seconds, take_step, self);
}

static void tick(gpointer self) {
  rk_game_view_sound(self, (RkBeat){RK_SOUND_TICK, .softer = 4});
  g_object_unref(own(self)->tick);
  own(self)->tick = rk_countdown_new(TICK_SECONDS, tick, self);
}

void rk_game_view_run_clock(RkGameView *self, double seconds, RkViewCallback step) {
  g_return_if_fail(RK_IS_GAME_VIEW(self) && step != NULL);
  rk_game_view_schedule(self, seconds, step);
  if (own(self)->wait != NULL)
    own(self)->tick = rk_countdown_new(TICK_SECONDS, tick, self);
}

gboolean rk_game_view_skip(RkGameView *self) {
  if (own(self)->wait == NULL)
    return FALSE;
  if (rk_game_view_get_state_in_suspense(self) != NULL)
    rk_soundtrack_hurry(own(self)->soundtrack);
  take_step(self);
  return TRUE;
}

double rk_game_view_get_wait_left(RkGameView *self) {
  if (own(self)->wait == NULL || !rk_style_animates())
    return 0;
  if (!rk_is_paused())
    rk_board_redraw(own(self)->board);
  return rk_countdown_get_left(own(self)->wait);
}

static void stop_everything(RkGameView *self) {
  RkGameViewPrivate *view = own(self);
  stop_waiting(self);
  rk_soundtrack_clear(view->soundtrack);
  g_clear_pointer(&view->before, g_free);
  g_cancellable_cancel(view->cancellable);
  g_clear_object(&view->cancellable);
  if (view->board != NULL)
    rk_board_cancel_drag(view->board);
}

static gboolean is_over(RkGameView *self) {
  return own(self)->session != NULL && rk_record_is_over(rk_session_get_game(own(self)->session));
}

void rk_game_view_focus(RkGameView *self) {
  RkGameViewPrivate *view = own(self);
  if (view->board == NULL || !gtk_widget_get_mapped(GTK_WIDGET(view->board)) ||
      gtk_widget_get_first_child(view->content) != GTK_WIDGET(view->board))
    gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus(GTK_WIDGET(view->board));
}

/* A control that goes away hands the focus on, so that the keyboard is never left nowhere. */
static void rescue_focus(RkGameView *self, GtkWidget *focus) {
  GtkWidget *now = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (now != NULL && now != focus)
    return;
  if (now != NULL && gtk_widget_is_sensitive(now) && gtk_widget_is_visible(now))
    return;
  if (is_over(self) && rk_game_view_is_live(self))
    gtk_widget_grab_focus(own(self)->result.again);
  else
    rk_game_view_focus(self);
}

static void show_controls(RkGameView *self, gboolean in_suspense) {
  RkGameViewPrivate *view = own(self);
  RkControls controls = is_over(self) && !in_suspense ? RK_CONTROLS_OVER : RK_CONTROLS_PLAYING;
  if (!rk_game_view_is_live(self))
    controls = RK_CONTROLS_REVIEW;
  if (controls == RK_CONTROLS_REVIEW && !rk_status_bar_has(view->bar, controls))
    rk_review_add_controls(view->bar, view->session);
  if (is_over(self))
    rk_result_show(&view->result, rk_session_get_game(view->session));
  rk_status_bar_show(view->bar, controls);
}

/* All that a cue sets off begins here. Returns the suspense that follows it. */
static double perform(RkGameView *self, const RkCue *cue) {
  const RkGameViewClass *klass = RK_GAME_VIEW_GET_CLASS(self);
  const double suspense = klass->perform != NULL ? klass->perform(self, cue) : 0;
  if (!rk_game_view_is_live(self))
    return 0;
  const RkBeats beats =
      rk_cue_beats(klass->sounds, &(RkPerformance){cue, self, suspense}, klass->confetti_delay);
  sound_beats(self, &beats);
  if (cue->kind->is_triumph && own(self)->board != NULL)
    rk_board_celebrate(own(self)->board, klass->confetti_delay);
  return rk_style_animates() ? suspense : 0;
}

/* Goes on through the cues until one asks for suspense, or else presents the state. */
static void follow_cues(RkGameView *self) {
  RkGameViewPrivate *view = own(self);
  const RkGameViewClass *klass = RK_GAME_VIEW_GET_CLASS(self);
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  const gboolean held_focus = rk_widget_holds_focus(GTK_WIDGET(self));
  double suspense = 0;
  while (view->n_performed < view->cues.count && !(suspense > 0))
    suspense = perform(self, &view->cues.items[view->n_performed++]);

  show_controls(self, suspense > 0);
  if (suspense > 0) {
    rk_game_view_schedule(self, suspense, follow_cues);
  } else {
    g_clear_pointer(&view->before, g_free);
    if (klass->present != NULL)
      klass->present(self, &view->cues);
  }
  rk_game_view_refresh(self);
  if (held_focus)
    rescue_focus(self, focus);
}

gboolean rk_game_view_end_suspense(RkGameView *self) {
  const gboolean in_suspense = rk_game_view_get_state_in_suspense(self) != NULL;
  while (rk_game_view_get_state_in_suspense(self) != NULL)
    rk_game_view_skip(self);
  return in_suspense;
}

static void on_changed(RkGameView *self, RkChange change, const void *before) {
  RkGameViewPrivate *view = own(self);
  const RkGameViewClass *klass = RK_GAME_VIEW_GET_CLASS(self);
  view->seen = gtk_widget_get_mapped(GTK_WIDGET(self));
  if (!view->seen)
    return;
  stop_everything(self);
  if (view->board != NULL && change != RK_CHANGE_MOVED)
    rk_board_stop_celebrating(view->board);
  if (change != RK_CHANGE_MOVED)
    rk_soundtrack_silence(view->soundtrack);

  view->cues.count = view->n_performed = 0;
  if (change == RK_CHANGE_MOVED && !rk_game_view_is_setting_up(self)) {
    const RkRecord *record = rk_game_view_get_record(self);
    view->cues = rk_game_cues(record->game, before, rk_record_last_move(record), record->state);
    view->before = g_memdup2(before, record->game->state_size);
  }
  if (klass->update != NULL)
    klass->update(self, change);
  follow_cues(self);
}

static void rk_game_view_map(GtkWidget *widget) {
  RkGameView *self = RK_GAME_VIEW(widget);
  GTK_WIDGET_CLASS(rk_game_view_parent_class)->map(widget);
  on_changed(self, own(self)->seen ? RK_CHANGE_SHOWN : RK_CHANGE_LOADED, NULL);
}

static void rk_game_view_unmap(GtkWidget *widget) {
  stop_everything(RK_GAME_VIEW(widget));
  rk_soundtrack_silence(own(RK_GAME_VIEW(widget))->soundtrack);
  GTK_WIDGET_CLASS(rk_game_view_parent_class)->unmap(widget);
}

void rk_game_view_hint(RkGameView *self) {
  RkGameViewPrivate *view = own(self);
  if (view->hint_button == NULL || !gtk_widget_is_sensitive(view->hint_button) ||
      !gtk_widget_is_visible(view->hint_button))
    return;
  rk_session_mark_assisted(view->session);
  RK_GAME_VIEW_GET_CLASS(self)->hint(self);
}

void rk_game_view_set_can_hint(RkGameView *self, gboolean can_hint) {
  gtk_widget_set_sensitive(own(self)->hint_button, can_hint);
}

void rk_game_view_set_again_label(RkGameView *self, const char *label) {
  rk_result_set_again_label(&own(self)->result, label);
}

gboolean rk_game_view_handle_key(RkGameView *self, const RkKey *key) {
  RkGameViewPrivate *view = own(self);
  const RkGameViewClass *klass = RK_GAME_VIEW_GET_CLASS(self);
  if (key->keyval == GDK_KEY_Escape && view->board != NULL && rk_board_cancel_drag(view->board))
    return TRUE;
  return klass->key != NULL && klass->key(self, key);
}

void rk_game_view_edit_name(RkGameView *self, int player, int spot) {
  RkGameViewPrivate *view = own(self);
  const RkCanvas *canvas = rk_board_get_canvas(view->board);
  const RkSpot *found = canvas != NULL ? rk_canvas_find_spot(canvas, spot) : NULL;
  graphene_rect_t board;
  if (found == NULL || !rk_game_view_is_live(self) ||
      !gtk_widget_compute_bounds(GTK_WIDGET(view->board), GTK_WIDGET(self), &board))
    return;
  const RkRect place = found->bounds;
  const GdkRectangle area = {(int)board.origin.x + (int)place.x, (int)board.origin.y + (int)place.y,
                             (int)place.width, (int)place.height};
  rk_name_editor_show(GTK_WIDGET(self), &area, view->session, player);
}

static void compose_record(gpointer self, RkCanvas *canvas) {
  own(self)->mode->compose(rk_game_view_get_record(self), canvas);
}

void rk_game_view_compose_picture(RkGameView *self, RkCanvas *canvas) {
  const RkGameViewClass *klass = RK_GAME_VIEW_GET_CLASS(self);
  if (klass->compose_picture != NULL)
    klass->compose_picture(self, canvas);
  else
    compose_record(self, canvas);
}

void rk_game_view_add_control(RkGameView *self, GtkWidget *control) {
  rk_status_bar_add(own(self)->bar, RK_CONTROLS_PLAYING, control);
}

void rk_game_view_add_result_control(RkGameView *self, GtkWidget *control) {
  GtkWidget *review = own(self)->result.review;
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  gtk_widget_insert_before(control, gtk_widget_get_parent(review), review);
}

GtkWidget *rk_game_view_add_button(RkGameView *self, const char *label, RkButtonStyle style,
                                   RkViewCallback clicked) {
  GtkWidget *button = rk_pill_button_new(label, style == RK_BUTTON_MAIN);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  rk_game_view_add_control(self, button);
  return button;
}

static void play_again(RkGameView *self) {
  word_refusal(self, rk_session_play_again(own(self)->session));
}

static void add_set_up_controls(RkGameView *self) {
  GtkWidget *cancel = rk_pill_button_new(_("Cancel"), FALSE);
  GtkWidget *play = rk_pill_button_new(_("Play"), TRUE);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(cancel), "win.cancel-set-up");
  gtk_actionable_set_action_name(GTK_ACTIONABLE(play), "win.finish-set-up");
  GtkWidget *pair = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8); /* so that they wrap together */
  gtk_box_append(GTK_BOX(pair), cancel);
  gtk_box_append(GTK_BOX(pair), play);
  rk_game_view_add_control(self, pair);
}

RkGameView *rk_game_view_new(const RkMode *mode, RkSession *session, RkSessions *others) {
  g_return_val_if_fail(mode != NULL, NULL);
  g_return_val_if_fail(session != NULL ? rk_session_get_mode(session) == mode : mode->game == NULL,
                       NULL);
  static const RkBoardHandlers plain_board = {compose_record};
  const gboolean sets_up = session != NULL && rk_session_get_game(session)->is_draft;
  GType (*const get_type)(void) = sets_up ? mode->set_up_type : mode->view_type;
  RkGameView *self = g_object_new(get_type != NULL ? get_type() : RK_TYPE_GAME_VIEW, NULL);
  RkGameViewPrivate *view = own(self);
  const RkGameViewClass *klass = RK_GAME_VIEW_GET_CLASS(self);
  const RkBoardHandlers *board = get_type != NULL ? klass->board : &plain_board;
  view->mode = mode;
  view->others = others;
  gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                                 GTK_ORIENTATION_VERTICAL);
  if (session != NULL) {
    view->session = g_object_ref(session);
    g_signal_connect_object(view->session, "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
  }
  if (board != NULL) {
    view->board = rk_board_new(board, self);
    g_object_set(view->board, "vexpand", TRUE, "hexpand", TRUE, "height-request",
                 LEAST_BOARD_HEIGHT, NULL);
    rk_pause_watch(view->board, G_CALLBACK(rk_board_redraw));
    rk_widget_set_name(GTK_WIDGET(view->board), _("Board"));
    gtk_box_append(GTK_BOX(view->content), GTK_WIDGET(view->board));
  }
  if (klass->hint != NULL && !sets_up)
    view->hint_button =
        rk_game_view_add_button(self, _("Hint"), RK_BUTTON_PLAIN, rk_game_view_hint);
  view->result = rk_result_add_controls(view->bar);
  g_signal_connect_swapped(view->result.again, "clicked", G_CALLBACK(play_again), self);
  if (klass->build != NULL)
    klass->build(self);
  if (sets_up)
    add_set_up_controls(self);
  return self;
}

static void rk_game_view_dispose(GObject *object) {
  RkGameView *self = RK_GAME_VIEW(object);
  RkGameViewPrivate *view = own(self);
  stop_everything(self);
  view->board = NULL;
  rk_widget_unparent_children(GTK_WIDGET(self));
  g_clear_object(&view->session);
  G_OBJECT_CLASS(rk_game_view_parent_class)->dispose(object);
}

static void rk_game_view_finalize(GObject *object) {
  g_object_unref(own(RK_GAME_VIEW(object))->soundtrack);
  G_OBJECT_CLASS(rk_game_view_parent_class)->finalize(object);
}

static void rk_game_view_class_init(RkGameViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = rk_game_view_dispose;
  G_OBJECT_CLASS(klass)->finalize = rk_game_view_finalize;
  widget_class->map = rk_game_view_map;
  widget_class->unmap = rk_game_view_unmap;
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name(widget_class, "gameview");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  refreshed_signal = g_signal_new("refreshed", RK_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void rk_game_view_init(RkGameView *self) {
  RkGameViewPrivate *view = own(self);
  view->content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  view->bar = rk_status_bar_new();
  view->soundtrack = rk_soundtrack_new();
  gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
  gtk_widget_set_vexpand(view->content, TRUE);
  gtk_widget_set_parent(view->content, GTK_WIDGET(self));
  gtk_widget_set_parent(GTK_WIDGET(view->bar), GTK_WIDGET(self));
}
