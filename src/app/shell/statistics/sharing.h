/* A result in words, to show or to pass around. */
#pragma once

#include "app/common/play/mode.h"

/* How a finished game went, without its secret. */
char *rk_sharing_result(const RkMode *mode, const RkRecord *record);
