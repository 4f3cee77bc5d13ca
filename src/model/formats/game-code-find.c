/* One string in 32,749 passes a code's check. So only what looks like a code is tried, and only
 * whole: trying its parts in turn would make other games out of mistyped codes. */
#include "model/formats/game-code-find.h"

#include <stdlib.h>
#include <string.h>

#include "model/formats/game-code.h"
#include "model/formats/refusals.h"
#include "model/unicode.h"

enum {
  GROUP = 4,
  FEWEST_SYMBOLS = 5,
  FEWEST_WITHOUT_DASHES = 9, /* fewer could be a year and a word */
  LONGEST_BARE_CODE = 40,
  FOREIGN_LETTER = 'U', /* no code has one */
  RESULT_DOT = '*',     /* what Copy Result puts before its code */
  OTHER = '?',
};

#define DIGITS "0123456789"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

/* Groups of letters and digits that belong together. */
typedef struct {
  RkSpan text;
  size_t n_symbols;
  int n_groups;
  bool dashed;
  bool has_digit, has_capital, has_small_letter;
  bool has_mixed_group;
} Run;

typedef struct {
  RkRecord *record;
  RkRefusal refusal; /* of the first run that looked like a code and was none */
  bool has_rival;    /* something else that is plainly a code too */
} Finds;

static char simplify(uint32_t character) {
  if (rk_unicode_digit(character) >= 0)
    return (char)('0' + rk_unicode_digit(character));
  character = rk_unicode_narrow(character);
  /* Up to here are the alphabets whose letters can pass for Latin ones. */
  if (rk_unicode_is_letter(character) && character < 0x530)
    return (char)(character < 0x80 ? character : FOREIGN_LETTER);
  if (character == '\n' || character == '\r')
    return '\n';
  if (rk_unicode_is_space(character))
    return ' ';
  if (rk_unicode_is_dash(character) && character != 0x2014) /* the long dash parts phrases */
    return '-';
  if (character == 0xb7)
    return RESULT_DOT;
  return character == '>' ? '>' : OTHER;
}

static RkText simplified(RkSpan text) {
  RkText plain = {0};
  rk_text_add_char(&plain, ' ');
  while (text.length > 0) {
    const uint32_t character = rk_unicode_take(&text);
    if (!rk_unicode_is_invisible(character))
      rk_text_add_char(&plain, simplify(character));
  }
  return plain;
}

static RkSpan group_at(const char *chars) {
  return (RkSpan){chars, strspn(chars, DIGITS CAPITALS SMALL_LETTERS)};
}

static bool has_any(RkSpan group, char first, char last) {
  for (size_t i = 0; i < group.length; i++)
    if (group.chars[i] >= first && group.chars[i] <= last)
      return true;
  return false;
}

/* Of letters and digits, like 14EZ. */
static bool is_mixed(RkSpan group) {
  return has_any(group, '0', '9') && has_any(group, 'A', 'z');
}

static void add_group(Run *run, RkSpan group) {
  run->text.length = (size_t)(group.chars + group.length - run->text.chars);
  run->n_symbols += group.length;
  run->n_groups++;
  run->has_digit |= has_any(group, '0', '9');
  run->has_capital |= has_any(group, 'A', 'Z');
  run->has_small_letter |= has_any(group, 'a', 'z');
  run->has_mixed_group |= is_mixed(group);
}

/* The group that goes on from a run; empty if the run ends. */
static RkSpan next_group(const Run *run) {
  const char *end = run->text.chars + run->text.length;
  const bool in_fours = run->n_symbols == (size_t)run->n_groups * GROUP && run->has_digit;
  if (end[0] == '-') {
    const bool wrapped = in_fours && end[1 + strspn(end + 1, " ")] == '\n';
    return group_at(end + 1 + (wrapped ? strspn(end + 1, " \n>") : 0));
  }
  if (end[0] != ' ' || !in_fours)
    return (RkSpan){end, 0};
  const RkSpan group = group_at(end + 1);
  const bool is_prose =
      run->dashed ? !is_mixed(group)
                  : run->has_capital && !run->has_small_letter && has_any(group, 'a', 'z');
  const bool begins_run = group.chars[group.length] == '-';
  return group.length > GROUP || is_prose || begins_run ? (RkSpan){end, 0} : group;
}

static Run run_at(const char *chars) {
  Run run = {.text = {chars, 0}};
  for (RkSpan group = group_at(chars); group.length > 0; group = next_group(&run)) {
    run.dashed |= run.n_groups > 0 && chars[run.text.length] == '-';
    add_group(&run, group);
  }
  return run;
}

