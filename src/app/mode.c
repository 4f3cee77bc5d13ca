#include "app/mode.h"

#include <glib/gi18n.h>

#include "app/format.h"
#include "app/storage/settings.h"

const RkMode *rk_mode_find(const char *id) {
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++)
    if (g_str_equal((*mode)->id, id))
      return *mode;
  return NULL;
}

const RkMode *rk_tab_main_mode(RkTab tab) {
  const RkMode *found = NULL;
  for (const RkMode *const *mode = rk_modes; *mode != NULL; mode++)
    if ((*mode)->tab == tab && (found == NULL || (*mode)->has_daily))
      found = *mode;
  return found;
}

const char *rk_tab_title(RkTab tab) {
  static const char *const titles[RK_N_TABS] = {
      [RK_TAB_HIGH_ROLLERS] = N_("High Rollers"),
      /* Translators: a balance scale, with two pans */
      [RK_TAB_BALANCE] = N_("Balance"),
      [RK_TAB_MASTERMIND] = N_("Mastermind"),
  };
  return _(titles[tab]);
}

const char *rk_mode_full_title(const RkMode *mode) {
  return _(mode->full_title != NULL ? mode->full_title : mode->title);
}

const char *rk_mode_settings_prefix(const RkMode *mode) {
  return mode->settings_prefix != NULL ? mode->settings_prefix : mode->id;
}

/* NULL if the schema has no such key. */
static GVariant *read_setting(const RkMode *mode, const char *name) {
  g_autofree char *key = g_strjoin("-", rk_mode_settings_prefix(mode), name, NULL);
  g_autoptr(GSettingsSchemaKey) known = rk_settings_find_key(key);
  return known != NULL ? g_settings_get_value(rk_settings(), key) : NULL;
}

static void read_rule(const RkMode *mode, const RkRule *rule, int32_t *value) {
  g_autoptr(GVariant) setting = read_setting(mode, rule->key);
  if (setting == NULL)
    return;
  if (g_variant_is_of_type(setting, G_VARIANT_TYPE_BOOLEAN))
    *value = g_variant_get_boolean(setting);
  else if (g_variant_is_of_type(setting, G_VARIANT_TYPE_INT32))
    *value = g_variant_get_int32(setting);
  else
    rk_rule_read(rule, rk_span(g_variant_get_string(setting, NULL)), value);
}

RkRules rk_mode_read_rules(const RkMode *mode) {
  RkRules rules = rk_game_usual_rules(mode->game);
  for (int i = 0; i < mode->game->n_rules; i++)
    read_rule(mode, &mode->game->rules[i], &rules.values[i]);
  for (int i = 0; i < RK_MAX_PLAYERS; i++) {
    g_autofree char *key = g_strdup_printf("name-%d", i + 1);
    g_autoptr(GVariant) name = read_setting(mode, key);
    if (name != NULL)
      rk_rules_set_name(&rules, i, rk_span(g_variant_get_string(name, NULL)));
  }
  return rules;
}

char *rk_player_name(const RkRules *rules, int player) {
  if (rules->names[player][0] != '\0')
    return rk_format_isolated(rules->names[player]);
  return g_strdup_printf(_("Player %d"), player + 1);
}
