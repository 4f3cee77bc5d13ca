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

/* In place of a place, for the mark that says whether a digit is in the code at all. */
#define RK_ANY_PLACE (-1)

/* What a mark other than RK_MARK_NONE says. */
RkFact rk_mark_fact(int digit, int place, RkMark mark);

/* The mark that says the same of each of the fact's digits; RK_MARK_NONE for a count. */
RkMark rk_fact_mark(RkFact fact);

/* The mark as it was written. */
RkMark rk_notes_mark(const RkNotes *notes, int digit, int place);

/* That, or else what the other notes make plain: a digit that is out is in no place, a place that
 * is settled holds no other digit, and so on. It takes no reasoning, and no look at the clues. */
RkMark rk_notes_read(const RkNotes *notes, RkCodeSize size, int digit, int place);

bool rk_notes_have_count(const RkNotes *notes, RkFact fact);
bool rk_notes_are_blank(const RkNotes *notes);
