#include "app/side-pane.h"

#include <glib/gi18n.h>

#include "app/history/review-pane.h"
#include "app/widgets.h"

struct _RkSidePane {
  AdwBin parent_instance;
  RkGameView *coached;
  gboolean reviewing;
  RkPanel *panel; /* NULL unless the coach is on show */
};

G_DEFINE_FINAL_TYPE(RkSidePane, rk_side_pane, ADW_TYPE_BIN)

RkSidePane *rk_side_pane_new(void) {
  return g_object_new(RK_TYPE_SIDE_PANE, "visible", FALSE, NULL);
}

static void set_content(RkSidePane *self, const char *title, const char *close_name,
                        const char *close_action, GtkWidget *body) {
  GtkWidget *label = rk_label_new(title, "title-4");
  GtkWidget *close = rk_icon_button_new("window-close-symbolic", close_name);
  gtk_widget_set_hexpand(label, TRUE);
  g_object_set(close, "action-name", close_action, "has-frame", FALSE, NULL);
  gtk_widget_add_css_class(close, "circular");

  GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_add_css_class(header, "side-header");
  gtk_box_append(GTK_BOX(header), label);
  gtk_box_append(GTK_BOX(header), close);

  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(column), header);
  gtk_box_append(GTK_BOX(column), body);
  adw_bin_set_child(ADW_BIN(self), column);
}

static void show_coach(RkSidePane *self) {
  self->panel = rk_panel_new();
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->panel));
  gtk_box_append(GTK_BOX(column),
                 rk_label_new(_("A game played with the coach counts as assisted."), "footnote"));
  set_content(self, _("Coach"), _("Close the Coach"), "win.close-coach", rk_scroller_new(column));
}

static void set_coached(RkSidePane *self, RkGameView *view) {
  if (self->coached != NULL && self->coached != view)
    rk_game_view_set_coach(self->coached, NULL);
  g_set_weak_pointer(&self->coached, view);
  if (view != NULL && self->panel == NULL)
    show_coach(self);
  if (view != NULL)
    rk_game_view_set_coach(view, self->panel);
  else
    self->panel = NULL;
}

void rk_side_pane_follow(RkSidePane *self, RkGameView *view, gboolean coach_wanted) {
  const gboolean reviewing = !rk_game_view_is_live(view);
  const gboolean coaching =
      coach_wanted && !reviewing && RK_GAME_VIEW_GET_CLASS(view)->coach != NULL;
  const gboolean held_focus = rk_widget_holds_focus(GTK_WIDGET(self));
  set_coached(self, coaching ? view : NULL);
  if (reviewing && !self->reviewing)
    set_content(self, _("Review"), _("Close the Review"), "win.close-review",
                rk_review_pane_new(view));
  else if (!reviewing && !coaching)
    adw_bin_set_child(ADW_BIN(self), NULL);
  self->reviewing = reviewing;
  gtk_widget_set_visible(GTK_WIDGET(self), reviewing || coaching);
  if (held_focus && !rk_widget_holds_focus(GTK_WIDGET(self)))
    rk_game_view_focus(view);
}

static void rk_side_pane_dispose(GObject *object) {
  set_coached(RK_SIDE_PANE(object), NULL);
  G_OBJECT_CLASS(rk_side_pane_parent_class)->dispose(object);
}

static void rk_side_pane_class_init(RkSidePaneClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_side_pane_dispose;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "sidepane");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_side_pane_init(RkSidePane *self) {
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
  gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
}
