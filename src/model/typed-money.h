/* What a currency sign tells about the symbols round it. */
#pragma once

#include "model/typed-symbols.h"

/* Sets `is_money`, settles the symbols that the signs explain, and turns each sign into
 * RK_SYMBOL_LEFT_OUT. */
void rk_money_settle(RkSymbols *symbols);
