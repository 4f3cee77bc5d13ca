/* A popover in which a player's name is typed, at the place where the board shows it. */
#pragma once

#include "app/common/play/session.h"

/* `area` is in the coordinates of `parent`, which needs a layout manager. Enter or a click
 * elsewhere takes the name, and Escape leaves it as it was. */
void rk_name_editor_show(GtkWidget *parent, const GdkRectangle *area, RkSession *session,
                         int player);
