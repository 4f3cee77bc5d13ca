#include "app/dialogs/preferences.h"

#include <glib/gi18n.h>

#include "app/dialogs/dialog.h"
#include "app/dialogs/rows.h"
#include "app/storage/settings.h"
#include "app/widgets/widgets.h"

#define MODE_KEY "rk-preferences-mode"

/* Rules that make no game are told of right where they are set. */
static void check_rules(GtkWidget *warning) {
  const RkMode *mode = g_object_get_data(G_OBJECT(warning), MODE_KEY);
  const RkRules rules = rk_mode_read_rules(mode);
  RkRefusal refusal = RK_OK;
  rk_record_free(rk_record_new(mode->game, &rules, 0, &refusal));
  gtk_widget_set_visible(warning, refusal != RK_OK);
  if (refusal != RK_OK)
    gtk_label_set_text(GTK_LABEL(warning), _(rk_refusal_text(refusal)));
}

static void add_mode(GtkWidget *page, const RkMode *mode) {
  if (mode->add_preferences == NULL)
    return;
  AdwPreferencesGroup *group = rk_dialog_add_group(page, rk_mode_full_title(mode));
  mode->add_preferences(group, rk_settings());
  if (mode->game == NULL)
    return;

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
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++)
    if (g_str_equal(rk_mode_settings_prefix(*mode), rk_mode_settings_prefix(current)))
      add_mode(page, *mode);
  add_appearance(page);
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++)
    if (!g_str_equal(rk_mode_settings_prefix(*mode), rk_mode_settings_prefix(current)))
      add_mode(page, *mode);
  return rk_dialog_show(parent, _("Preferences"), page, NULL, 560, 660);
}
