/* Scores and codes as people write them. docs/mastermind.md lists the notations. */
#pragma once

#include "model/mastermind/refusals.h"
#include "model/mastermind/score-tokens.h"
#include "model/solver/code.h"

typedef struct {
  RkRefusal refusal;
  RkScore score; /* as written, which may be impossible: see rk_score_possible() */
  RkScore other; /* with &rk_refused_unclear_score, the second thing that the text can mean */
} RkScoreReading;

/* Reads "12", "1 2", "1,2", "+1 -2", "1A2B", "1 bull, 2 cows", "BWW" and the like. */
RkScoreReading rk_score_read(RkSpan text);

/* Reads "0123", "0 1 2 3" or "0,1,2,3", in any common script. */
bool rk_code_read(RkSpan text, RkCode *code);

/* A score that is being typed key by key. Start from {0}. */
typedef struct {
  char text[RK_MAX_SCORE_BYTES + 8]; /* with room for the character that makes it too long */
} RkScoreTyping;

/* Adds a key. As on the calculator, a third digit starts over if the first two make a score for a
 * code of `n_places`. */
void rk_score_typing_add(RkScoreTyping *typing, uint32_t character, int n_places);
void rk_score_typing_erase_last(RkScoreTyping *typing);

/* Whether anything but digits has been typed. */
bool rk_score_typing_has_signs(const RkScoreTyping *typing);
