/* The rows of the rules popover. Each shows and changes the player's choice in the settings. */
#pragma once

#include "app/common/play/mode.h"

/* For one of the mode's rules, or its coach's option. It hides while the rule does not apply. */
GtkWidget *rk_rule_row_new(const RkMode *mode, const RkRule *rule);

/* For a mode that has presets. */
GtkWidget *rk_preset_row_new(const RkMode *mode);
