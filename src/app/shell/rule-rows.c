#include "app/shell/rule-rows.h"

#include <glib/gi18n.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/system/settings.h"
#include "app/common/widgets/widgets.h"
#include "app/common/widgets/wrap-box.h"
#include "app/games/modes.h"

G_DECLARE_FINAL_TYPE(RkRuleRow, rk_rule_row, RK, RULE_ROW, GtkBox)

/* Options are buttons side by side. A drop-down list would be a popover within a popover, which is
 * unreliable in GTK 4.8. */
struct _RkRuleRow {
  GtkBox parent_instance;
  const RkMode *mode;
  const RkRule *rule; /* NULL in the row of presets */
  GtkWidget *control; /* a switch, a spin button, or a wrap box of toggle buttons */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(RkRuleRow, rk_rule_row, GTK_TYPE_BOX)

static const char *prefix_of(RkRuleRow *self) {
  if (self->rule != NULL && self->rule == self->mode->coach_option)
    return RK_COACH_SETTINGS;
  if (self->rule != NULL && self->rule == self->mode->display_option)
    return RK_DISPLAY_SETTINGS;
  return rk_mode_settings_prefix(self->mode);
}

/* In the row of presets, the index of the one that is matched, or -1. */
static int32_t get_value(RkRuleRow *self) {
  if (self->rule != NULL)
    return rk_chosen_value(prefix_of(self), self->rule);
  const RkPreset *preset = rk_mode_find_preset(self->mode, rk_chosen_rules(self->mode).values);
  return preset != NULL ? (int32_t)(preset - self->mode->presets->items) : -1;
}

static void show_value(GtkWidget *control, int32_t value) {
  if (GTK_IS_SWITCH(control)) {
    gtk_switch_set_active(GTK_SWITCH(control), value);
  } else if (GTK_IS_SPIN_BUTTON(control)) {
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), value);
  } else {
    int32_t index = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(control); button != NULL;
         button = gtk_widget_get_next_sibling(button))
      gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), index++ == value);
  }
}

static void update(RkRuleRow *self) {
  self->is_updating = TRUE;
  show_value(self->control, get_value(self));
  self->is_updating = FALSE;
  gtk_widget_set_visible(GTK_WIDGET(self),
                         self->rule == NULL ||
                             rk_rule_applies(self->rule, rk_chosen_rules(self->mode).values));
}

/* It may belong to another mode that shares the settings. NULL if none has that key. */
static const RkRule *find_shared_rule(RkRuleRow *self, const char *key) {
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++) {
    const RkGame *game = (*mode)->game;
    const int index = game != NULL ? rk_game_find_rule(game, rk_span(key)) : -1;
    if (index >= 0 && g_str_equal(rk_mode_settings_prefix(*mode), prefix_of(self)))
      return &game->rules[index];
  }
  return NULL;
}

static void choose_preset(RkRuleRow *self, const RkPreset *preset) {
  const RkPresets *presets = self->mode->presets;
  for (int i = 0; presets->keys[i] != NULL; i++) {
    const RkRule *rule = find_shared_rule(self, presets->keys[i]);
    if (rule != NULL)
      rk_choose_value(prefix_of(self), rule, preset->values[i]);
  }
}

static void choose(RkRuleRow *self, int32_t value) {
  if (self->is_updating)
    return;
  if (self->rule != NULL)
    rk_choose_value(prefix_of(self), self->rule, value);
  else
    choose_preset(self, &self->mode->presets->items[value]);
  update(self); /* even if the settings refused, or had that value already */
}

static void on_switched(RkRuleRow *self) {
  choose(self, gtk_switch_get_active(GTK_SWITCH(self->control)));
}

static void on_spun(RkRuleRow *self) {
  choose(self, gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->control)));
}

static void on_option_clicked(RkRuleRow *self, GtkWidget *button) {
  int32_t index = 0;
  while ((button = gtk_widget_get_prev_sibling(button)) != NULL)
    index++;
  choose(self, index);
}

static void add_option(RkRuleRow *self, const char *title) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "justify",
                                  GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "hexpand", TRUE, NULL);
  rk_widget_set_name(button, title);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_option_clicked), self);
  rk_wrap_box_append(self->control, button);
}

/* `detail` may be NULL. */
static RkRuleRow *new_row(const RkMode *mode, const char *title, const char *detail,
                          GtkWidget *control) {
  const gboolean has_options = RK_IS_WRAP_BOX(control);
  RkRuleRow *self =
      g_object_new(rk_rule_row_get_type(), "orientation",
                   has_options ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  self->mode = mode;
  self->control = control;
  GtkWidget *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                  TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(GTK_BOX(texts), rk_label_new(title, "row-label"));
  if (detail != NULL) {
    gtk_box_append(GTK_BOX(texts), rk_label_new(detail, "detail"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   detail, -1);
  }
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  rk_widget_set_name(control, title);
  gtk_box_append(GTK_BOX(self), texts);
  gtk_box_append(GTK_BOX(self), control);
  g_signal_connect_object(rk_settings(), "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  return self;
}

static GtkWidget *new_control(const RkRule *rule) {
  if (rule->options == NULL)
    return gtk_spin_button_new_with_range(rule->min, rule->max, 1);
  return rule->options == rk_no_yes ? gtk_switch_new() : rk_wrap_box_new();
}

GtkWidget *rk_rule_row_new(const RkMode *mode, const RkRule *rule) {
  g_return_val_if_fail(mode->game != NULL && !rule->carried, NULL);
  GtkWidget *control = new_control(rule);
  RkRuleRow *self =
      new_row(mode, _(rule->title), rule->detail != NULL ? _(rule->detail) : NULL, control);
  self->rule = rule;
  if (GTK_IS_SWITCH(control))
    g_signal_connect_swapped(control, "notify::active", G_CALLBACK(on_switched), self);
  else if (GTK_IS_SPIN_BUTTON(control))
    g_signal_connect_swapped(control, "value-changed", G_CALLBACK(on_spun), self);
  else
    for (int32_t value = 0; value <= rule->max; value++)
      add_option(self, rk_rule_option_label(rule, value));
  update(self);
  return GTK_WIDGET(self);
}

GtkWidget *rk_preset_row_new(const RkMode *mode) {
  g_return_val_if_fail(mode->game != NULL && mode->presets != NULL, NULL);
  RkRuleRow *self = new_row(mode, _(mode->presets->title), NULL, rk_wrap_box_new());
  for (int i = 0; i < mode->presets->count; i++)
    add_option(self, _(mode->presets->items[i].title));
  update(self);
  return GTK_WIDGET(self);
}

static void rk_rule_row_class_init(RkRuleRowClass *klass) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "rulerow");
}

static void rk_rule_row_init(RkRuleRow *self) {
}
