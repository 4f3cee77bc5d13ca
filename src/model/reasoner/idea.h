/* The ways to reason from the rows, and what they work on. */
#pragma once

#include "model/reasoner/claims.h"

/* From easy to hard. */
typedef enum {
  RK_REASON_NOT_NEEDED,
  RK_REASON_ONE_ROW,
  RK_REASON_COUNTING,
  RK_REASON_COMPARING,
  RK_REASON_SUPPOSING,
  RK_REASON_CASES, /* one supposition inside another, or a list of the codes that are left */
} RkReasonLevel;

/* In the order in which they are tried. Most look at a tally: if it is *full* its open cells are
 * false, and if it *needs* them they are true. */
typedef enum {
  RK_IDEA_NO_RIGHT_DIGIT,
  RK_IDEA_ROW_NEEDS_BULLS,
  RK_IDEA_NO_BULLS,
  RK_IDEA_ROW_NEEDS_DIGITS,
  RK_IDEA_LAST_PLACE, /* for a digit */
  RK_IDEA_LAST_DIGIT, /* for a place */
  RK_IDEA_CODE_NEEDS,
  RK_IDEA_ROW_FULL_OF_DIGITS,
  RK_IDEA_CODE_FULL,
  RK_IDEA_ROW_FULL_OF_BULLS,
  RK_IDEA_NO_PLACE,

  /* A row's hits are all known, so each other digit of it is a bull or is out. */
  RK_IDEA_NO_BULL_SO_OUT,
  RK_IDEA_IN_SO_BULL,
  RK_IDEA_STAYS_PUT,

  RK_IDEA_GROUP,
  RK_IDEA_COUNT,        /* what some rows leave over for the digits that they lack */
  RK_IDEA_GROUP_IN_ROW, /* what a group leaves over for the rest of a row */
  RK_IDEA_COMPARE_DIGITS,
  RK_IDEA_COMPARE_BULLS,

  /* These are not tried in turn. */
  RK_IDEA_SUPPOSE,
  RK_IDEA_CLASH, /* a digit has more places than copies */
  RK_IDEA_LIST_CODES,
} RkIdea;

RkReasonLevel rk_idea_level(RkIdea idea);

/* Exactly `count` of these cells are true. */
typedef struct {
  RkCells cells;
  int count;
} RkTally;

RkTally rk_tally_of_row(const RkClue *clue, RkGrid grid);

/* Its open cells, and how many of those are true. */
static inline RkTally rk_tally_left(RkTally tally, const RkClaims *known, RkGrid grid) {
  return (RkTally){tally.cells & ~known->yes[grid] & ~known->no[grid],
                   tally.count - rk_cells_count(tally.cells & known->yes[grid])};
}

#define RK_MAX_GROUPS 6

/* A group is a tally that has been deduced, of two or three digits that may each be in the code
 * once: "exactly one of 9 and 0 is in". */
typedef struct {
  RkClaims claims;
  int n_groups;
  RkTally groups[RK_MAX_GROUPS];
} RkKnown;

/* Whether a tally of open copies makes a group that is not yet known, and there is room for it. */
bool rk_known_wants_group(const RkKnown *known, RkCodeSize size, RkTally group);

#define RK_MAX_CITED_ROWS 3

/* An idea, and what it is tried on. */
typedef struct {
  RkIdea idea;
  int n_rows;
  int rows[RK_MAX_CITED_ROWS];
  int subject;   /* the place, the digit or the group's index, for an idea that has one */
  RkTally group; /* that group, once the idea has been tried */
} RkInference;

/* What comes of an inference. */
typedef struct {
  RkClaims gain;  /* cells that were open */
  RkTally group;  /* a new group, if it has any cells */
  bool is_broken; /* what is known cannot all be true */
} RkUpshot;
