/* The frame of a file that is saved whole: a line with its kind and version, a line for each entry,
 * and "end", so that one which is cut short is noticed. */
#pragma once

#include "model/date.h"
#include "model/refusal.h"

typedef struct {
  const char *magic;
  uint64_t version;
  size_t most_bytes;
  bool (*read_entry)(RkSpan line, void *data); /* false if it is damaged */
} RkListFormat;

typedef struct {
  RkRefusal refusal;
  int line; /* from 1, with rk_refused_damaged_line; otherwise 0 */
} RkListError;

extern const RkReason rk_refused_damaged_line;
extern const RkReason rk_refused_list_cut_short;
extern const RkReason rk_refused_list_too_large;

/* It takes any line endings, letter case and spacing, blank lines, and a byte-order mark. */
RkListError rk_list_read(const RkListFormat *format, RkSpan file, void *data);

/* Each takes one field off the front of an entry. */
bool rk_list_take_int(RkSpan *line, int least, int most, int *number);
bool rk_list_take_date(RkSpan *line, RkDate *date);

/* The index of the word among `count` of them, or -1. */
int rk_list_take_word(RkSpan *line, const char *const *words, int count);

/* Whether no field is left. */
bool rk_list_is_spent(RkSpan line);

RkText rk_list_begin(const RkListFormat *format);
void rk_list_end(RkText *text);

/* An entry begins with a word of its own, and each field follows the last. */
void rk_list_add_entry(RkText *text, const char *word);
void rk_list_add_word(RkText *text, const char *word);
void rk_list_add_int(RkText *text, int64_t number);
void rk_list_add_date(RkText *text, RkDate date);
