#include "app/mastermind/options.h"

#include <glib/gi18n.h>

#include "app/dialogs/rows.h"
#include "app/mastermind/modes.h"
#include "app/storage/settings.h"

const RkCodePreset rk_code_presets[RK_N_CODE_PRESETS] = {
    {{4, 10, false}, N_("1976 Game")},
    {{4, 6, true}, N_("Board Game")},
    /* Translators: four places, ten digits. */
    {{4, 10, true}, N_("4 × 10, Repeats")},
    /* Translators: five places, eight digits. */
    {{5, 8, true}, N_("5 × 8, Repeats")},
};

/* RK_N_CODE_PRESETS for a custom size. */
static guint find_preset(RkCodeSize size) {
  guint preset = 0;
  while (preset < RK_N_CODE_PRESETS && !rk_code_size_equal(rk_code_presets[preset].size, size))
    preset++;
  return preset;
}

static char *name_size(RkCodeSize size) {
  const guint preset = find_preset(size);
  if (preset < RK_N_CODE_PRESETS)
    return g_strdup(_(rk_code_presets[preset].title));
  if (size.repeats)
    /* Translators: the number of places, and of digits. */
    return g_strdup_printf(_("%1$d × %2$d, Repeats"), size.length, size.symbols);
  /* Translators: the number of places, and of digits. */
  return g_strdup_printf(_("%1$d × %2$d"), size.length, size.symbols);
}

char *rk_code_mode_describe_size(const RkRules *rules) {
  const RkCodeRules code = rk_mastermind_code_rules(rules);
  g_autofree char *size = name_size(code.size);
  if (rk_code_rules_scoring(code) == RK_SCORING_STANDARD)
    return g_steal_pointer(&size);
  /* Translators: %s is a size of code, like "1976 Game". */
  return g_strdup_printf(_("%s, Calculator Scoring"), size);
}

char *rk_code_mode_describe_rules(const RkRules *rules) {
  const int limit = rules->values[RK_MASTERMIND_LIMIT];
  g_autofree char *size = rk_code_mode_describe_size(rules);
  if (limit == 0)
    return g_steal_pointer(&size);
  /* Translators: %1$s is a size of code, like "1976 Game". */
  return g_strdup_printf(ngettext("%1$s, %2$d Guess", "%1$s, %2$d Guesses", limit), size, limit);
}

static guint preset_in_settings(void) {
  const RkRules rules = rk_mode_read_rules(&rk_you_guess_mode);
  return find_preset(rk_mastermind_code_rules(&rules).size);
}

static void on_preset_chosen(AdwComboRow *row) {
  const guint preset = adw_combo_row_get_selected(row);
  if (preset >= RK_N_CODE_PRESETS || preset == preset_in_settings())
    return;
  const RkCodeSize size = rk_code_presets[preset].size;
  g_settings_set_int(rk_settings(), "mastermind-length", size.length);
  g_settings_set_int(rk_settings(), "mastermind-symbols", size.symbols);
  g_settings_set_boolean(rk_settings(), "mastermind-repeats", size.repeats);
}

static void show_preset(AdwComboRow *row) {
  adw_combo_row_set_selected(row, preset_in_settings());
}

static void add_preset_row(AdwPreferencesGroup *group, GSettings *settings) {
  g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
  for (int preset = 0; preset < RK_N_CODE_PRESETS; preset++)
    gtk_string_list_append(titles, _(rk_code_presets[preset].title));
  gtk_string_list_append(titles, C_("size of code", "Custom"));
  AdwComboRow *row = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Code"), "model", titles, NULL);
  show_preset(row);
  g_signal_connect(row, "notify::selected", G_CALLBACK(on_preset_chosen), NULL);
  g_signal_connect_object(settings, "changed", G_CALLBACK(show_preset), row, G_CONNECT_SWAPPED);
  adw_preferences_group_add(group, GTK_WIDGET(row));
}

void rk_code_mode_add_preferences(AdwPreferencesGroup *group, GSettings *settings) {
  adw_preferences_group_set_title(group, rk_tab_title(RK_TAB_MASTERMIND));
  add_preset_row(group, settings);
  rk_rows_add_number(group, settings, "mastermind-length", _("Places"), NULL);
  rk_rows_add_number(group, settings, "mastermind-symbols", C_("size of code", "Digits"),
                     _("They start at 0"));
  rk_rows_add_switch(group, settings, "mastermind-repeats", _("Repeats"),
                     _("The secret may use a digit more than once"));
  const char *const scorings[] = {C_("scoring", "Standard"), _("1976 Calculator"), NULL};
  GtkWidget *scoring = rk_rows_add_choice(
      group, settings, "mastermind-scoring", _("Scoring"),
      _("The calculator lets a guess repeat digits, and counts every equal pair"), scorings);
  g_settings_bind(settings, "mastermind-repeats", scoring, "sensitive",
                  G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  rk_rows_add_number(group, settings, "mastermind-limit", _("Limit on Guesses"),
                     _("0 means no limit"));
}
