#include "app/common/play/chosen-rules.h"

#include "app/common/system/settings.h"

#define DICTIONARY_KEY "rules"

const char *rk_mode_settings_prefix(const RkMode *mode) {
  return mode->settings_prefix != NULL ? mode->settings_prefix : mode->id;
}

/* NULL if nothing is stored. */
static GVariant *read_setting(const char *prefix, const char *name) {
  g_autofree char *key = g_strjoin("-", prefix, name, NULL);
  g_autoptr(GSettingsSchemaKey) own_key = rk_settings_find_key(key);
  if (own_key != NULL)
    return g_settings_get_value(rk_settings(), key);
  g_autoptr(GVariant) dictionary = g_settings_get_value(rk_settings(), DICTIONARY_KEY);
  return g_variant_lookup_value(dictionary, key, NULL);
}

/* `value` is floating. */
static void write_setting(const char *prefix, const char *name, GVariant *value) {
  g_autofree char *key = g_strjoin("-", prefix, name, NULL);
  g_autoptr(GSettingsSchemaKey) own_key = rk_settings_find_key(key);
  if (own_key != NULL) {
    g_settings_set_value(rk_settings(), key, value);
    return;
  }
  g_autoptr(GVariant) stored = g_settings_get_value(rk_settings(), DICTIONARY_KEY);
  g_autoptr(GVariantDict) dictionary = g_variant_dict_new(stored);
  g_variant_dict_insert_value(dictionary, key, value);
  g_settings_set_value(rk_settings(), DICTIONARY_KEY, g_variant_dict_end(dictionary));
}

int32_t rk_chosen_value(const char *prefix, const RkRule *rule) {
  g_autoptr(GVariant) setting = rule->carried ? NULL : read_setting(prefix, rule->key);
  int32_t value = rule->usual;
  if (setting == NULL)
    return value;
  if (g_variant_is_of_type(setting, G_VARIANT_TYPE_BOOLEAN))
    value = g_variant_get_boolean(setting);
  else if (g_variant_is_of_type(setting, G_VARIANT_TYPE_INT32))
    value = g_variant_get_int32(setting);
  else if (g_variant_is_of_type(setting, G_VARIANT_TYPE_STRING))
    rk_rule_read(rule, rk_span(g_variant_get_string(setting, NULL)), &value);
  return value >= rule->min && value <= rule->max ? value : rule->usual;
}

void rk_choose_value(const char *prefix, const RkRule *rule, int32_t value) {
  g_return_if_fail(!rule->carried && value >= rule->min && value <= rule->max);
  if (rule->options == rk_no_yes)
    write_setting(prefix, rule->key, g_variant_new_boolean(value));
  else if (rule->options != NULL)
    write_setting(prefix, rule->key, g_variant_new_string(rule->options[value].word));
  else
    write_setting(prefix, rule->key, g_variant_new_int32(value));
}

static char *name_key(int player) {
  return g_strdup_printf("name-%d", player + 1);
}

void rk_choose_name(const RkMode *mode, int player, const char *name) {
  g_return_if_fail(player >= 0 && player < RK_MAX_PLAYERS);
  g_autofree char *key = name_key(player);
  write_setting(rk_mode_settings_prefix(mode), key, g_variant_new_string(name));
}

RkRules rk_chosen_rules(const RkMode *mode) {
  g_return_val_if_fail(mode->game != NULL, (RkRules){0});
  const char *prefix = rk_mode_settings_prefix(mode);
  RkRules rules = rk_game_usual_rules(mode->game);
  for (int i = 0; i < mode->game->n_rules; i++)
    rules.values[i] = rk_chosen_value(prefix, &mode->game->rules[i]);
  for (int i = 0; i < RK_MAX_PLAYERS; i++) {
    g_autofree char *key = name_key(i);
    g_autoptr(GVariant) name = read_setting(prefix, key);
    if (name != NULL && g_variant_is_of_type(name, G_VARIANT_TYPE_STRING))
      rk_rules_set_name(&rules, i, rk_span(g_variant_get_string(name, NULL)));
  }
  return rules;
}
