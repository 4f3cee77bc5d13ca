/* Building and scanning the plain texts of records and statistics. Unlike printf() and strtol(),
 * none of this depends on the player's locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A growing string. Start from {0}; `chars` is NULL until something is added, and is released
 * with free(). */
typedef struct {
  char *chars;
  size_t length;
  size_t capacity;
} RkText;

void rk_text_add(RkText *text, const char *chars);
void rk_text_add_char(RkText *text, char byte);
void rk_text_add_int(RkText *text, int64_t number);
void rk_text_add_uint(RkText *text, uint64_t number);

/* A stretch of some other string, with no terminator of its own. */
typedef struct {
  const char *chars;
  size_t length;
} RkSpan;

void rk_text_add_span(RkText *text, RkSpan span);

RkSpan rk_span(const char *chars);
RkSpan rk_span_trim(RkSpan span);

/* Drops `length` bytes from the start of `rest`, or all that it has. */
void rk_span_skip(RkSpan *rest, size_t length);

/* Returns what comes before the first of `separators`, and leaves in `rest` what comes after it. If
 * there is none, it returns everything. */
RkSpan rk_span_cut(RkSpan *rest, const char *separators);

/* Takes the next run of characters that are neither blank nor `separators`; empty at the end. */
RkSpan rk_span_word(RkSpan *rest, const char *separators);

/* Compares with a lower-case `word`, ignoring ASCII case. */
bool rk_span_is(RkSpan span, const char *word);

/* Decimal digits alone; false for anything else, or past 64 bits. */
bool rk_span_to_uint(RkSpan span, uint64_t *number);
bool rk_span_to_int(RkSpan span, int64_t *number);

/* Copies as much as fits in `size` bytes with a terminator, never splitting a UTF-8 character. */
void rk_span_copy(RkSpan span, char *buffer, size_t size);
