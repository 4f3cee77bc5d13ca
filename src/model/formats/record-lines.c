#include "model/formats/record-lines.h"

#include <string.h>

#include "model/formats/record-text.h"
#include "model/unicode.h"

/* Mail is wrapped at 65 columns or more, and a number with its quoting can take 25 of them. */
#define SHORTEST_WRAPPED_LINE 40

static bool is_margin(uint32_t character) {
  return character == '>' || character == '|' || rk_unicode_is_space(character) ||
         rk_unicode_is_invisible(character);
}

static RkSpan without_margin(RkSpan line) {
  for (RkSpan rest = line; rest.length > 0 && is_margin(rk_unicode_take(&rest));)
    line = rest;
  return rk_span_trim(line);
}

RkSpan rk_lines_take(RkLines *lines) {
  while (lines->rest.length > 0) {
    const RkSpan line = without_margin(rk_span_cut(&lines->rest, "\n"));
    lines->number++;
    if (line.length > 0 && line.chars[0] != '#')
      return line;
  }
  return lines->rest;
}

static bool game_comes_next(RkLines lines) {
  RkSpan line = rk_lines_take(&lines);
  return rk_span_is(rk_span_word(&line, ":"), "game");
}

/* In a chat, the record may begin on the line of the words or the fence before it. */
static uint64_t version_in(RkSpan line, const RkLines *after) {
  static const char joints[] = ":`\"";
  for (RkSpan rest = line; rest.length > 0;) {
    const RkSpan word = rk_span_word(&rest, joints);
    uint64_t version = 0;
    if (rk_span_is(word, RK_RECORD_MAGIC) && rk_span_to_uint(rk_span_trim(rest), &version))
      return word.chars == line.chars || game_comes_next(*after) ? version : 0;
  }
  return 0;
}

uint64_t rk_lines_find_record(RkLines *lines, RkSpan *line) {
  for (;;) {
    *line = rk_lines_take(lines);
    const uint64_t version = version_in(*line, lines);
    if (version > 0 || line->length == 0)
      return version;
  }
}

static bool begins_with_number(RkSpan line) {
  const size_t at = line.length > 1 && line.chars[0] == '-' ? 1 : 0;
  return line.length > 0 && line.chars[at] >= '0' && line.chars[at] <= '9';
}

void rk_lines_unwrap(RkLines *lines, RkSpan line, RkText *whole) {
  rk_text_add_span(whole, line);
  while (whole->length >= SHORTEST_WRAPPED_LINE) {
    RkLines ahead = *lines;
    const RkSpan next = rk_lines_take(&ahead);
    if (!begins_with_number(next))
      return;
    *lines = ahead;
    rk_text_add_char(whole, ' ');
    rk_text_add_span(whole, next);
  }
}

void rk_lines_take_body(RkLines *lines, RkText *words) {
  for (RkSpan line = rk_lines_take(lines); line.length > 0 && !rk_line_is_end(line);
       line = rk_lines_take(lines))
    while (line.length > 0) {
      rk_text_add_span(words, rk_span_word(&line, ""));
      rk_text_add_char(words, ' ');
    }
}

bool rk_line_is_end(RkSpan line) {
  static const char closers[] = ":`\"";
  return rk_span_is(rk_span_word(&line, closers), "end") &&
         rk_span_word(&line, closers).length == 0;
}

bool rk_line_is_fence(RkSpan line) {
  return line.length >= 3 &&
         (memcmp(line.chars, "```", 3) == 0 || memcmp(line.chars, "~~~", 3) == 0);
}
