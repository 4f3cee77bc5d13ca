#include "app/common/play/mode.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/common/system/format.h"

const char *rk_tab_title(RkTab tab) {
  static const char *const titles[RK_N_TABS] = {
      [RK_TAB_HIGH_ROLLERS] = N_("High Rollers"),
      /* Translators: a balance scale, with two pans */
      [RK_TAB_BALANCE] = N_("Balance"),
      [RK_TAB_MASTERMIND] = N_("Mastermind"),
  };
  return _(titles[tab]);
}

const char *rk_tab_icon(RkTab tab) {
  static const char *const icons[RK_N_TABS] = {
      [RK_TAB_HIGH_ROLLERS] = "rk-dice-symbolic",
      [RK_TAB_BALANCE] = "rk-balance-symbolic",
      [RK_TAB_MASTERMIND] = "rk-pegs-symbolic",
  };
  return icons[tab];
}

const char *rk_mode_full_title(const RkMode *mode) {
  return _(mode->full_title != NULL ? mode->full_title : mode->title);
}

const RkScoreWords *rk_mode_score_words(const RkMode *mode) {
  return mode->score_words != NULL ? mode->score_words : &rk_plain_score_words;
}

static gboolean matches(const RkMode *mode, const RkPreset *preset, const int32_t *values) {
  for (int i = 0; mode->presets->keys[i] != NULL; i++) {
    const int rule = rk_game_find_rule(mode->game, rk_span(mode->presets->keys[i]));
    if (rule >= 0 && values[rule] != preset->values[i])
      return FALSE;
  }
  return TRUE;
}

const RkPreset *rk_mode_find_preset(const RkMode *mode, const int32_t *values) {
  for (int i = 0; mode->presets != NULL && i < mode->presets->count; i++)
    if (matches(mode, &mode->presets->items[i], values))
      return &mode->presets->items[i];
  return NULL;
}

const char *rk_rule_option_label(const RkRule *rule, int32_t value) {
  g_return_val_if_fail(rule->options != NULL && value >= 0 && value <= rule->max, "");
  const RkOption *option = &rule->options[value];
  if (option->label == NULL)
    return option->word;
  return rule->context != NULL ? g_dpgettext2(NULL, rule->context, option->label)
                               : _(option->label);
}

/* NULL if the summary of the rules leaves this value out. */
static char *describe_value(const RkRule *rule, int32_t value) {
  if (rule->when_on != NULL)
    return value != 0 ? g_strdup(_(rule->when_on)) : NULL;
  if (rule->options != NULL)
    return rule->options[value].brief != NULL ? g_strdup(_(rule->options[value].brief)) : NULL;
  if (rule->brief.one == NULL || value == rule->usual)
    return NULL;
  g_autofree char *number = g_strdup_printf("%d", value);
  GString *text = g_string_new(ngettext(rule->brief.one, rule->brief.other, (gulong)value));
  g_string_replace(text, "%d", number, 1);
  return g_string_free(text, FALSE);
}

char *rk_mode_describe_rules(const RkMode *mode, const int32_t *values) {
  g_return_val_if_fail(mode->game != NULL, NULL);
  GString *list = g_string_new(NULL);
  const RkPreset *preset = rk_mode_find_preset(mode, values);
  if (mode->presets != NULL) {
    g_autofree char *name =
        preset != NULL ? g_strdup(_(preset->title)) : mode->presets->name_custom(values);
    rk_add_item(list, name);
  }
  for (int i = 0; i < mode->game->n_rules; i++) {
    const RkRule *rule = &mode->game->rules[i];
    if (preset != NULL && g_strv_contains(mode->presets->keys, rule->key))
      continue;
    g_autofree char *words = rk_rule_applies(rule, values) ? describe_value(rule, values[i]) : NULL;
    if (words != NULL)
      rk_add_item(list, words);
  }
  return g_string_free(list, FALSE);
}

char *rk_mode_describe_move(const RkMode *mode, const void *before, const RkMove *move,
                            const void *after) {
  if (mode->describe_move != NULL)
    return mode->describe_move(before, move, after);
  RkText text = {0};
  rk_move_write(move, mode->game->verbs, &text);
  char *words = g_strdup(text.chars);
  free(text.chars);
  return words;
}

char *rk_player_name(const RkRules *rules, int player) {
  if (rules->names[player][0] != '\0')
    return rk_format_isolated(rules->names[player]);
  return g_strdup_printf(_("Player %d"), player + 1);
}
