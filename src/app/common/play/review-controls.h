/* The buttons and keys that step through a review. */
#pragma once

#include "app/common/play/session.h"
#include "app/common/system/keys.h"
#include "app/common/widgets/status-bar.h"

void rk_review_add_controls(RkStatusBar *bar, RkSession *session);

/* Left, Right, Home, End and Escape. TRUE if the key was used. */
gboolean rk_review_handle_key(RkSession *session, const RkKey *key);
