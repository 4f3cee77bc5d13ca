/* The sessions of each mode, made when first asked for. The window owns them. */
#pragma once

#include "app/common/play/session.h"

typedef struct RkSessions RkSessions;

RkSessions *rk_sessions_new(void);
void rk_sessions_free(RkSessions *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkSessions, rk_sessions_free)

/* The saved one; NULL for a mode without a game. */
RkSession *rk_sessions_get(RkSessions *self, const RkMode *mode);

/* The mode's Set Up as it was left, or else a new one; NULL if the chosen rules make no game. */
RkSession *rk_sessions_get_set_up(RkSessions *self, const RkMode *mode, RkRefusal *refusal);
void rk_sessions_drop_set_up(RkSessions *self, const RkMode *mode);
