/* A table of sums as text, for the clipboard and the command line. */
#pragma once

#include "model/sums/sum-table.h"
#include "model/typed/typed.h"

/* Every sum on one line, repeats kept: "2 3 5 5 7 8 10". */
void rk_sums_write_line(const RkSumTable *table, RkHabit habit, RkText *text);

/* A heading, then each different sum and its number of ways. Where the comma is the decimal mark,
 * a semicolon parts the columns, as spreadsheets there expect. */
void rk_sums_write_csv(const RkSumTable *table, RkHabit habit, RkText *text);

/* "2 + 3", or "2 + (-3)". */
void rk_sums_write_choice(const RkAddends *addends, RkChoice choice, RkHabit habit, RkText *text);
