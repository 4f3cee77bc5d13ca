/* What a code breaker has jotted down. Notes have no effect on the rules, and may be wrong. */
#pragma once

#include "model/mastermind/fact.h"

#define RK_MAX_COUNT_NOTES 8
#define RK_MAX_NOTED_FACTS (RK_CODE_MAX_SYMBOLS * (RK_CODE_MAX_LENGTH + 1) + RK_MAX_COUNT_NOTES)

typedef enum {
  RK_MARK_NONE,
  RK_MARK_RULED_OUT,
  RK_MARK_CERTAIN,
} RkMark;

/* Zeroed, it is blank. */
typedef struct {
  RkMark digits[RK_CODE_MAX_SYMBOLS];                     /* out of the code, or in it */
  RkMark places[RK_CODE_MAX_LENGTH][RK_CODE_MAX_SYMBOLS]; /* not in that place, or in it */

  /* What no mark can say, such as "exactly one of 9 and 0" or "no second 5". */
  int n_counts;
  RkFact counts[RK_MAX_COUNT_NOTES];
} RkNotes;

/* When there is no room for another count, the oldest gives way. */
void rk_notes_write(RkNotes *notes, RkFact fact);
void rk_notes_erase(RkNotes *notes, RkFact fact);

/* A fact for each mark and each count. Returns how many. */
int rk_notes_list(const RkNotes *notes, RkFact facts[RK_MAX_NOTED_FACTS]);
