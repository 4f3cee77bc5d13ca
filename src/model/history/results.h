/* The log of finished games that statistics rest on: lines that are only ever added, in the format
 * of docs/file-formats.md. A game's first line is the one that counts, so a log can take the same
 * line twice, and two logs can be joined. */
#pragma once

#include "model/formats/refusals.h"
#include "model/history/review.h"

#define RK_RESULTS_MAGIC "reckoner-statistics"
#define RK_RESULTS_VERSION 1
#define RK_RESULTS_HEADER RK_RESULTS_MAGIC " 1\n"
#define RK_MAX_RESULTS_BYTES ((size_t)256 * 1024 * 1024)

typedef struct {
  const RkGame *game;
  uint64_t id;
  uint64_t seed;
  int64_t score;
  RkSpan names; /* as the log has them: see rk_result_name() */
  RkDate date;
  RkOutcome outcome;
  bool assisted;
  RkAccuracy accuracy; /* zero until the game has been judged */
  int32_t rules[RK_MAX_RULES];
  uint16_t counters[RK_N_SIDES][RK_MAX_COUNTERS];
} RkResult;

typedef struct {
  RkResult *items; /* oldest first */
  int count;
  RkRefusal header;   /* RK_OK, &rk_refused_newer_version, or &rk_refused_not_a_record */
  int first_bad_line; /* from 1, or 0; the lines around a bad one are still read */
  RkText decoded;     /* what `names` point into, if the log was not plain UTF-8 */
} RkResults;

/* The results point into `bytes`, which has to outlive them. Never NULL. */
RkResults *rk_results_read(const char *bytes, size_t length);

/* The same, and adds to `sound`, in order and without a header, each line that is neither damaged
 * nor a repeat. That includes the lines of a game or rule that this version lacks, which are left
 * out of the results. `sound` may be NULL. */
RkResults *rk_results_sift(const char *bytes, size_t length, RkText *sound);

void rk_results_free(RkResults *results);

/* Judges a log by its first bytes alone. */
RkRefusal rk_results_check_header(RkSpan start);

/* The line for a finished game, and the one that adds its accuracy. */
void rk_result_write_game(const RkRecord *record, RkDate date, RkText *text);
void rk_result_write_accuracy(uint64_t id, RkAccuracy accuracy, RkText *text);

void rk_result_name(const RkResult *result, int player, char name[RK_NAME_SIZE]);

/* The rules without the carried ones, as level=easy,limit=10. */
void rk_result_write_rules(const RkResult *result, RkText *text);
