/* Preferences: the rules of each game, and the look. */
#pragma once

#include "app/common/play/mode.h"

/* The rules of `current` come first. */
GtkWindow *rk_preferences_show(GtkWindow *parent, const RkMode *current);
