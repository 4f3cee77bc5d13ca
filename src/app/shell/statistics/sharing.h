/* The texts of Copy Result and Copy the Day. */
#pragma once

#include "app/common/play/sessions.h"
#include "model/history/days.h"

/* How the session's finished game went and how it counts, without its secret. */
char *rk_sharing_result(RkSession *session);

/* The same for each daily game of that date which has ended. */
char *rk_sharing_day(RkSessions *sessions, const RkDays *days, RkDate date);

/* Such as "Late, Assisted"; NULL if there is nothing to say. */
char *rk_sharing_notes(const RkDayEntry *entry);
