/* Numbers as people type and paste them: in any common script, with a decimal point or comma,
 * a typographic minus, marks between the thousands or a currency sign. */
#pragma once

#include "model/decimal.h"
#include "model/typed/limits.h"

/* The decimal mark of the writer's locale. It decides how to read the likes of 1,234, but only if
 * nothing else in the text does. */
typedef enum {
  RK_HABIT_POINT,
  RK_HABIT_COMMA,
} RkHabit;

typedef struct {
  RkRefusal refusal;
  RkSpan fault;             /* the part of the text that was refused */
  RkSpan heading;           /* words before the numbers, which were skipped; or empty */
  bool could_be_one_number; /* like 100,200,300 or (1,234), which were read as lists */
  int count;
  RkDecimal numbers[RK_MAX_TYPED_NUMBERS];
} RkTypedList;

/* Reads "2 3 5", "2, 3, 5", "2;3;5", "{2,3,5}", "1,5 2,5" or a column with or without a heading.
 * It may be empty. */
RkTypedList rk_typed_list(RkSpan text, RkHabit habit);

/* Each reads exactly one number, and leaves `number` alone on a refusal. */
RkRefusal rk_typed_number(RkSpan text, RkHabit habit, RkDecimal *number);
RkRefusal rk_typed_whole(RkSpan text, RkHabit habit, int64_t *number);

/* Writes numbers so that the functions above, with the same habit, read them back. */
void rk_typed_write(const RkDecimal *numbers, int count, RkHabit habit, RkText *text);
