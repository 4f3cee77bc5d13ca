/* A record as text, in the format of docs/file-formats.md. */
#pragma once

#include "model/record.h"

#define RK_RECORD_MAGIC "reckoner-record"
#define RK_RECORD_VERSION 2
#define RK_MAX_RECORD_BYTES ((size_t)4 * 1024 * 1024)

typedef struct {
  RkRefusal refusal;
  int line;       /* from 1, or 0 when the fault is in no one line */
  char quote[61]; /* the start of that line, as valid UTF-8 */
} RkReadError;

/* Finds the record, which may be quoted or part of a letter, and plays every move through the
 * rules. NULL, with `error` filled, if anything is wrong. */
RkRecord *rk_record_read(const char *bytes, size_t length, RkReadError *error);

/* The same for a record that has to be of `game`, which need not be in the list of games. */
RkRecord *rk_record_read_as(const RkGame *game, const char *bytes, size_t length,
                            RkReadError *error);

/* In the oldest version that can hold it, so that older releases open what they can. */
RkText rk_record_write(const RkRecord *record);
