/* A fact: one statement about the secret. The reasoner concludes facts, and notes hold them. */
#pragma once

#include "model/solver/code.h"
#include "model/text.h"

/* Records store these numbers: only ever append. */
typedef enum {
  RK_FACT_AT,     /* the digit is in place `number`, counted from 0 */
  RK_FACT_NOT_AT, /* it is not */

  /* How many of the code's pegs are among the digits. So 7 is in if at least 1 is, and 7 and 8 are
   * both out if at most 0 are. */
  RK_FACT_EXACTLY,
  RK_FACT_AT_LEAST,
  RK_FACT_AT_MOST,
} RkFactKind;

typedef struct {
  RkFactKind kind;
  RkDigits digits; /* just one, in a fact about a place */
  int number;
} RkFact;

bool rk_fact_is_about_place(RkFact fact);
bool rk_fact_equal(RkFact a, RkFact b);
bool rk_fact_holds(RkFact fact, RkCode code);

/* 7@2, 7!2, 09=1, 7>=1 or 456<=0, with places counted from 1. */
void rk_fact_write(RkFact fact, RkText *text);

/* A fact as one value of a move. Reading fails if it makes no sense for codes of that size. */
int64_t rk_fact_to_number(RkFact fact);
bool rk_fact_from_number(int64_t number, RkCodeSize size, RkFact *fact);
