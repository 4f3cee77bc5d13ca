#include "model/mastermind/score-text.h"

#include <string.h>

#include "model/mastermind/refusals.h"
#include "model/unicode.h"

enum {
  NOT_GIVEN = -1
};

/* The families of notation, which differ over B, H and "hit". A text is read in each. */
typedef enum {
  BULLS_AND_COWS, /* 1B2C, 1B2W, 1B2H, 1 bull 2 hits */
  A_AND_B,        /* 1A2B */
  HIT_AND_BLOW,   /* 1H2B, 1 hit 2 blows */
  N_FAMILIES,
} Family;

static bool has(const RkTokens *tokens, RkTokenKind kind) {
  for (int i = 0; i < tokens->count; i++)
    if (tokens->items[i].kind == kind)
      return true;
  return false;
}

static bool comes_before(const RkTokens *tokens, RkTokenKind first, RkTokenKind second) {
  for (int i = 0; i < tokens->count && tokens->items[i].kind != second; i++)
    if (tokens->items[i].kind == first)
      return has(tokens, second);
  return false;
}

static bool could_be_in(const RkTokens *tokens, Family family) {
  if (family == HIT_AND_BLOW)
    return has(tokens, RK_TOKEN_BLOWS) || comes_before(tokens, RK_TOKEN_H, RK_TOKEN_B) ||
           comes_before(tokens, RK_TOKEN_HIT, RK_TOKEN_B);
  if (has(tokens, RK_TOKEN_BLOWS))
    return false;
  if (family == A_AND_B)
    return !has(tokens, RK_TOKEN_BULLS) && !has(tokens, RK_TOKEN_HITS);
  return !has(tokens, RK_TOKEN_B) || !has(tokens, RK_TOKEN_A);
}

/* One of NUMBER, BULLS, HITS and TOTAL. */
static RkTokenKind meaning(RkTokenKind kind, Family family) {
  switch (kind) {
  case RK_TOKEN_B:
    return family == BULLS_AND_COWS ? RK_TOKEN_BULLS : RK_TOKEN_HITS;
  case RK_TOKEN_H:
  case RK_TOKEN_HIT:
    return family == HIT_AND_BLOW ? RK_TOKEN_BULLS : RK_TOKEN_HITS;
  case RK_TOKEN_A:
  case RK_TOKEN_PLUS:
    return RK_TOKEN_BULLS;
  case RK_TOKEN_MINUS:
  case RK_TOKEN_BLOWS:
    return RK_TOKEN_HITS;
  default:
    return kind;
  }
}

static bool is_sign(RkToken token) {
  return token.kind == RK_TOKEN_PLUS || token.kind == RK_TOKEN_MINUS;
}

/* In "1-2" and "1 bull + 2 hits" the sign only joins. In "+1-2" and "1+2-" it says what counts. */
static void drop_joining_sign(RkTokens *tokens) {
  int n_signs = 0;
  int at = 0;
  for (int i = 0; i < tokens->count; i++)
    if (is_sign(tokens->items[i])) {
      n_signs++;
      at = i;
    }
  if (n_signs != 1 || at == 0 || at == tokens->count - 1)
    return;
  tokens->count--;
  memmove(tokens->items + at, tokens->items + at + 1,
          (size_t)(tokens->count - at) * sizeof(RkToken));
}

static bool count_pegs(const RkTokens *tokens, Family family, RkScore *score) {
  *score = (RkScore){0};
  for (int i = 0; i < tokens->count; i++) {
    if (!tokens->items[i].is_peg)
      return false;
    if (meaning(tokens->items[i].kind, family) == RK_TOKEN_BULLS)
      score->bulls++;
    else
      score->hits++;
  }
  return tokens->count > 0;
}

/* "12" or "1 2". */
static bool read_bare(const RkTokens *tokens, RkScore *score) {
  const RkToken *items = tokens->items;
  if (tokens->count < 1 || tokens->count > 2 || items[0].kind != RK_TOKEN_NUMBER ||
      items[tokens->count - 1].kind != RK_TOKEN_NUMBER)
    return false;
  *score = tokens->count == 1 ? rk_score_from_number(items[0].number)
                              : (RkScore){items[0].number, items[1].number};
  return true;
}

