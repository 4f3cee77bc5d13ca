#include "model/formats/base32.h"

#include <assert.h>
#include <string.h>

#include "model/formats/refusals.h"
#include "model/unicode.h"

enum {
  BASE = RK_BASE32_VALUES,
  MORE = 16, /* added to a symbol of a number when another follows */
  CHECK_SYMBOLS = 3,
  CHECK_PRIME = 32749, /* the largest below BASE cubed */
  GROUP = 4,
  MOST_IN_SHORT_CODE = 128,
  MAX_TYPED_BYTES = 2 * RK_BASE32_MOST_SYMBOLS,
};

/* Crockford's base 32, which leaves out the letters that look like digits. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

void rk_base32_put(RkBase32 *symbols, uint64_t value) {
  assert(value < BASE && symbols->count < RK_BASE32_MOST_SYMBOLS);
  symbols->values[symbols->count++] = (uint8_t)value;
}

int rk_base32_take(RkBase32 *symbols) {
  return symbols->next < symbols->count ? symbols->values[symbols->next++] : -1;
}

void rk_base32_put_number(RkBase32 *symbols, uint64_t number) {
  for (; number >= MORE; number /= MORE)
    rk_base32_put(symbols, MORE + number % MORE);
  rk_base32_put(symbols, number);
}

bool rk_base32_take_number(RkBase32 *symbols, uint64_t *number) {
  *number = 0;
  for (int shift = 0; shift < 64; shift += 4) {
    const int symbol = rk_base32_take(symbols);
    if (symbol < 0)
      return false;
    *number |= (uint64_t)(symbol % MORE) << shift;
    if (symbol < MORE)
      return true;
  }
  return false;
}

/* The symbols as one number, after a leading 1 so that leading zeros count. A whole code leaves
 * nothing over, and no single wrong symbol or swap of two can keep it so. */
static int remainder_of(const RkBase32 *symbols) {
  int remainder = 1;
  for (int i = 0; i < symbols->count; i++)
    remainder = (remainder * BASE + symbols->values[i]) % CHECK_PRIME;
  return remainder;
}

static void put_check(RkBase32 *symbols) {
  const int shifted = remainder_of(symbols) * BASE * BASE * BASE % CHECK_PRIME;
  const int check = (CHECK_PRIME - shifted) % CHECK_PRIME;
  for (int place = BASE * BASE; place > 0; place /= BASE)
    rk_base32_put(symbols, (uint64_t)(check / place % BASE));
}

RkText rk_base32_spell(RkBase32 *symbols) {
  put_check(symbols);
  RkText text = {0};
  for (int i = 0; i < symbols->count; i++) {
    if (i > 0 && i % GROUP == 0)
      rk_text_add_char(&text, '-');
    rk_text_add_char(&text, alphabet[symbols->values[i]]);
  }
  return text;
}

/* Spaces, dashes, brackets and quotation marks of every kind, and the full stop of a sentence. */
static bool is_filler(uint32_t character) {
  return character <= ' ' ||
         (character < 0x80 && strchr("_.\"'`()[]{}<>", (int)character) != NULL) ||
         (character >= 0x2000 && character <= 0x202f) || rk_unicode_is_space(character) ||
         rk_unicode_is_dash(character) || rk_unicode_is_invisible(character);
}

static int value_of(uint32_t character) {
  if (rk_unicode_digit(character) >= 0)
    return rk_unicode_digit(character);
  const uint32_t upper = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
  if (upper == 'O')
    return 0;
  if (upper == 'I' || upper == 'L')
    return 1;
  const char *found = upper < 0x80 ? strchr(alphabet, (int)upper) : NULL;
  return found != NULL ? (int)(found - alphabet) : -1;
}

RkRefusal rk_base32_read(RkSpan code, int long_mark, RkBase32 *symbols) {
  if (code.length > MAX_TYPED_BYTES)
    return &rk_refused_game_code_too_long;
  while (code.length > 0) {
    const uint32_t character = rk_unicode_narrow(rk_unicode_take(&code));
    if (is_filler(character))
      continue;
    if (value_of(character) < 0)
      return &rk_refused_game_code_symbol;
    if (symbols->count ==
        (symbols->values[0] == long_mark ? RK_BASE32_MOST_SYMBOLS : MOST_IN_SHORT_CODE))
      return &rk_refused_game_code_too_long;
    rk_base32_put(symbols, (uint64_t)value_of(character));
  }
  if (symbols->count == 0)
    return &rk_refused_game_code_empty;
  if (symbols->count < CHECK_SYMBOLS + 2 || remainder_of(symbols) != 0)
    return &rk_refused_game_code_mistyped;
  symbols->count -= CHECK_SYMBOLS;
  return RK_OK;
}
