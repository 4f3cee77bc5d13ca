#include "app/shell/dialogs/preferences.h"

#include <glib/gi18n.h>

#include "app/common/play/chosen-rules.h"
#include "app/common/system/settings.h"
#include "app/common/widgets/rows.h"
#include "app/common/widgets/widgets.h"
#include "app/shell/dialogs/dialog.h"

#define MODE_KEY "rk-preferences-mode"

/* Rules that make no game are told of right where they are set. */
static void check_rules(GtkWidget *warning) {
  const RkMode *mode = g_object_get_data(G_OBJECT(warning), MODE_KEY);
  const RkRules rules = rk_chosen_rules(mode);
  RkRefusal refusal = RK_OK;
  rk_record_free(rk_record_new(mode->game, &rules, 0, &refusal));
  gtk_widget_set_visible(warning, refusal != RK_OK);
  if (refusal != RK_OK)
    gtk_label_set_text(GTK_LABEL(warning), _(refusal->text));
}

static void add_rule(AdwPreferencesGroup *group, const char *prefix, const RkRule *rule) {
  g_autofree char *key = g_strjoin("-", prefix, rule->key, NULL);
  const char *detail = rule->detail != NULL ? _(rule->detail) : NULL;
  if (rule->options == NULL) {
    rk_rows_add_number(group, rk_settings(), key, _(rule->title), detail);
  } else if (rule->options == rk_no_yes) {
    rk_rows_add_switch(group, rk_settings(), key, _(rule->title), detail);
  } else {
    g_autofree const char **labels = g_new0(const char *, (gsize)rule->max + 2);
    for (int i = 0; i <= rule->max; i++)
      labels[i] = rk_rule_option_label(rule, i);
    rk_rows_add_choice(group, rk_settings(), key, _(rule->title), detail, labels);
  }
}

static void add_mode(GtkWidget *page, const RkMode *mode) {
  if (mode->game == NULL || mode->game->n_rules == 0)
    return;
  AdwPreferencesGroup *group = rk_dialog_add_group(page, rk_mode_full_title(mode));
  for (int i = 0; i < mode->game->n_rules; i++)
    if (!mode->game->rules[i].carried)
      add_rule(group, rk_mode_settings_prefix(mode), &mode->game->rules[i]);
  if (mode->coach_option != NULL)
    add_rule(group, RK_COACH_SETTINGS, mode->coach_option);
  GtkWidget *warning = rk_label_new("", "rules-warning");
  g_object_set_data(G_OBJECT(warning), MODE_KEY, (gpointer)mode);
  g_signal_connect_object(rk_settings(), "changed", G_CALLBACK(check_rules), warning,
                          G_CONNECT_SWAPPED);
  check_rules(warning);
  adw_preferences_group_add(group, warning);
}

static void add_appearance(GtkWidget *page) {
  AdwPreferencesGroup *group = rk_dialog_add_group(page, _("Appearance"));
  const char *const schemes[] = {C_("style", "System"), C_("style", "Light"), C_("style", "Dark"),
                                 NULL};
  rk_rows_add_choice(group, rk_settings(), "color-scheme", _("Style"), NULL, schemes);
  rk_rows_add_switch(group, rk_settings(), "animations", _("Animations"),
                     _("They are also off when the system asks for less motion"));
}

GtkWindow *rk_preferences_show(GtkWindow *parent, const RkMode *current) {
  GtkWidget *page = adw_preferences_page_new();
  add_mode(page, current);
  add_appearance(page);
  return rk_dialog_show(parent, _("Preferences"), page, NULL, 560, 660);
}
