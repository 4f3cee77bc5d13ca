/* The Statistics dialog. */
#pragma once

#include "app/common/play/mode.h"

#define RK_TYPE_STATISTICS (rk_statistics_get_type())
G_DECLARE_FINAL_TYPE(RkStatistics, rk_statistics, RK, STATISTICS, AdwBin)

void rk_statistics_show(GtkWindow *window, const RkMode *mode);
