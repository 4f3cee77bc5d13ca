/* Reading text in whatever encoding and script it was typed, saved or forwarded. */
#pragma once

#include "model/text.h"

/* Turns UTF-8, UTF-16 (either order, with or without a byte-order mark) or Latin-1 into valid
 * UTF-8. Lines come out ending in \n alone, no-break spaces as spaces, and control characters as
 * U+FFFD. The result's `chars` is never NULL. */
RkText rk_unicode_tidy(const char *bytes, size_t length);

/* Takes one character from a UTF-8 span that is not empty. A malformed byte is read as Latin-1. */
uint32_t rk_unicode_take(RkSpan *rest);

/* Writes a character as UTF-8, and returns how many bytes that took: 4 at most. */
size_t rk_unicode_put(uint32_t character, char *bytes);

/* The value of a decimal digit in any common script, or -1. */
int rk_unicode_digit(uint32_t character);

/* The ASCII character for a full-width one; any other stays as it is. */
uint32_t rk_unicode_narrow(uint32_t character);

/* By blocks of the code chart, which is close enough to tell a word from a number or a sign. */
bool rk_unicode_is_letter(uint32_t character);

bool rk_unicode_is_space(uint32_t character);
bool rk_unicode_is_dash(uint32_t character);

/* Direction marks, joiners and the like, which come along unseen when text is copied. */
bool rk_unicode_is_invisible(uint32_t character);
