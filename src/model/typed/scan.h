/* The first step in reading typed numbers: each character becomes a symbol. */
#pragma once

#include "model/typed/symbols.h"

/* `text` is at most RK_MAX_TYPED_BYTES long. Invisible characters and currency signs are dropped.
 */
void rk_typed_scan(RkSpan text, RkSymbols *symbols);
