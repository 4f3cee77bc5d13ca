/* The dialog with a date's games, the streak, the calendar and the way into practice. */
#pragma once

#include "app/common/play/sessions.h"

#define RK_TYPE_TODAY (rk_today_dialog_get_type())
G_DECLARE_FINAL_TYPE(RkTodayDialog, rk_today_dialog, RK, TODAY_DIALOG, AdwBin)

typedef void (*RkDailyChosen)(GtkWindow *window, const RkMode *mode, RkDate date);

/* `sessions` are those of `window`. */
void rk_today_show(GtkWindow *window, RkSessions *sessions, RkDailyChosen chosen);