static bool looks_like_code(const Run *run, bool announced) {
  if (!run->has_digit || run->n_symbols < FEWEST_SYMBOLS ||
      (run->n_groups > 1 && group_at(run->text.chars).length != GROUP))
    return false;
  if (announced)
    return true;
  return (run->dashed || run->n_symbols >= FEWEST_WITHOUT_DASHES) &&
         (run->has_mixed_group || (run->has_capital && !run->has_small_letter));
}

static RkRecord *read_run(const Run *run, RkRefusal *refusal) {
  /* A dash with nothing after it shows that the rest of the code is missing. */
  const char *end = run->text.chars + run->text.length;
  if (end[0] == '-' && end[1] != '-' && run->n_symbols % GROUP == 0) {
    *refusal = &rk_refused_game_code_mistyped;
    return NULL;
  }
  RkText code = {0};
  for (RkSpan rest = run->text; rest.length > 0;)
    rk_text_add_span(&code, rk_span_word(&rest, ">"));
  RkRecord *record = rk_game_code_read((RkSpan){code.chars, code.length}, refusal);
  free(code.chars);
  return record;
}

static bool is_same_game(const RkRecord *a, const RkRecord *b) {
  const RkText first = rk_game_code_write(a);
  const RkText second = rk_game_code_write(b);
  const bool same = strcmp(first.chars, second.chars) == 0;
  free(first.chars);
  free(second.chars);
  return same;
}

static void try_run(Finds *finds, const Run *run, bool after_dot, bool after_word_code) {
  RkDate date = 0;
  if (run->n_groups == 3 && rk_date_read(run->text, &date) && run->n_symbols == 8) {
    if (after_dot && finds->refusal == RK_OK)
      finds->refusal = &rk_refused_game_code_of_daily;
    return;
  }
  if (!looks_like_code(run, after_dot || after_word_code))
    return;

  RkRefusal refusal = RK_OK;
  RkRecord *record = read_run(run, &refusal);
  if (record == NULL) {
    finds->has_rival |= run->dashed && run->n_symbols > 2 * (size_t)GROUP &&
                        run->n_symbols <= (size_t)run->n_groups * GROUP;
    if (finds->refusal == RK_OK && refusal != &rk_refused_game_code_too_long)
      finds->refusal = refusal;
  } else if (finds->record == NULL) {
    finds->record = record;
  } else {
    finds->has_rival |= !is_same_game(record, finds->record);
    rk_record_free(record);
  }
}

static Finds search(const char *chars) {
  Finds finds = {0};
  bool after_word_code = false;
  for (;;) {
    const size_t gap = strcspn(chars, DIGITS CAPITALS SMALL_LETTERS);
    if (chars[gap] == '\0')
      return finds;
    const Run run = run_at(chars + gap);
    try_run(&finds, &run, memchr(chars, RESULT_DOT, gap) != NULL, after_word_code);
    after_word_code = rk_span_is(run.text, "code");
    chars = run.text.chars + run.text.length;
  }
}

/* Whether the text is an attempt at a code alone, and no sentence. */
static bool is_bare(RkSpan text, const char *plain) {
  const RkSpan trimmed = rk_span_trim(rk_span(plain));
  return strcspn(trimmed.chars, " \n") >= trimmed.length ||
         (text.length <= LONGEST_BARE_CODE && strspn(trimmed.chars, DIGITS) > 0);
}

RkRecord *rk_game_code_find(RkSpan text, RkRefusal *refusal) {
  if (text.length > RK_MAX_CODE_TEXT_BYTES) {
    *refusal = &rk_refused_game_code_text_too_long;
    return NULL;
  }
  RkRecord *record = rk_game_code_read(text, refusal);
  if (record != NULL || *refusal == &rk_refused_game_code_empty)
    return record;

  const RkText plain = simplified(text);
  const bool bare = is_bare(text, plain.chars);
  const Finds finds = search(plain.chars);
  free(plain.chars);
  if (finds.record != NULL && !finds.has_rival) {
    *refusal = RK_OK;
    return finds.record;
  }
  if (finds.record != NULL)
    *refusal = &rk_refused_game_code_several;
  else if (!bare)
    *refusal = finds.refusal != RK_OK ? finds.refusal : &rk_refused_game_code_not_found;
  rk_record_free(finds.record);
  return NULL;
}
