#include "model/typed/heading.h"

#include <string.h>

#include "model/alloc.h"
#include "model/typed/scan.h"
#include "model/unicode.h"

#define COLUMN_ENDS ",;|"

static bool ends_line(char byte) {
  return byte == '\n' || byte == '\r';
}

/* A cell ends at a tab, with its line, or at the colon of "Mass: 2 3 5". */
static RkSpan take_cell(RkSpan *rest) {
  size_t length = 0;
  for (; length < rest->length; length++) {
    const char *at = rest->chars + length;
    if (*at == '\t' || ends_line(*at) || (*at == ':' && length + 1 < rest->length && at[1] == ' '))
      break;
  }
  const RkSpan cell = {rest->chars, length};
  rk_span_skip(rest, length + 1);
  return cell;
}

static bool has_digit(RkSpan text) {
  while (text.length > 0)
    if (rk_unicode_digit(rk_unicode_take(&text)) >= 0)
      return true;
  return false;
}

/* Whether a letter comes before any digit. Columns are also headed "%" or "#". */
static bool begins_with_word(RkSpan text) {
  bool has_sign = false;
  while (text.length > 0) {
    const uint32_t character = rk_unicode_take(&text);
    if (rk_unicode_digit(character) >= 0 || rk_unicode_is_letter(character))
      return rk_unicode_is_letter(character);
    has_sign |= character == '%' || character == '#';
  }
  return has_sign;
}

static bool is_number(RkSpan word) {
  if (!has_digit(word))
    return false;
  RkSymbols symbols;
  rk_typed_scan(word, &symbols);
  const RkSpan joined = rk_symbols_join(&symbols);
  return rk_symbols_fit(joined, '.') || rk_symbols_fit(joined, ',');
}

/* "Trial 1" has a whole number in it. More than that is data, which must not be skipped. */
static bool is_title(RkSpan column, int numbers_allowed) {
  if (has_digit(column) && !begins_with_word(column))
    return false;
  while (column.length > 0) {
    const RkSpan word = rk_span_word(&column, "\"()");
    uint64_t whole = 0;
    if (is_number(word) && (!rk_span_to_uint(word, &whole) || numbers_allowed-- == 0))
      return false;
  }
  return true;
}

/* What a spreadsheet or a program writes where a number is missing. */
static bool is_missing_value(RkSpan cell) {
  static const char *const words[] = {"nan", "na",       "n/a",  "#n/a",
                                      "inf", "infinity", "null", "none"};
  const RkSpan word = rk_span_word(&cell, "\"-" COLUMN_ENDS);
  for (int i = 0; i < RK_COUNT(words); i++)
    if (rk_span_is(word, words[i]))
      return true;
  return word.length > 1 && word.chars[0] == '#' &&
         strchr("!?", word.chars[word.length - 1]) != NULL;
}

static bool is_label(RkSpan cell, bool on_first_line) {
  if (!begins_with_word(cell) || is_missing_value(cell))
    return false;
  while (cell.length > 0)
    if (!is_title(rk_span_cut(&cell, COLUMN_ENDS), on_first_line ? 1 : 0))
      return false;
  return true;
}

/* An empty cell, a code fence, or the line that a table in plain text has under its heading. */
static bool is_padding(RkSpan cell) {
  const char *strokes = cell.length >= 3 ? "-=:+`\"" COLUMN_ENDS : "\"" COLUMN_ENDS;
  return rk_span_word(&cell, strokes).length == 0;
}

static int count_line_ends(const char *from, const char *to) {
  int count = 0;
  for (; from < to; from++)
    count += *from == '\n' || (*from == '\r' && (from + 1 == to || from[1] != '\n'));
  return count;
}

/* A line that can stand over a heading, with no blank line between them. */
static bool is_preamble(RkSpan cell) {
  return cell.length >= 3 &&
         (memcmp(cell.chars, "```", 3) == 0 || memcmp(cell.chars, "# ", 2) == 0 ||
          rk_span_is(rk_span_cut(&cell, "="), "sep"));
}

/* Titles that a blank line sets apart go with the heading. But a word right under the heading is in
 * the place of a number, so it is left to be refused. */
RkSpan rk_heading_take(RkSpan *text) {
  RkSpan under = rk_span_trim(*text);
  const char *const start = under.chars;
  RkSpan last_label = {start, 0};
  RkSpan from_stray_word = {0};
  bool on_first_line = true;
  for (RkSpan rest = under; rest.length > 0; under = rest) {
    const RkSpan cell = take_cell(&rest);
    if (is_padding(cell))
      continue;
    const int n_lines_down =
        last_label.length > 0 ? count_line_ends(last_label.chars, cell.chars) : 0;
    on_first_line &= n_lines_down == 0;
    if (!is_label(cell, on_first_line))
      break;
    if (n_lines_down > 1)
      from_stray_word = (RkSpan){0};
    else if (n_lines_down == 1 && from_stray_word.length == 0 && !is_preamble(last_label))
      from_stray_word = under;
    last_label = cell;
  }
  if (last_label.length == 0 || !has_digit(under))
    return (RkSpan){text->chars, 0};
  *text = from_stray_word.length > 0 ? from_stray_word : under;
  return (RkSpan){start, (size_t)(last_label.chars + last_label.length - start)};
}
