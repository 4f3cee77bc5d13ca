#include "app/common/play/review-controls.h"

#include <glib/gi18n.h>

#include "app/common/widgets/widgets.h"
#include "model/history/review.h"

#define GO_KEY "rk-review-go"

typedef enum {
  GO_FIRST,
  GO_BACK,
  GO_FORWARD,
  GO_LAST,
  N_GOES,
} Go;

static void go(RkSession *session, Go where) {
  const int now = rk_session_get_record(session)->n_played;
  const int targets[N_GOES] = {0, rk_review_stop_before(rk_session_get_game(session), now), now + 1,
                               G_MAXINT};
  rk_session_review(session, targets[where]);
}

gboolean rk_review_handle_key(RkSession *session, const RkKey *key) {
  static const guint keyvals[N_GOES] = {GDK_KEY_Home, GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_End};
  for (Go where = 0; where < N_GOES; where++) {
    if (key->keyval == keyvals[where]) {
      go(session, where);
      return TRUE;
    }
  }
  if (key->keyval == GDK_KEY_Escape)
    rk_session_end_review(session);
  return key->keyval == GDK_KEY_Escape;
}

static void on_go_clicked(GObject *button, RkSession *session) {
  if (rk_session_is_reviewing(session))
    go(session, GPOINTER_TO_INT(g_object_get_data(button, GO_KEY)));
}

static GtkWidget *new_steppers(RkSession *session) {
  static const struct {
    const char *icon;
    const char *name;
  } goes[N_GOES] = {
      [GO_FIRST] = {"rk-first-symbolic", N_("First Move")},
      [GO_BACK] = {"rk-back-symbolic", N_("Previous Move")},
      [GO_FORWARD] = {"rk-forward-symbolic", N_("Next Move")},
      [GO_LAST] = {"rk-last-symbolic", N_("End of the Game")},
  };
  GtkWidget *steppers = rk_steppers_new();
  for (Go where = 0; where < N_GOES; where++) {
    GtkWidget *button = rk_steppers_add(steppers, goes[where].icon, _(goes[where].name));
    g_object_set_data(G_OBJECT(button), GO_KEY, GINT_TO_POINTER(where));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_go_clicked), session, 0);
  }
  return steppers;
}

/* Each is shown while its action is enabled. */
static void add_trial_controls(RkStatusBar *bar) {
  static const struct {
    const char *label;
    const char *action;
    gboolean is_main;
  } controls[] = {
      {N_("Try Again"), "win.try-again"},
      {N_("Back to the Review"), "win.back-to-review", TRUE},
      {N_("Next Position"), "win.next-position", TRUE},
      {N_("Another Round"), "win.another-round"},
      /* Translators: a button that ends a round of practice */
      {N_("Done"), "win.finish-round", TRUE},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(controls); i++) {
    GtkWidget *button = rk_pill_button_new(_(controls[i].label), controls[i].is_main);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), controls[i].action);
    g_object_bind_property(button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
    rk_status_bar_add(bar, RK_CONTROLS_REVIEW, button);
  }
}

void rk_review_add_controls(RkStatusBar *bar, RkSession *session) {
  if (rk_session_get_game(session)->is_trial) {
    add_trial_controls(bar);
    return;
  }
  GtkWidget *play_on = g_object_new(GTK_TYPE_BUTTON, "label", _("Play from Here"), "action-name",
                                    "win.play-from-here", NULL);
  gtk_widget_add_css_class(play_on, "pill");
  rk_status_bar_add(bar, RK_CONTROLS_REVIEW, new_steppers(session));
  rk_status_bar_add(bar, RK_CONTROLS_REVIEW, play_on);
}
