#include "model/text.h"

#include <assert.h>
#include <string.h>

#include "model/alloc.h"

void rk_text_add_char(RkText *text, char byte) {
  if (text->chars == NULL || text->length + 2 > text->capacity) {
    text->capacity = text->capacity * 2 + 64;
    text->chars = rk_resize(text->chars, text->capacity, 1);
  }
  text->chars[text->length++] = byte;
  text->chars[text->length] = '\0';
}

void rk_text_add_span(RkText *text, RkSpan span) {
  for (size_t i = 0; i < span.length; i++)
    rk_text_add_char(text, span.chars[i]);
}

void rk_text_add(RkText *text, const char *chars) {
  rk_text_add_span(text, rk_span(chars));
}

void rk_text_add_uint(RkText *text, uint64_t number) {
  uint64_t place = 1;
  while (number / place >= 10)
    place *= 10;
  for (; place > 0; place /= 10)
    rk_text_add_char(text, (char)('0' + number / place % 10));
}

void rk_text_add_int(RkText *text, int64_t number) {
  if (number < 0)
    rk_text_add_char(text, '-');
  rk_text_add_uint(text, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

RkSpan rk_span(const char *chars) {
  assert(chars != NULL);
  return (RkSpan){chars, strlen(chars)};
}

static bool is_one_of(char byte, const char *set) {
  for (; *set != '\0'; set++)
    if (*set == byte)
      return true;
  return false;
}

static bool is_blank(char byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static RkSpan take(RkSpan *rest, size_t length) {
  const RkSpan head = {rest->chars, length};
  if (length > 0) /* an empty span may have no `chars` to count from */
    rest->chars += length;
  rest->length -= length;
  return head;
}

void rk_span_skip(RkSpan *rest, size_t length) {
  take(rest, length < rest->length ? length : rest->length);
}

RkSpan rk_span_trim(RkSpan span) {
  while (span.length > 0 && is_blank(span.chars[0]))
    take(&span, 1);
  while (span.length > 0 && is_blank(span.chars[span.length - 1]))
    span.length--;
  return span;
}

RkSpan rk_span_cut(RkSpan *rest, const char *separators) {
  size_t length = 0;
  while (length < rest->length && !is_one_of(rest->chars[length], separators))
    length++;
  const RkSpan head = take(rest, length);
  take(rest, rest->length > 0 ? 1 : 0);
  return head;
}

static bool parts_words(char byte, const char *separators) {
  return is_blank(byte) || is_one_of(byte, separators);
}

RkSpan rk_span_word(RkSpan *rest, const char *separators) {
  while (rest->length > 0 && parts_words(rest->chars[0], separators))
    take(rest, 1);
  size_t length = 0;
  while (length < rest->length && !parts_words(rest->chars[length], separators))
    length++;
  return take(rest, length);
}

bool rk_span_is(RkSpan span, const char *word) {
  for (size_t i = 0; i < span.length; i++) {
    const char byte = span.chars[i];
    if (word[i] == '\0' || word[i] != (byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte))
      return false;
  }
  return word[span.length] == '\0';
}

bool rk_span_to_uint(RkSpan span, uint64_t *number) {
  uint64_t value = 0;
  for (size_t i = 0; i < span.length; i++) {
    const unsigned digit = (unsigned)(span.chars[i] - '0');
    if (digit > 9 || value > (UINT64_MAX - digit) / 10)
      return false;
    value = value * 10 + digit;
  }
  *number = value;
  return span.length > 0;
}

bool rk_span_to_int(RkSpan span, int64_t *number) {
  const bool negative = span.length > 0 && span.chars[0] == '-';
  take(&span, negative ? 1 : 0);
  uint64_t size = 0;
  if (!rk_span_to_uint(span, &size) || size > INT64_MAX)
    return false;
  *number = negative ? -(int64_t)size : (int64_t)size;
  return true;
}

void rk_span_copy(RkSpan span, char *buffer, size_t size) {
  assert(size > 0);
  size_t length = span.length < size ? span.length : size - 1;
  while (length > 0 && length < span.length && (span.chars[length] & 0xc0) == 0x80)
    length--;
  if (length > 0)
    memcpy(buffer, span.chars, length);
  buffer[length] = '\0';
}
