/* How much typed text is read. More is refused. */
#pragma once

#include "model/move.h"

#define RK_MAX_TYPED_NUMBERS RK_MAX_MOVE_VALUES
#define RK_MAX_TYPED_BYTES 4096
