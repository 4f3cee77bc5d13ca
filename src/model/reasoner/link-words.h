/* A link of a proof in one or two short sentences, which can be checked against the board. */
#pragma once

#include "model/reasoner/phrase.h"
#include "model/reasoner/proof.h"

void rk_write_link(RkWriter writer, const RkCodePosition *position, const RkLink *link);

/* "1, 2 and 4", for the rows that are set among the first `n_rows`. */
RkPhrase rk_phrase_rows(const RkPhrasebook *book, const bool *rows, int n_rows);
