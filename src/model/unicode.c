#include "model/unicode.h"

#include <assert.h>

#include "model/alloc.h"

enum {
  NO_BREAK_SPACE = 0xa0,
  FIRST_HIGH_SURROGATE = 0xd800,
  FIRST_LOW_SURROGATE = 0xdc00,
  PAST_SURROGATES = 0xe000,
  BYTE_ORDER_MARK = 0xfeff,
  REPLACEMENT = 0xfffd,
  FIRST_ASTRAL = 0x10000,
  LAST_CHARACTER = 0x10ffff,
};

typedef enum {
  UTF_8,
  UTF_16_LITTLE,
  UTF_16_BIG,
} Encoding;

static uint32_t take_byte(RkSpan *rest) {
  if (rest->length == 0)
    return 0;
  rest->length--;
  return (unsigned char)*rest->chars++;
}

static bool is_surrogate(uint32_t character) {
  return character >= FIRST_HIGH_SURROGATE && character < PAST_SURROGATES;
}

uint32_t rk_unicode_take(RkSpan *rest) {
  assert(rest->length > 0);
  static const uint32_t least[] = {0, 0x80, 0x800, FIRST_ASTRAL};
  const uint32_t lead = take_byte(rest);
  if (lead < 0xc0 || lead >= 0xf8)
    return lead;

  const int tail = 1 + (lead >= 0xe0) + (lead >= 0xf0);
  uint32_t character = lead & (0x3fU >> tail);
  RkSpan after = *rest;
  for (int i = 0; i < tail; i++) {
    const uint32_t byte = take_byte(&after);
    if ((byte & 0xc0) != 0x80)
      return lead;
    character = character << 6 | (byte & 0x3f);
  }
  if (character < least[tail] || character > LAST_CHARACTER || is_surrogate(character))
    return lead;
  *rest = after;
  return character;
}

static uint32_t take_unit(RkSpan *rest, Encoding encoding) {
  const uint32_t first = take_byte(rest);
  const uint32_t second = take_byte(rest);
  return encoding == UTF_16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t take_utf16(RkSpan *rest, Encoding encoding) {
  const uint32_t high = take_unit(rest, encoding);
  if (!is_surrogate(high))
    return high;
  RkSpan after = *rest;
  const uint32_t low = take_unit(&after, encoding);
  if (high >= FIRST_LOW_SURROGATE || low < FIRST_LOW_SURROGATE || low >= PAST_SURROGATES)
    return REPLACEMENT;
  *rest = after;
  return FIRST_ASTRAL + ((high - FIRST_HIGH_SURROGATE) << 10) + (low - FIRST_LOW_SURROGATE);
}

/* Our texts begin with an ASCII character, so a zero byte beside it gives UTF-16 away. */
static Encoding guess_encoding(RkSpan bytes) {
  if (bytes.length < 2)
    return UTF_8;
  const uint32_t start = take_unit(&bytes, UTF_16_BIG);
  if (start == BYTE_ORDER_MARK || (start > 0 && start < 0x80))
    return UTF_16_BIG;
  if (start == 0xfffe || (start > 0 && (start & 0x80ff) == 0))
    return UTF_16_LITTLE;
  return UTF_8;
}

size_t rk_unicode_put(uint32_t character, char *bytes) {
  static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
  const int tail = (character >= 0x80) + (character >= 0x800) + (character >= FIRST_ASTRAL);
  *bytes++ = (char)(leads[tail] | character >> (6 * tail));
  for (int i = tail - 1; i >= 0; i--)
    *bytes++ = (char)(0x80 | (character >> (6 * i) & 0x3f));
  return (size_t)tail + 1;
}

static void add_character(RkText *text, uint32_t character) {
  char bytes[4];
  rk_text_add_span(text, (RkSpan){bytes, rk_unicode_put(character, bytes)});
}

static uint32_t make_plain(uint32_t character) {
  if (character == '\r' || character == '\n')
    return '\n';
  if (character == '\t' || character == NO_BREAK_SPACE)
    return ' ';
  if (character < ' ' || (character >= 0x7f && character < NO_BREAK_SPACE))
    return REPLACEMENT;
  return character;
}

RkText rk_unicode_tidy(const char *bytes, size_t length) {
  RkText text = {.chars = rk_alloc(length + 2, 1), .capacity = length + 2};
  RkSpan rest = {bytes, length};
  const Encoding encoding = guess_encoding(rest);
  uint32_t previous = 0;
  while (rest.length > 0) {
    const uint32_t next = encoding == UTF_8 ? rk_unicode_take(&rest) : take_utf16(&rest, encoding);
    if (next != BYTE_ORDER_MARK && !(next == '\n' && previous == '\r'))
      add_character(&text, make_plain(next));
    previous = next;
  }
  return text;
}

int rk_unicode_digit(uint32_t character) {
  /* ASCII, Arabic-Indic, Persian, Devanagari, Bengali, Thai and full-width. */
  static const uint32_t zeros[] = {'0', 0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10};
  for (int i = 0; i < RK_COUNT(zeros); i++)
    if (character - zeros[i] <= 9)
      return (int)(character - zeros[i]);
  return -1;
}

static bool is_within(uint32_t character, uint32_t first, uint32_t last) {
  return character >= first && character <= last;
}

uint32_t rk_unicode_narrow(uint32_t character) {
  return is_within(character, 0xff01, 0xff5e) ? character - 0xff01 + '!' : character;
}

bool rk_unicode_is_letter(uint32_t character) {
  static const uint32_t letters[][2] = {
      {'A', 'Z'},       {'a', 'z'},       /* ASCII */
      {0xc0, 0xd6},     {0xd8, 0xf6},     /* Latin-1, round its × and ÷ */
      {0xf8, 0x5ff},                      /* Latin to Hebrew */
      {0x620, 0x65f},   {0x66e, 0x1fff},  /* Arabic to Greek, round the Arabic signs */
      {0x3040, 0xd7ff}, {0xff66, 0xffdc}, /* East Asian */
  };
  character = rk_unicode_narrow(character);
  for (int i = 0; i < RK_COUNT(letters); i++)
    if (is_within(character, letters[i][0], letters[i][1]))
      return rk_unicode_digit(character) < 0;
  return false;
}

bool rk_unicode_is_space(uint32_t character) {
  return character == ' ' || is_within(character, '\t', '\r') || character == NO_BREAK_SPACE ||
         is_within(character, 0x2000, 0x200a) || is_within(character, 0x2028, 0x2029) ||
         character == 0x202f || character == 0x3000;
}

bool rk_unicode_is_dash(uint32_t character) {
  return rk_unicode_narrow(character) == '-' || is_within(character, 0x2010, 0x2014) ||
         character == 0x2212;
}

bool rk_unicode_is_invisible(uint32_t character) {
  return character == 0xad || character == 0x61c || is_within(character, 0x200b, 0x200f) ||
         is_within(character, 0x202a, 0x202e) || is_within(character, 0x2060, 0x2069) ||
         is_within(character, 0xfe00, 0xfe0f) || character == BYTE_ORDER_MARK;
}
