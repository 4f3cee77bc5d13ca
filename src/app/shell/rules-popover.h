/* What the rules button opens: the options of one game, and Set Up. It edits the player's choice
 * (chosen-rules.h), which the session follows, and it pauses play. */
#pragma once

#include "app/common/play/session.h"

#define RK_TYPE_RULES_POPOVER (rk_rules_popover_get_type())
G_DECLARE_FINAL_TYPE(RkRulesPopover, rk_rules_popover, RK, RULES_POPOVER, GtkPopover)

/* Whether the mode has anything to put in one. */
gboolean rk_rules_popover_suits(const RkMode *mode);

GtkPopover *rk_rules_popover_new(RkSession *session);

/* Opens it under the end of `bar`, no larger than its parent has room for. `zoom` is that of the
 * window's text. */
void rk_rules_popover_show(RkRulesPopover *self, GtkWidget *bar, double zoom);
