#include "app/common/widgets/rows.h"

#include <glib/gi18n.h>

#include "app/common/system/settings.h"
#include "app/common/widgets/widgets.h"

#define CHOICE_CHARACTERS 12
#define MAX_NAME_CHARACTERS 24

static GtkWidget *add_row(AdwPreferencesGroup *group, GType type, const char *title,
                          const char *subtitle) {
  GtkWidget *row = g_object_new(type, "use-markup", FALSE, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle);
  adw_preferences_group_add(group, row);
  return row;
}

static GtkWidget *add_row_with(AdwPreferencesGroup *group, const char *title, const char *subtitle,
                               GtkWidget *control) {
  GtkWidget *row = add_row(group, ADW_TYPE_ACTION_ROW, title, subtitle);
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  rk_widget_set_name(control, title);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
  return row;
}

/* The schema's list of choices, or its pair of limits. */
static GVariant *read_range(const char *key) {
  g_autoptr(GSettingsSchemaKey) schema_key = rk_settings_find_key(key);
  g_autoptr(GVariant) range = g_settings_schema_key_get_range(schema_key);
  GVariant *detail = NULL;
  g_variant_get(range, "(&sv)", NULL, &detail);
  return detail;
}

GtkWidget *rk_rows_add_switch(AdwPreferencesGroup *group, GSettings *settings, const char *key,
                              const char *title, const char *subtitle) {
  GtkWidget *toggle = gtk_switch_new();
  g_settings_bind(settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  return add_row_with(group, title, subtitle, toggle);
}

static gboolean choice_to_position(GValue *position, GVariant *choice, gpointer choices) {
  for (guint i = 0; i < g_variant_n_children(choices); i++) {
    g_autoptr(GVariant) candidate = g_variant_get_child_value(choices, i);
    if (g_variant_equal(candidate, choice))
      g_value_set_uint(position, i);
  }
  return TRUE;
}

static GVariant *position_to_choice(const GValue *position, const GVariantType *type,
                                    gpointer choices) {
  const guint index = g_value_get_uint(position);
  return index < g_variant_n_children(choices) ? g_variant_get_child_value(choices, index) : NULL;
}

/* The row's own label would give way to a long subtitle, down to a bare ellipsis. */
static void show_whole_choice(GtkListItemFactory *factory, GtkListItem *item) {
  const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
  gtk_list_item_set_child(
      item, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "wrap", TRUE, "width-chars",
                         (int)MIN(g_utf8_strlen(text, -1), CHOICE_CHARACTERS), NULL));
}

GtkWidget *rk_rows_add_choice(AdwPreferencesGroup *group, GSettings *settings, const char *key,
                              const char *title, const char *subtitle, const char *const *labels) {
  GtkWidget *row = add_row(group, ADW_TYPE_COMBO_ROW, title, subtitle);
  g_autoptr(GtkStringList) list = gtk_string_list_new(labels);
  g_autoptr(GtkListItemFactory) whole = gtk_signal_list_item_factory_new();
  g_signal_connect(whole, "bind", G_CALLBACK(show_whole_choice), NULL);
  adw_combo_row_set_list_factory(ADW_COMBO_ROW(row), adw_combo_row_get_factory(ADW_COMBO_ROW(row)));
  adw_combo_row_set_factory(ADW_COMBO_ROW(row), whole);
  adw_combo_row_set_model(ADW_COMBO_ROW(row), G_LIST_MODEL(list));
  g_settings_bind_with_mapping(settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                               choice_to_position, position_to_choice, read_range(key),
                               (GDestroyNotify)g_variant_unref);
  return row;
}

GtkWidget *rk_rows_add_number(AdwPreferencesGroup *group, GSettings *settings, const char *key,
                              const char *title, const char *subtitle) {
  g_autoptr(GVariant) range = read_range(key);
  gint32 least = 0;
  gint32 most = 0;
  g_variant_get(range, "(ii)", &least, &most);
  GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 1);
  g_settings_bind(settings, key, spin, "value", G_SETTINGS_BIND_DEFAULT);
  return add_row_with(group, title, subtitle, spin);
}

void rk_rows_add_names(AdwPreferencesGroup *group, GSettings *settings, const char *prefix,
                       int count) {
  for (int player = 1; player <= count; player++) {
    g_autofree char *key = g_strdup_printf("%s-name-%d", prefix, player);
    g_autofree char *title = g_strdup_printf(_("Name of Player %d"), player);
    GtkWidget *row = add_row(group, ADW_TYPE_ENTRY_ROW, title, NULL);
    gtk_text_set_max_length(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(row))),
                            MAX_NAME_CHARACTERS);
    g_settings_bind(settings, key, row, "text", G_SETTINGS_BIND_DEFAULT);
  }
}
