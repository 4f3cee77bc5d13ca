/* A drop-down list of modes, for the header of a dialog. */
#pragma once

#include "app/common/play/mode.h"

typedef gboolean (*RkModeFilter)(const RkMode *mode);

/* It lists those that pass `filter`, and shows `current`, or else the main mode of its tab. */
GtkWidget *rk_mode_chooser_new(const RkMode *current, RkModeFilter filter);
const RkMode *rk_mode_chooser_get(GtkWidget *chooser);
