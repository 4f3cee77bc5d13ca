/* The list of all modes. */
#pragma once

#include "app/common/play/mode.h"

/* In the order of the mode switches, and ending on NULL. A tab has at most four games, and then its
 * one tool. */
extern const RkMode *const rk_modes[];

/* NULL if there is none. */
const RkMode *rk_mode_find(const char *id);

/* The mode that a tab first opens on. It has a daily game. */
const RkMode *rk_tab_main_mode(RkTab tab);
