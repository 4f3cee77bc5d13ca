#include "model/game-code.h"

#include <string.h>

#include "model/games.h"
#include "model/unicode.h"

enum {
  BASE = 32,
  MORE = 16, /* on a symbol of a rule's value: another follows */
  CHECK_SYMBOLS = 3,
  CHECK_PRIME = 32749, /* the largest below BASE cubed */
  GROUP = 4,
  MAX_SYMBOLS = 128,
  MAX_TYPED_BYTES = 1024,
  DAILY_STREAM = 0x6461696c,
};

/* Crockford's base 32, which leaves out the letters that look like digits. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct {
  int count;
  int next; /* when reading */
  uint8_t values[MAX_SYMBOLS];
} Symbols;

static void put(Symbols *symbols, uint64_t value) {
  symbols->values[symbols->count++] = (uint8_t)value;
}

/* The symbols as one number, after a leading 1 so that leading zeros count. A whole code leaves
 * nothing over, and no single wrong symbol or swap of two can keep it so. */
static int remainder_of(const Symbols *symbols) {
  int remainder = 1;
  for (int i = 0; i < symbols->count; i++)
    remainder = (remainder * BASE + symbols->values[i]) % CHECK_PRIME;
  return remainder;
}

static void put_check(Symbols *symbols) {
  const int shifted = remainder_of(symbols) * BASE * BASE * BASE % CHECK_PRIME;
  const int check = (CHECK_PRIME - shifted) % CHECK_PRIME;
  for (int place = BASE * BASE; place > 0; place /= BASE)
    put(symbols, (uint64_t)(check / place % BASE));
}

static void put_rules(Symbols *symbols, const RkRecord *record) {
  const int count_at = symbols->count;
  put(symbols, 0);
  for (int i = 0; i < record->game->n_rules; i++) {
    if (record->rules.values[i] == record->game->rules[i].usual)
      continue;
    symbols->values[count_at]++;
    put(symbols, (uint64_t)i);
    uint32_t value = (uint32_t)record->rules.values[i];
    for (; value >= MORE; value /= MORE)
      put(symbols, MORE + value % MORE);
    put(symbols, value);
  }
}

RkText rk_game_code_write(const RkRecord *record) {
  Symbols symbols = {0};
  put(&symbols, rk_game_number(record->game));
  put_rules(&symbols, record);
  for (uint64_t seed = record->seed; seed > 0; seed /= BASE)
    put(&symbols, seed % BASE);
  put_check(&symbols);

  RkText text = {0};
  for (int i = 0; i < symbols.count; i++) {
    if (i > 0 && i % GROUP == 0)
      rk_text_add_char(&text, '-');
    rk_text_add_char(&text, alphabet[symbols.values[i]]);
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

static RkRefusal read_symbols(RkSpan code, Symbols *symbols) {
  if (code.length > MAX_TYPED_BYTES)
    return RK_REFUSED_CODE_TOO_LONG;
  while (code.length > 0) {
    const uint32_t character = rk_unicode_narrow(rk_unicode_take(&code));
    if (is_filler(character))
      continue;
    if (value_of(character) < 0)
      return RK_REFUSED_CODE_SYMBOL;
    if (symbols->count == MAX_SYMBOLS)
      return RK_REFUSED_CODE_TOO_LONG;
    put(symbols, (uint64_t)value_of(character));
  }
  if (symbols->count == 0)
    return RK_REFUSED_CODE_EMPTY;
  if (symbols->count < CHECK_SYMBOLS + 2 || remainder_of(symbols) != 0)
    return RK_REFUSED_CODE_MISTYPED;
  symbols->count -= CHECK_SYMBOLS;
  return RK_OK;
}

/* -1 at the end. */
static int take(Symbols *symbols) {
  return symbols->next < symbols->count ? symbols->values[symbols->next++] : -1;
}

static bool take_value(Symbols *symbols, int32_t *value) {
  uint32_t bits = 0;
  for (int shift = 0; shift < 32; shift += 4) {
    const int symbol = take(symbols);
    if (symbol < 0)
      return false;
    bits |= (uint32_t)(symbol % MORE) << shift;
    if (symbol < MORE) {
      *value = (int32_t)bits;
      return true;
    }
  }
  return false;
}

static RkRefusal take_rules(Symbols *symbols, const RkGame *game, RkRules *rules) {
  for (int left = take(symbols); left > 0; left--) {
    const int rule = take(symbols);
    int32_t value = 0;
    if (rule < 0 || !take_value(symbols, &value))
      return RK_REFUSED_CODE_MISTYPED;
    if (rule >= game->n_rules || value > game->rules[rule].max)
      return RK_REFUSED_NEWER_VERSION;
    rules->values[rule] = value;
  }
  return RK_OK;
}

static bool take_seed(const Symbols *symbols, uint64_t *seed) {
  for (int i = symbols->count - 1; i >= symbols->next; i--) {
    if (*seed > UINT64_MAX / BASE)
      return false;
    *seed = *seed * BASE + symbols->values[i];
  }
  return true;
}

RkRecord *rk_game_code_read(RkSpan code, RkRefusal *refusal) {
  Symbols symbols = {0};
  *refusal = read_symbols(code, &symbols);
  const int number = take(&symbols);
  if (*refusal == RK_OK && number >= RK_N_GAMES)
    *refusal = RK_REFUSED_NEWER_VERSION;
  if (*refusal != RK_OK || number < 0)
    return NULL;

  const RkGame *game = rk_games[number];
  RkRules rules = rk_game_usual_rules(game);
  uint64_t seed = 0;
  *refusal = take_rules(&symbols, game, &rules);
  if (*refusal == RK_OK && !take_seed(&symbols, &seed))
    *refusal = RK_REFUSED_CODE_MISTYPED;
  return *refusal == RK_OK ? rk_record_new(game, &rules, seed, refusal) : NULL;
}

RkRecord *rk_daily_game(const RkGame *game, RkDate date) {
  RkRng rng = rk_rng_for((uint64_t)date, DAILY_STREAM, rk_game_number(game));
  const RkRules rules = rk_game_usual_rules(game);
  RkRecord *record = rk_record_new(game, &rules, rk_rng_below(&rng, RK_SHORT_SEEDS), NULL);
  record->id = rk_rng_next(&rng) | 1;
  record->daily = date;
  return record;
}
