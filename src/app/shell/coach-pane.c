#include "app/shell/coach-pane.h"

#include <glib/gi18n.h>

#include "app/common/widgets/widgets.h"

struct _RkCoachPane {
  AdwBin parent_instance;
  RkGameView *view;
  RkPanel *panel;
  guint refill;
};

G_DEFINE_FINAL_TYPE(RkCoachPane, rk_coach_pane, ADW_TYPE_BIN)

static gboolean fill(gpointer data) {
  RkCoachPane *self = data;
  RkSession *session = rk_game_view_get_session(self->view);
  self->refill = 0;
  if (session != NULL)
    rk_session_mark_assisted(session);
  rk_panel_begin(self->panel);
  RK_GAME_VIEW_GET_CLASS(self->view)->coach(self->view, self->panel);
  rk_panel_end(self->panel);
  return G_SOURCE_REMOVE;
}

/* Once for any number of changes, and before the next frame. By then a change of game has closed
 * the pane, so the new game is not marked. */
static void fill_soon(RkCoachPane *self) {
  if (self->refill == 0)
    self->refill = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fill, self, NULL);
}

RkCoachPane *rk_coach_pane_new(RkGameView *view) {
  const RkGameViewClass *klass = RK_GAME_VIEW_GET_CLASS(view);
  g_return_val_if_fail(klass->coach != NULL, NULL);
  RkCoachPane *self = g_object_new(RK_TYPE_COACH_PANE, "vexpand", TRUE, NULL);
  self->view = g_object_ref(view);
  g_signal_connect_swapped(view, "refreshed", G_CALLBACK(fill_soon), self);
  if (klass->coach_pointed != NULL)
    g_signal_connect_swapped(self->panel, "pointed", G_CALLBACK(klass->coach_pointed), view);
  if (klass->coach_chosen != NULL)
    g_signal_connect_swapped(self->panel, "chosen", G_CALLBACK(klass->coach_chosen), view);
  fill_soon(self);
  return self;
}

RkPanel *rk_coach_pane_get_panel(RkCoachPane *self) {
  return self->panel;
}

static void rk_coach_pane_unroot(GtkWidget *widget) {
  RkCoachPane *self = RK_COACH_PANE(widget);
  const RkGameViewClass *klass = RK_GAME_VIEW_GET_CLASS(self->view);
  g_signal_handlers_disconnect_by_data(self->view, self);
  g_signal_handlers_disconnect_by_data(self->panel, self->view);
  g_clear_handle_id(&self->refill, g_source_remove);
  if (klass->coach_pointed != NULL && gtk_widget_get_mapped(GTK_WIDGET(self->view)))
    klass->coach_pointed(self->view, 0);
  g_clear_object(&self->view);
  GTK_WIDGET_CLASS(rk_coach_pane_parent_class)->unroot(widget);
}

static void rk_coach_pane_class_init(RkCoachPaneClass *klass) {
  GTK_WIDGET_CLASS(klass)->unroot = rk_coach_pane_unroot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_coach_pane_init(RkCoachPane *self) {
  self->panel = rk_panel_new();
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->panel));
  gtk_box_append(GTK_BOX(column),
                 rk_label_new(_("A game played with the coach counts as assisted."), "footnote"));
  adw_bin_set_child(ADW_BIN(self), rk_scroller_new(column));
}
