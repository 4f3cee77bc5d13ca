/* Text as editors and mail programs leave it, made plain. */
#pragma once

#include "model/text.h"

/* Turns UTF-8, UTF-16 (either order, with or without a byte-order mark) or Latin-1 into valid
 * UTF-8. Lines come out ending in \n alone, no-break spaces as spaces, and control characters as
 * U+FFFD. The result's `chars` is never NULL. */
RkText rk_unicode_tidy(const char *bytes, size_t length);

/* Takes one character from a UTF-8 span that is not empty. A malformed byte is read as Latin-1. */
uint32_t rk_unicode_take(RkSpan *rest);

/* The value of a decimal digit in any common script, or -1. */
int rk_unicode_digit(uint32_t character);
