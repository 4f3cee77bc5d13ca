#include "model/mastermind/score-tokens.h"

#include <string.h>

#include "model/alloc.h"
#include "model/unicode.h"

enum {
  LARGEST_NUMBER = 9999,
  EMPTY_HOLE = 0x2796, /* as Copy Result draws it */
};

/* In the languages of the app. */
static const struct {
  RkTokenKind kind;
  const char *words;
} labels[] = {
    {RK_TOKEN_BULLS, "r bull bulls black blacks red reds exact "
                     "volltreffer schwarz schwarze bien noir noirs taureau taureaux "
                     "toro toros negra negras negro negros إصابة إصابات"},
    {RK_TOKEN_HITS, "c w cow cows white whites misplaced "
                    "treffer weiß weiße weiss weisse mal blanc blancs vache vaches "
                    "vaca vacas blanca blancas blanco blancos تقارب تقاربات"},
    {RK_TOKEN_TOTAL, "score wertung puntuación"},
    {RK_TOKEN_A, "a"},
    {RK_TOKEN_B, "b"},
    {RK_TOKEN_H, "h"},
    {RK_TOKEN_HIT, "hit hits"},
    {RK_TOKEN_BLOWS, "blow blows"},
};

static const char *const number_words[] = {
    "no none nothing zero", "one", "two", "three", "four", "five", "six",
};

static const char filler_words[] = "and peg pegs und et y و placé placés place places";

static bool is_among(RkSpan word, const char *words) {
  for (RkSpan rest = rk_span(words); rest.length > 0;) {
    char known[16];
    rk_span_copy(rk_span_word(&rest, ""), known, sizeof known);
    if (rk_span_is(word, known))
      return true;
  }
  return false;
}

static void add(RkTokens *tokens, RkToken token) {
  tokens->items[tokens->count++] = token;
}

static bool add_label(RkTokens *tokens, RkSpan word) {
  for (int i = 0; i < RK_COUNT(labels); i++)
    if (is_among(word, labels[i].words)) {
      add(tokens, (RkToken){labels[i].kind, .is_peg = is_among(word, "b c w")});
      return true;
    }
  return false;
}

static bool add_word(RkTokens *tokens, RkSpan word) {
  for (int number = 0; number < RK_COUNT(number_words); number++)
    if (is_among(word, number_words[number])) {
      add(tokens, (RkToken){RK_TOKEN_NUMBER, number});
      return true;
    }
  if (is_among(word, filler_words) || add_label(tokens, word))
    return true;
  for (size_t at = 0; at < word.length; at++)
    if (!add_label(tokens, (RkSpan){word.chars + at, 1}) ||
        !tokens->items[tokens->count - 1].is_peg)
      return false;
  return true;
}

static bool is_punctuation(uint32_t character) {
  return rk_unicode_is_space(character) || rk_unicode_is_invisible(character) ||
         (character < 0x80 && character > 0 && strchr(",.;:/|=&()[]{}'\"", (int)character)) ||
         (character >= 0x2018 && character <= 0x201e) || /* quotation marks */
         character == 0x60c || character == 0x3001;      /* Arabic and ideographic commas */
}

static bool add_sign(RkTokens *tokens, uint32_t character) {
  if (character == '+')
    add(tokens, (RkToken){RK_TOKEN_PLUS});
  else if (rk_unicode_is_dash(character))
    add(tokens, (RkToken){RK_TOKEN_MINUS});
  else if (character == U'⚫' || character == U'●')
    add(tokens, (RkToken){RK_TOKEN_BULLS, .is_peg = true});
  else if (character == U'⚪' || character == U'○')
    add(tokens, (RkToken){RK_TOKEN_HITS, .is_peg = true});
  else
    return character == EMPTY_HOLE || is_punctuation(character);
  return true;
}

static uint32_t peek(RkSpan text) {
  return text.length > 0 ? rk_unicode_narrow(rk_unicode_take(&text)) : 0;
}

static bool take_number(RkSpan *rest, RkTokens *tokens) {
  int number = 0;
  while (rk_unicode_digit(peek(*rest)) >= 0 && number <= LARGEST_NUMBER)
    number = number * 10 + rk_unicode_digit(rk_unicode_take(rest));
  add(tokens, (RkToken){RK_TOKEN_NUMBER, number});
  return number <= LARGEST_NUMBER;
}

static bool take_word(RkSpan *rest, RkTokens *tokens) {
  char word[2 * RK_MAX_SCORE_BYTES]; /* a byte of Latin-1 becomes two */
  size_t length = 0;
  while (rk_unicode_is_letter(peek(*rest)))
    length += rk_unicode_put(rk_unicode_narrow(rk_unicode_take(rest)), word + length);
  return add_word(tokens, (RkSpan){word, length});
}

bool rk_score_tokens_read(RkSpan text, RkTokens *tokens) {
  tokens->count = 0;
  bool known = text.length <= RK_MAX_SCORE_BYTES;
  bool has_hole = false;
  while (known && text.length > 0) {
    const uint32_t next = peek(text);
    has_hole |= next == EMPTY_HOLE;
    if (rk_unicode_digit(next) >= 0)
      known = take_number(&text, tokens);
    else if (rk_unicode_is_letter(next))
      known = take_word(&text, tokens);
    else
      known = add_sign(tokens, rk_unicode_narrow(rk_unicode_take(&text)));
  }
  if (has_hole && tokens->count == 0)
    add(tokens, (RkToken){RK_TOKEN_NUMBER, 0});
  return known;
}
