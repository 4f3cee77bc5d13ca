/* The saved session of each mode. The window owns them, and each is loaded when first asked for. */
#pragma once

#include "app/common/play/session.h"

typedef struct RkSessions RkSessions;

RkSessions *rk_sessions_new(void);
void rk_sessions_free(RkSessions *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkSessions, rk_sessions_free)

/* NULL for a mode without a game. */
RkSession *rk_sessions_get(RkSessions *self, const RkMode *mode);
