#include "app/shell/tab-bar.h"

#include <glib/gi18n.h>

#include "app/common/system/compat.h"
#include "app/common/widgets/first-fit.h"
#include "app/common/widgets/widgets.h"
#include "app/games/modes.h"
#include "app/shell/rules-popover.h"

struct _RkTabBar {
  GtkWidget parent_instance;
  RkTab tab;
  GtkWidget *modes; /* holds the next three */
  GtkBox *games;
  GtkBox *tool;
  GtkWidget *menu;
  GtkLabel *menu_label;
  GtkWidget *rules;
  GtkLabel *rules_label;
};

G_DEFINE_FINAL_TYPE(RkTabBar, rk_tab_bar, GTK_TYPE_WIDGET)

static void fill_menu(GtkMenuButton *button, gpointer self) {
  if (gtk_menu_button_get_menu_model(button) != NULL)
    return;
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) tool = g_menu_new();
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    g_autofree char *action = g_strconcat("win.mode::", (*mode)->id, NULL);
    if ((*mode)->tab == RK_TAB_BAR(self)->tab)
      g_menu_append((*mode)->is_tool ? tool : menu, _((*mode)->title), action);
  }
  g_menu_append_section(menu, NULL, G_MENU_MODEL(tool));
  rk_compat_set_menu(button, G_MENU_MODEL(menu));
}

static void add_mode(RkTabBar *self, const RkMode *mode) {
  GtkWidget *button = gtk_toggle_button_new_with_label(_(mode->title));
  gtk_widget_set_focus_on_click(button, FALSE);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", mode->id);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.mode");
  gtk_box_append(mode->is_tool ? self->tool : self->games, button);
}

RkTabBar *rk_tab_bar_new(RkTab tab) {
  g_return_val_if_fail(tab < RK_N_TABS, NULL);
  RkTabBar *self = g_object_new(RK_TYPE_TAB_BAR, NULL);
  self->tab = tab;
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++)
    if ((*mode)->tab == tab)
      add_mode(self, *mode);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->menu), fill_menu, self, NULL);
  return self;
}

static char *describe_rules(const RkMode *mode, const RkRecord *record) {
  if (record->daily != 0)
    return g_strdup(_("Daily Game"));
  if (rk_record_is_set_up(record))
    /* Translators: a game that starts from a position that someone chose */
    return g_strdup(_("Set-Up Game"));
  return mode->game->n_rules > 0 ? rk_mode_describe_rules(mode, record->rules.values)
                                 : g_strdup(_("Set Up"));
}

void rk_tab_bar_describe(RkTabBar *self, RkGameView *view) {
  const RkMode *mode = rk_game_view_get_mode(view);
  gtk_label_set_text(self->menu_label, _(mode->title));
  const gboolean has_rules =
      rk_rules_popover_suits(mode) && !rk_game_view_get_record(view)->is_trial;
  gtk_widget_set_visible(self->rules, has_rules);
  if (!has_rules)
    return;
  g_autofree char *rules = describe_rules(mode, rk_game_view_get_record(view));
  /* Translators: %s names a set of rules, like "Medium" */
  g_autofree char *name = g_strdup_printf(_("Rules: %s"), rules);
  gtk_label_set_text(self->rules_label, rules);
  rk_widget_set_name(self->rules, name);
}

static GtkRequestedSize size_of(GtkWidget *child, GtkOrientation orientation) {
  GtkRequestedSize size = {0};
  gtk_widget_measure(child, orientation, -1, &size.minimum_size, &size.natural_size, NULL, NULL);
  return size;
}

static void rk_tab_bar_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *least, int *natural, int *least_baseline,
                               int *natural_baseline) {
  const GtkRequestedSize modes = size_of(RK_TAB_BAR(widget)->modes, orientation);
  const GtkRequestedSize rules = size_of(RK_TAB_BAR(widget)->rules, orientation);
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    *least = *natural = MAX(modes.minimum_size, rules.minimum_size);
  } else {
    *least = modes.minimum_size + rules.minimum_size;
    *natural = modes.natural_size + 2 * rules.natural_size;
  }
}

static void place(GtkWidget *child, GtkAllocation box, int bar_width) {
  if (gtk_widget_get_direction(child) == GTK_TEXT_DIR_RTL)
    box.x = bar_width - box.x - box.width;
  if (gtk_widget_should_layout(child))
    gtk_widget_size_allocate(child, &box, -1);
}

static void rk_tab_bar_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  RkTabBar *self = RK_TAB_BAR(widget);
  const GtkRequestedSize rules = size_of(self->rules, GTK_ORIENTATION_HORIZONTAL);
  const int room = width - rules.minimum_size;
  const int whole = size_of(self->modes, GTK_ORIENTATION_HORIZONTAL).natural_size;
  GtkAllocation modes = {MIN((width - whole) / 2, room - whole), 0, whole, height};
  if (whole > room) {
    modes.x = 0;
    modes.width = MIN(size_of(self->menu, GTK_ORIENTATION_HORIZONTAL).natural_size, room);
  }
  const int rest = width - modes.x - modes.width;
  const int end = rules.natural_size <= rest ? rules.natural_size : rules.minimum_size;
  place(self->modes, modes, width);
  place(self->rules, (GtkAllocation){width - end, 0, end, height}, width);
}

static void rk_tab_bar_dispose(GObject *object) {
  rk_widget_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(rk_tab_bar_parent_class)->dispose(object);
}

static void rk_tab_bar_class_init(RkTabBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = rk_tab_bar_dispose;
  widget_class->measure = rk_tab_bar_measure;
  widget_class->size_allocate = rk_tab_bar_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure(RK_TYPE_FIRST_FIT);
  gtk_widget_class_set_template_from_resource(widget_class, RK_UI("shell/tab-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, RkTabBar, modes);
  gtk_widget_class_bind_template_child(widget_class, RkTabBar, games);
  gtk_widget_class_bind_template_child(widget_class, RkTabBar, tool);
  gtk_widget_class_bind_template_child(widget_class, RkTabBar, menu);
  gtk_widget_class_bind_template_child(widget_class, RkTabBar, menu_label);
  gtk_widget_class_bind_template_child(widget_class, RkTabBar, rules);
  gtk_widget_class_bind_template_child(widget_class, RkTabBar, rules_label);
}

static void rk_tab_bar_init(RkTabBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
