#include "app/shell/tab-view.h"

#include "app/common/widgets/widgets.h"
#include "app/shell/rules-popover.h"
#include "app/shell/tab-bar.h"

struct _RkTabView {
  AdwBin parent_instance;
  RkTab tab;
  GtkWidget *column; /* NULL until the tab is first shown */
  RkTabBar *bar;
  GtkPopover *rules; /* while it is open */
  RkSessions *sessions;
  RkGameView *view;
  gboolean is_scratch; /* `view` goes when it is left */
};

G_DEFINE_FINAL_TYPE(RkTabView, rk_tab_view, ADW_TYPE_BIN)

RkTabView *rk_tab_view_new(RkTab tab, RkSessions *sessions) {
  RkTabView *self = g_object_new(RK_TYPE_TAB_VIEW, NULL);
  self->tab = tab;
  self->sessions = sessions;
  return self;
}

static void build(RkTabView *self) {
  self->bar = rk_tab_bar_new(self->tab);
  self->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(self->column, "tab");
  gtk_box_append(GTK_BOX(self->column), GTK_WIDGET(self->bar));
  adw_bin_set_child(ADW_BIN(self), self->column);
}

static RkGameView *find_view(RkTabView *self, const RkMode *mode) {
  for (GtkWidget *child = gtk_widget_get_next_sibling(GTK_WIDGET(self->bar)); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (rk_game_view_get_mode(RK_GAME_VIEW(child)) == mode)
      return RK_GAME_VIEW(child);
  RkGameView *view = rk_game_view_new(mode, rk_sessions_get(self->sessions, mode), self->sessions);
  gtk_box_append(GTK_BOX(self->column), GTK_WIDGET(view));
  return view;
}

static void put_view_away(RkTabView *self) {
  GtkWidget *view = GTK_WIDGET(g_steal_pointer(&self->view));
  if (self->rules != NULL)
    gtk_popover_popdown(self->rules);
  if (view != NULL && self->is_scratch)
    gtk_box_remove(GTK_BOX(self->column), view);
  else if (view != NULL)
    gtk_widget_set_visible(view, FALSE);
}

RkGameView *rk_tab_view_show(RkTabView *self, const RkMode *mode, RkSession *scratch) {
  g_return_val_if_fail(mode->tab == self->tab, NULL);
  if (self->column == NULL)
    build(self);
  put_view_away(self);
  self->is_scratch = scratch != NULL;
  if (self->is_scratch) {
    self->view = rk_game_view_new(mode, scratch, self->sessions);
    gtk_box_append(GTK_BOX(self->column), GTK_WIDGET(self->view));
  } else {
    self->view = find_view(self, mode);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->view), TRUE);
  gtk_widget_set_visible(self->column, TRUE);
  return self->view;
}

void rk_tab_view_leave(RkTabView *self) {
  put_view_away(self);
  gtk_widget_set_visible(self->column, FALSE);
}

void rk_tab_view_update(RkTabView *self) {
  g_return_if_fail(self->view != NULL);
  rk_tab_bar_describe(self->bar, self->view);
}

static void on_rules_closed(RkTabView *self) {
  rk_popover_discard(g_steal_pointer(&self->rules));
}

GtkPopover *rk_tab_view_show_rules(RkTabView *self, double zoom) {
  g_return_val_if_fail(self->view != NULL, NULL);
  if (self->rules != NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return NULL;
  self->rules = rk_rules_popover_new(rk_game_view_get_session(self->view));
  g_signal_connect_swapped(self->rules, "closed", G_CALLBACK(on_rules_closed), self);
  GtkPopover *popover = self->rules;
  gtk_widget_set_parent(GTK_WIDGET(popover), GTK_WIDGET(self));
  rk_rules_popover_show(RK_RULES_POPOVER(popover), GTK_WIDGET(self->bar), zoom);
  return popover;
}

static void rk_tab_view_dispose(GObject *object) {
  RkTabView *self = RK_TAB_VIEW(object);
  if (self->rules != NULL)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->rules), self);
  adw_bin_set_child(ADW_BIN(self), NULL);
  rk_widget_unparent_children(GTK_WIDGET(self));
  G_OBJECT_CLASS(rk_tab_view_parent_class)->dispose(object);
}

static void rk_tab_view_class_init(RkTabViewClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = rk_tab_view_dispose;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_tab_view_init(RkTabView *self) {
}
