/* The deck as text, in the format of docs/file-formats.md. */
#pragma once

#include "model/formats/list-file.h"
#include "model/practice/deck.h"

#define RK_MAX_DECK_BYTES ((size_t)16 * 1024 * 1024)

/* NULL, with `error` filled, if anything is wrong. A game code is not read until it is played. */
RkDeck *rk_deck_read(RkSpan file, RkListError *error);
RkText rk_deck_write(const RkDeck *deck);
