/* The lines of a record, out of whatever it came in: a letter, a quotation or a code fence. */
#pragma once

#include "model/text.h"

typedef struct {
  RkSpan rest; /* as rk_unicode_tidy() leaves it */
  int number;  /* of the line last taken, from 1 */
} RkLines;

/* The next line that is neither blank nor a comment, without any marks that quote it. It is empty
 * at the end of the text. */
RkSpan rk_lines_take(RkLines *lines);

/* Takes the lines up to and with the first of a record, and returns that record's version, or 0 if
 * there is no record. `line` is then that first line. */
uint64_t rk_lines_find_record(RkLines *lines, RkSpan *line);

/* Adds `line`, just taken, to `whole`, and then takes and adds any numbers that a mail program has
 * wrapped onto the following lines. */
void rk_lines_unwrap(RkLines *lines, RkSpan line, RkText *whole);

/* Takes the lines up to and with "end", and adds their words to `words`, for comparing. */
void rk_lines_take_body(RkLines *lines, RkText *words);

/* Whether the line is "end", perhaps with the close of a fence or a quotation after it. */
bool rk_line_is_end(RkSpan line);

bool rk_line_is_fence(RkSpan line);
