/* Currency signs in typed text. They are dropped, but first they show how to read the commas,
 * spaces and minus signs around them. */
#pragma once

#include "model/typed/symbols.h"

/* Sets `is_money`, rewrites the symbols that the signs explain, and turns each sign into
 * RK_SYMBOL_LEFT_OUT. */
void rk_money_settle(RkSymbols *symbols);
