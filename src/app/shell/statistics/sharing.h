/* The text of Copy Result. */
#pragma once

#include "app/common/play/session.h"

/* How the session's finished game went and how it counts, without its secret. */
char *rk_sharing_result(RkSession *session);
