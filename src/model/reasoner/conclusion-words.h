/* The sentences that suppose something, and that say what follows. */
#pragma once

#include "model/reasoner/idea.h"
#include "model/reasoner/phrase.h"

/* "So 7 and 8 are out." */
void rk_write_conclusion(RkWriter writer, RkUpshot upshot);

/* "Suppose 7 is in the code." `claim` is a single cell. */
void rk_write_supposition(RkWriter writer, RkClaims claim);
