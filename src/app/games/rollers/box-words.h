/* The words of Shut the Box. Results are translated and newly allocated. */
#pragma once

#include <glib.h>

#include "model/record.h"
#include "model/rollers/box-players.h"

char *rk_word_box_player(const RkBoxPosition *position, const RkRules *rules, int player);
char *rk_word_box_round(const RkBoxPosition *position);

/* A player's total as it stands, with the tiles of a turn in play; NULL before their first turn. */
char *rk_word_box_total(const RkBoxPosition *position, int player);

/* What the coach's figure measures, and what it is playing for. */
char *rk_word_box_aim(const RkBoxPosition *position, RkBoxAim aim);

/* An RkRecount. */
void rk_box_recount(const RkRecord *record, GString *text);

/* Adds what the last move did, and what comes next. */
void rk_box_tell(const RkRecord *record, GString *status);
