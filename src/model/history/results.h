/* The log of results that statistics rest on, in the format of docs/file-formats.md. A sitting's
 * first result is the one that counts, so a log can take the same line twice, and two logs can be
 * joined. Only the line of a dropped game gives way, when that game is taken up again. */
#pragma once

#include "model/formats/refusals.h"
#include "model/history/review.h"
#include "model/history/standing.h"

#define RK_RESULTS_MAGIC "reckoner-statistics"
#define RK_RESULTS_VERSION 2
#define RK_RESULTS_HEADER RK_RESULTS_MAGIC " 1\n" /* until a line needs version 2 */
#define RK_MAX_RESULTS_BYTES ((size_t)256 * 1024 * 1024)

typedef struct {
  const RkGame *game;
  uint64_t id;
  uint64_t seed;
  int64_t score;
  RkSpan names; /* as the log has them: see rk_result_name() */
  RkDate date;
  RkOutcome outcome;
  RkStanding standing;
  bool dropped;        /* it was left unfinished, so it has no score */
  bool is_daily;       /* not in the log: see rk_days_mark_results() */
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

/* The same, and adds to `sound` a header and then, in order, each line that is neither damaged nor
 * a repeat. That includes the lines of a game or rule that this version lacks, which are left
 * out of the results. `sound` may be NULL. */
RkResults *rk_results_sift(const char *bytes, size_t length, RkText *sound);

void rk_results_free(RkResults *results);

/* Judges a log by its first bytes alone. */
RkRefusal rk_results_check_header(RkSpan start);

/* The line for a game that has ended, or else has been dropped. It has to be one that counts. */
void rk_result_write_game(const RkRecord *record, RkDate date, RkText *text);

/* A line that takes a dropped game's line out of the log, and is not kept itself. */
void rk_result_write_taken_up(const RkRecord *record, RkDate date, RkText *text);

void rk_result_write_accuracy(uint64_t id, RkAccuracy accuracy, RkText *text);

/* As the log spells it. */
const char *rk_standing_word(RkStanding standing);
bool rk_standing_read(RkSpan word, RkStanding *standing);
bool rk_outcome_read(RkSpan word, RkOutcome *outcome);

void rk_result_name(const RkResult *result, int player, char name[RK_NAME_SIZE]);

/* The rules, without the carried ones that are not logged, as level=easy,limit=10. */
void rk_result_write_rules(const RkResult *result, RkText *text);
