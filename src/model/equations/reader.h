/* Equations as people type them: "2x + 3 = 11", "18 = 3·X", "2(n − 1) = 8", or two of them with a
 * comma, a semicolon, a new line or "and" between. Whatever the letters, they become x and y. */
#pragma once

#include "model/equations/system.h"

/* Only reads: rk_system_check() says whether that makes a puzzle. A refusal leaves `system` alone.
 */
RkRefusal rk_system_read(RkSpan text, RkSystem *system);
