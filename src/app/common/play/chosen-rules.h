/* The rules and names that the player has chosen for new games, which are kept in the settings.
 *
 * A value is stored as "<prefix>-<key>", such as "show-era". That is a settings key of its own if
 * the schema has one by that name, and otherwise an entry of the key "rules". So a new rule needs
 * no change to the schema. Either way, GSettings emits "changed". */
#pragma once

#include "app/common/play/mode.h"

/* The prefixes of RkMode.coach_option and RkMode.display_option. */
#define RK_COACH_SETTINGS "coach"
#define RK_DISPLAY_SETTINGS "display"

const char *rk_mode_settings_prefix(const RkMode *mode);

int32_t rk_chosen_value(const char *prefix, const RkRule *rule);
void rk_choose_value(const char *prefix, const RkRule *rule, int32_t value);
void rk_choose_name(const RkMode *mode, int player, const char *name);

/* What a new game of this mode would have now. They may be rules that make no game. */
RkRules rk_chosen_rules(const RkMode *mode);
