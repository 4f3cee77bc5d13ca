/* The words of The Show. Results are translated and newly allocated. */
#pragma once

#include <glib.h>

#include "model/record.h"
#include "model/rollers/show.h"

/* As written on the podium. */
char *rk_word_contestant(const RkShowPosition *position, const RkRules *rules, int side);

/* The `who` of dice-words.h: a name, or NULL ("you") for the person who plays the computer. */
char *rk_show_who(const RkShowPosition *position, const RkRules *rules, int side);

/* The names of the last `count` prizes in a pile. */
char *rk_word_prizes(const RkPile *pile, int count);

/* An RkRecount. */
void rk_show_recount(const RkRecord *record, GString *text);

/* Adds what the last move did, and what comes next. `buzzed` is a side, or RK_NOBODY. */
void rk_show_tell(const RkRecord *record, int buzzed, GString *status);
