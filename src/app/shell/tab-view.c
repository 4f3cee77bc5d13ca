#include "app/shell/tab-view.h"

#include <glib/gi18n.h>

#include "app/common/system/compat.h"
#include "app/common/widgets/mode-bar.h"
#include "app/common/widgets/widgets.h"
#include "app/games/modes.h"

struct _RkTabView {
  AdwBin parent_instance;
  RkTab tab;
  GtkWidget *column; /* NULL until the tab is first shown */
  GtkWidget *mode_bar;
  GtkWidget *mode_label;
  GtkWidget *rules_button;
  GtkWidget *rules_label;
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

static GtkWidget *new_icon(const char *name) {
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *new_labelled_icon(GtkWidget **label, const char *icon) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  *label = gtk_label_new(NULL);
  gtk_box_append(GTK_BOX(box), *label);
  gtk_box_append(GTK_BOX(box), new_icon(icon));
  return box;
}

static void fill_mode_menu(GtkMenuButton *button, gpointer data) {
  if (gtk_menu_button_get_menu_model(button) != NULL)
    return;
  g_autoptr(GMenu) menu = g_menu_new();
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    g_autofree char *action = g_strconcat("win.mode::", (*mode)->id, NULL);
    if ((*mode)->tab == RK_TAB_VIEW(data)->tab)
      g_menu_append(menu, _((*mode)->title), action);
  }
  rk_compat_set_menu(button, G_MENU_MODEL(menu));
}

static GtkWidget *new_mode_switch(RkTabView *self) {
  GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(buttons, "mode-switch");
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    if ((*mode)->tab != self->tab)
      continue;
    GtkWidget *button = gtk_toggle_button_new_with_label(_((*mode)->title));
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", (*mode)->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.mode");
    gtk_box_append(GTK_BOX(buttons), button);
  }

  GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "halign", GTK_ALIGN_START, "child",
                                 new_labelled_icon(&self->mode_label, "pan-down-symbolic"), NULL);
  gtk_label_set_ellipsize(GTK_LABEL(self->mode_label), PANGO_ELLIPSIZE_END);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), fill_mode_menu, self, NULL);
  gtk_widget_set_tooltip_text(menu, _("Choose a Game"));
  rk_widget_set_name(menu, _("Choose a Game"));
  return rk_first_fit_new(buttons, menu);
}

static void build(RkTabView *self) {
  self->rules_button =
      g_object_new(GTK_TYPE_BUTTON, "action-name", "win.preferences", "has-frame", FALSE,
                   "tooltip-text", _("Change the Rules"), "child",
                   rk_first_fit_new(new_labelled_icon(&self->rules_label, "rk-rules-symbolic"),
                                    new_icon("rk-rules-symbolic")),
                   NULL);
  gtk_widget_set_focus_on_click(self->rules_button, FALSE);
  gtk_widget_add_css_class(self->rules_button, "rules");

  self->mode_bar = rk_mode_bar_new(RK_FIRST_FIT(new_mode_switch(self)), self->rules_button);
  self->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(self->column, "tab");
  gtk_box_append(GTK_BOX(self->column), self->mode_bar);
  adw_bin_set_child(ADW_BIN(self), self->column);
}

static RkGameView *find_view(RkTabView *self, const RkMode *mode) {
  for (GtkWidget *child = gtk_widget_get_next_sibling(self->mode_bar); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (rk_game_view_get_mode(RK_GAME_VIEW(child)) == mode)
      return RK_GAME_VIEW(child);
  RkGameView *view = rk_game_view_new(mode, rk_sessions_get(self->sessions, mode), self->sessions);
  gtk_box_append(GTK_BOX(self->column), GTK_WIDGET(view));
  return view;
}

static void put_view_away(RkTabView *self) {
  GtkWidget *view = GTK_WIDGET(g_steal_pointer(&self->view));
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
  gtk_label_set_text(GTK_LABEL(self->mode_label), _(mode->title));
  return self->view;
}

void rk_tab_view_leave(RkTabView *self) {
  put_view_away(self);
  gtk_widget_set_visible(self->column, FALSE);
}

void rk_tab_view_update_rules(RkTabView *self) {
  const RkMode *mode = rk_game_view_get_mode(self->view);
  const RkRecord *record = mode->game != NULL ? rk_game_view_get_record(self->view) : NULL;
  g_autofree char *rules = NULL;
  if (record != NULL && record->daily != 0)
    rules = g_strdup(_("Daily Game"));
  else if (record != NULL && mode->game->n_rules > 0)
    rules = rk_mode_describe_rules(mode, record->rules.values);

  gtk_widget_set_visible(self->rules_button, rules != NULL);
  if (rules == NULL)
    return;
  /* Translators: %s names a set of rules, like "Medium" */
  g_autofree char *name = g_strdup_printf(_("Rules: %s"), rules);
  gtk_label_set_text(GTK_LABEL(self->rules_label), rules);
  rk_widget_set_name(self->rules_button, name);
}

static void rk_tab_view_class_init(RkTabViewClass *klass) {
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void rk_tab_view_init(RkTabView *self) {
}
