#include "app/balance/modes.h"

#include <glib/gi18n.h>

#include "app/balance/help.h"
#include "app/balance/high-low-words.h"
#include "app/dialogs/rows.h"
#include "model/balance/weigh.h"

static const char *level_name(int level) {
  static const char *const names[RK_N_HIGH_LOW_LEVELS] = {N_("Easy"), N_("Medium"), N_("Hard"),
                                                          N_("Expert")};
  return _(names[level]);
}

static void add_preferences(AdwPreferencesGroup *group, GSettings *settings) {
  g_auto(GStrv) labels = g_new0(char *, RK_N_HIGH_LOW_LEVELS + 1);
  for (RkHighLowLevel level = 0; level < RK_N_HIGH_LOW_LEVELS; level++) {
    const int guesses = rk_high_low_allowance(level);
    /* Translators: %s is a level, like Easy */
    labels[level] = g_strdup_printf(ngettext("%s: %d guess", "%s: %d guesses", guesses),
                                    level_name(level), guesses);
  }
  rk_rows_add_choice(group, settings, "high-low-level", _("Level"), NULL,
                     (const char *const *)labels);
}

static char *describe_rules(const RkRules *rules) {
  return g_strdup(level_name(rules->values[RK_HIGH_LOW_RULE_LEVEL]));
}

/* Without the verdict, which for a guess that was never made would tell of the secret. */
static char *describe_move(const void *before, const RkMove *move, const void *after) {
  return g_strdup_printf(_("Weigh %d"), (int)move->values[0]);
}

/* Which way each guess was off would narrow the secret down, so the grid only counts them. */
static char *share_grid(const RkRecord *record) {
  const RkWeighings *seen = &((const RkHighLow *)record->state)->seen;
  GString *grid = g_string_new(NULL);
  for (int i = 0; i < seen->count; i++)
    g_string_append(grid, seen->weighings[i].reading.tilt == RK_TILT_LEVEL ? "⚖️" : "🟨");
  return g_string_free(grid, FALSE);
}

static double optimal_guesses(const RkRules *rules) {
  const RkWeighings none = {(RkHighLowLevel)rules->values[RK_HIGH_LOW_RULE_LEVEL]};
  const RkHighLowAdvice advice = rk_high_low_advise(&none);
  return advice.reads_dial ? 0 : advice.expected;
}

const RkMode rk_high_low_mode = {
    .id = "high-low",
    .tab = RK_TAB_BALANCE,
    .title = N_("High-Low"),
    .game = &rk_high_low_game,
    .get_type = rk_high_low_view_get_type,
    .has_daily = TRUE,
    .help = rk_high_low_help,
    .keys = rk_high_low_keys,
    .add_preferences = add_preferences,
    .describe_rules = describe_rules,
    .describe_move = describe_move,
    .share_grid = share_grid,
    .optimal_guesses = optimal_guesses,
};

const RkMode rk_weigh_mode = {
    .id = "weigh",
    .tab = RK_TAB_BALANCE,
    .title = N_("Weigh"),
    .game = &rk_weigh_game,
    .get_type = rk_weigh_view_get_type,
    .help = rk_weigh_help,
    .keys = rk_weigh_keys,
};
