/* What practice remembers, in the data folder. All of this is for the main thread. */
#pragma once

#include "model/practice/deck.h"

#define RK_DECK_FILE "practice.txt"

/* It is read when first asked for. Save it after a change. */
RkDeck *rk_kept_deck(void);
void rk_kept_deck_save(void);

void rk_kept_deck_unload(void);
