/* A game code as it is passed on: in a sentence, in brackets, or in a copied result. */
#pragma once

#include "model/record.h"

#define RK_MAX_CODE_TEXT_BYTES 32768

/* Like rk_game_code_read(), but the code may be anywhere in `text`. */
RkRecord *rk_game_code_find(RkSpan text, RkRefusal *refusal);