/* Pairs of a number and what it counts, either way round. A last number alone, as in the "1A2" on
 * the way to "1A2B", counts the hits if the bulls came before it. */
static bool read_labelled(const RkTokens *tokens, Family family, RkScore *score) {
  int counts[] = {
      [RK_TOKEN_BULLS] = NOT_GIVEN, [RK_TOKEN_HITS] = NOT_GIVEN, [RK_TOKEN_TOTAL] = NOT_GIVEN};
  for (int i = 0; i < tokens->count; i += 2) {
    const bool is_alone = i + 1 == tokens->count;
    const RkToken first = tokens->items[i];
    const RkToken second = is_alone ? (RkToken){RK_TOKEN_HITS} : tokens->items[i + 1];
    const bool number_first = first.kind == RK_TOKEN_NUMBER;
    const RkTokenKind counted = meaning(number_first ? second.kind : first.kind, family);
    if (number_first == (second.kind == RK_TOKEN_NUMBER) || counts[counted] != NOT_GIVEN)
      return false;
    counts[counted] = number_first ? first.number : second.number;
  }

  const int bulls = counts[RK_TOKEN_BULLS];
  const int hits = counts[RK_TOKEN_HITS];
  const int total = counts[RK_TOKEN_TOTAL];
  if (bulls == NOT_GIVEN && hits == NOT_GIVEN) {
    *score = rk_score_from_number(total);
    return total != NOT_GIVEN;
  }
  *score = (RkScore){bulls == NOT_GIVEN ? 0 : bulls, hits == NOT_GIVEN ? 0 : hits};
  return total == NOT_GIVEN || total == rk_score_number(*score);
}

RkScoreReading rk_score_read(RkSpan text) {
  RkScoreReading reading = {&rk_refused_not_a_score};
  RkTokens tokens;
  if (!rk_score_tokens_read(text, &tokens))
    return reading;
  drop_joining_sign(&tokens);
  for (Family family = 0; family < N_FAMILIES; family++) {
    RkScore score;
    if (!could_be_in(&tokens, family) ||
        !(read_bare(&tokens, &score) || count_pegs(&tokens, family, &score) ||
          read_labelled(&tokens, family, &score)))
      continue;
    if (reading.refusal == RK_OK && !rk_score_equal(score, reading.score))
      return (RkScoreReading){&rk_refused_unclear_score, reading.score, score};
    reading = (RkScoreReading){RK_OK, score};
  }
  return reading;
}

bool rk_code_read(RkSpan text, RkCode *code) {
  RkCode read = {0};
  while (text.length > 0) {
    const uint32_t character = rk_unicode_narrow(rk_unicode_take(&text));
    const int digit = rk_unicode_digit(character);
    const bool parts_digits =
        character == ',' || (rk_unicode_is_dash(character) && read.length > 0);
    if (digit >= 0 && read.length < RK_CODE_MAX_LENGTH)
      read.digits[read.length++] = (uint8_t)digit;
    else if (!parts_digits && !rk_unicode_is_space(character) &&
             !rk_unicode_is_invisible(character))
      return false;
  }
  *code = read;
  return read.length > 0;
}

bool rk_score_typing_has_signs(const RkScoreTyping *typing) {
  return typing->text[strspn(typing->text, "0123456789")] != '\0';
}

static bool is_whole_number_score(const RkScoreTyping *typing, int n_places) {
  return strlen(typing->text) == 2 && !rk_score_typing_has_signs(typing) &&
         (typing->text[0] - '0') + (typing->text[1] - '0') <= n_places;
}

void rk_score_typing_add(RkScoreTyping *typing, uint32_t character, int n_places) {
  const int digit = rk_unicode_digit(character);
  size_t length = digit >= 0 && is_whole_number_score(typing, n_places) ? 0 : strlen(typing->text);
  if (length <= RK_MAX_SCORE_BYTES)
    length +=
        rk_unicode_put(digit >= 0 ? (uint32_t)('0' + digit) : character, typing->text + length);
  typing->text[length] = '\0';
}

void rk_score_typing_erase_last(RkScoreTyping *typing) {
  const size_t length = strlen(typing->text);
  RkScoreTyping shorter = {0};
  if (length > 0)
    rk_span_copy((RkSpan){typing->text, length}, shorter.text, length);
  *typing = shorter;
}
