#include "model/formats/list-file.h"

#include <stdlib.h>
#include <string.h>

#include "model/formats/refusals.h"
#include "model/unicode.h"

const RkReason rk_refused_damaged_line = {N_("A line is damaged.")};
const RkReason rk_refused_list_cut_short = {N_("The file is cut short.")};
const RkReason rk_refused_list_too_large = {N_("The file is too large.")};

static RkRefusal read_header(const RkListFormat *format, RkSpan line) {
  uint64_t version = 0;
  if (!rk_span_is(rk_span_word(&line, ""), format->magic) ||
      !rk_span_to_uint(rk_span_word(&line, ""), &version) || version == 0)
    return &rk_refused_damaged_line;
  return version > format->version ? &rk_refused_newer_version : RK_OK;
}

static RkListError read_lines(const RkListFormat *format, RkSpan rest, void *data) {
  bool has_header = false;
  bool has_ended = false;
  for (int number = 1; rest.length > 0; number++) {
    const RkSpan line = rk_span_trim(rk_span_cut(&rest, "\n"));
    RkRefusal refusal = RK_OK;
    if (line.length == 0)
      continue;
    if (!has_header)
      refusal = read_header(format, line);
    else if (!has_ended && rk_span_is(line, "end"))
      has_ended = true;
    else if (has_ended || !format->read_entry(line, data))
      refusal = &rk_refused_damaged_line;
    if (refusal != RK_OK)
      return (RkListError){refusal, refusal == &rk_refused_damaged_line ? number : 0};
    has_header = true;
  }
  return (RkListError){has_ended ? RK_OK : &rk_refused_list_cut_short};
}

RkListError rk_list_read(const RkListFormat *format, RkSpan file, void *data) {
  if (file.length > format->most_bytes)
    return (RkListError){&rk_refused_list_too_large};
  /* A file as we wrote it is spared the decoding. */
  const size_t magic_length = strlen(format->magic);
  if (file.length > magic_length && memcmp(file.chars, format->magic, magic_length) == 0 &&
      memchr(file.chars, '\r', file.length) == NULL)
    return read_lines(format, file, data);
  const RkText tidy = rk_unicode_tidy(file.chars, file.length);
  const RkListError error = read_lines(format, (RkSpan){tidy.chars, tidy.length}, data);
  free(tidy.chars);
  return error;
}

bool rk_list_take_int(RkSpan *line, int least, int most, int *number) {
  int64_t read = 0;
  if (!rk_span_to_int(rk_span_word(line, ""), &read) || read < least || read > most)
    return false;
  *number = (int)read;
  return true;
}

bool rk_list_take_date(RkSpan *line, RkDate *date) {
  return rk_date_read(rk_span_word(line, ""), date) && rk_date_exists(*date);
}

int rk_list_take_word(RkSpan *line, const char *const *words, int count) {
  const RkSpan word = rk_span_word(line, "");
  int index = count - 1;
  while (index >= 0 && !rk_span_is(word, words[index]))
    index--;
  return index;
}

bool rk_list_is_spent(RkSpan line) {
  return rk_span_trim(line).length == 0;
}

RkText rk_list_begin(const RkListFormat *format) {
  RkText text = {0};
  rk_text_add(&text, format->magic);
  rk_list_add_int(&text, (int64_t)format->version);
  return text;
}

void rk_list_end(RkText *text) {
  rk_text_add(text, "\nend\n");
}

void rk_list_add_entry(RkText *text, const char *word) {
  rk_text_add_char(text, '\n');
  rk_text_add(text, word);
}

void rk_list_add_word(RkText *text, const char *word) {
  rk_text_add_char(text, ' ');
  rk_text_add(text, word);
}

void rk_list_add_int(RkText *text, int64_t number) {
  rk_text_add_char(text, ' ');
  rk_text_add_int(text, number);
}

void rk_list_add_date(RkText *text, RkDate date) {
  rk_text_add_char(text, ' ');
  rk_date_write(date, text);
}
