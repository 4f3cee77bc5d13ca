/* What the files that put links into words share. */
#pragma once

#include "model/reasoner/phrase.h"
#include "model/reasoner/proof.h"

/* An RkPlural as an argument. */
#define PLURAL(...) ((RkPlural)__VA_ARGS__)

/* More conclusions than this are summed up, and not named one by one. */
#define RK_MOST_NAMED 2

/* A link, with what most of its sentences speak of. */
typedef struct {
  RkWriter writer;
  const RkPhrasebook *book;
  const RkCodePosition *position;
  const RkLink *link;
  const RkClaims *known;
  RkCells real;       /* the copies that a code can have */
  const RkClue *clue; /* of its first row, if it has one */
  RkPhrase row;       /* that row's number */
} RkTelling;

/* Of these copies, those that the code is known to have, and to lack. */
static inline RkPhrase rk_telling_had(const RkTelling *telling, RkCells copies) {
  return rk_phrase_copies(telling->book, copies & telling->known->yes[RK_COPIES] & telling->real,
                          RK_JOIN_AND);
}

static inline RkPhrase rk_telling_lacked(const RkTelling *telling, RkCells copies) {
  return rk_phrase_lacked(telling->book, copies & telling->known->no[RK_COPIES] & telling->real);
}

static inline RkPhrase rk_telling_digits(const RkTelling *telling, RkCells cells) {
  return rk_phrase_digits(telling->book, rk_cells_digits(cells), RK_JOIN_AND);
}

/* Each gives the reason for a link. It returns false if that has said the conclusion too. */
typedef bool RkTeller(const RkTelling *telling);

/* In row-words.c: reasons that lie in one row. */
RkTeller rk_tell_row_full_of_digits, rk_tell_row_needs_digits;
RkTeller rk_tell_row_full_of_bulls, rk_tell_row_needs_bulls, rk_tell_hits;

/* In counting-words.c: those that count across rows, or compare them. */
RkTeller rk_tell_group, rk_tell_group_in_row, rk_tell_count, rk_tell_comparison;
