/* What is known of a secret, as two grids of cells that are each true, false or still open. Both
 * grids have a line of six cells for each digit. In one, cell n says that the digit is in place n.
 * In the other it says that the code has more than n copies of it.
 *
 * So each half of a score counts the true ones among a few cells. A row's bulls count its pegs'
 * places, and its right digits count their copies: a second 5 in a row is right only if the code
 * has a second 5. Calculator scoring counts every 5, so there a digit's copies are all alike. */
#pragma once

#include "model/mastermind/fact.h"

typedef uint64_t RkCells;

typedef enum {
  RK_COPIES,
  RK_PLACES,
  RK_N_GRIDS,
} RkGrid;

typedef struct {
  RkCells yes[RK_N_GRIDS];
  RkCells no[RK_N_GRIDS];
} RkClaims;

#define RK_LINE ((1U << RK_CODE_MAX_LENGTH) - 1)

/* The first cell of every digit's line. */
#define RK_FIRST_CELLS (((UINT64_C(1) << RK_CODE_MAX_LENGTH * RK_CODE_MAX_SYMBOLS) - 1) / RK_LINE)

static inline RkCells rk_cells_in_line(int digit, unsigned line) {
  return (RkCells)line << digit * RK_CODE_MAX_LENGTH;
}

static inline unsigned rk_cells_line(RkCells cells, int digit) {
  return (unsigned)(cells >> digit * RK_CODE_MAX_LENGTH) & RK_LINE;
}

static inline int rk_cells_count(RkCells cells) {
  return __builtin_popcountll(cells);
}

/* The digits that have any of these cells. */
RkDigits rk_cells_digits(RkCells cells);

/* The cells that a code or a guess makes true. */
RkCells rk_cells_of_code(RkCode code, RkGrid grid);

/* The cells that can be true of some secret. Without repeats, that is one copy of each digit. */
RkCells rk_cells_possible(RkCodeSize size, RkGrid grid);

/* What the rules alone say. */
RkClaims rk_claims_blank(RkCodeRules rules);

/* Adds `gain`, and what goes without saying: a digit that is out is in no place, one in a place is
 * in the code, and that place holds no other. False if a cell has become both true and false. */
bool rk_claims_add(RkClaims *known, RkCodeRules rules, RkClaims gain);

RkClaims rk_claims_within(RkClaims claims, RkClaims bounds);
RkClaims rk_claims_without(RkClaims claims, RkClaims known);
RkClaims rk_claims_negate(RkClaims claims);
int rk_claims_count(RkClaims claims);

/* Takes out one of the claims and returns it, or nothing if none is left. */
RkClaims rk_claims_take_one(RkClaims *claims);

static inline bool rk_claims_are_empty(RkClaims claims) {
  return (claims.yes[RK_COPIES] | claims.yes[RK_PLACES] | claims.no[RK_COPIES] |
          claims.no[RK_PLACES]) == 0;
}

/* The cells that a fact settles. There are none if it only counts among several digits. */
RkClaims rk_claims_of_fact(RkFact fact);

/* Stores the first `capacity` facts that state the claims, and returns how many it stored. */
int rk_claims_to_facts(RkClaims claims, RkFact *facts, int capacity);
