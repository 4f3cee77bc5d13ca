/* Reordering the places and renaming the digits, which is called relabelling, changes no score. So
 * of all the guesses or sets that are relabellings of one another, only one has to be searched. */
#pragma once

#include "model/solver/pool.h"

enum {
  RK_MAX_SYMMETRIES = 48
};

/* Place p of the image takes the digit in source[p], renamed. */
typedef struct {
  uint8_t source[RK_CODE_MAX_LENGTH];
  uint8_t rename[RK_CODE_MAX_SYMBOLS];
} RkRelabel;

/* Relabellings that map a set onto itself. Any that are missed cost only time. */
typedef struct {
  /* Twins are digits that can be swapped. They are chained in ascending order. */
  uint8_t first_twin[RK_CODE_MAX_SYMBOLS];
  uint8_t next_twin[RK_CODE_MAX_SYMBOLS];
  bool has_twins;
  RkRelabel others[RK_MAX_SYMMETRIES];
  int other_count;
} RkSymmetry;

/* 128 bits that stand for a set. */
typedef struct {
  uint64_t low;
  uint64_t high;
} RkSetKey;

RkCode rk_relabel(const RkRelabel *relabel, RkCode code);
RkCode rk_relabel_undo(const RkRelabel *relabel, RkCode code);
/* The relabelling that makes a position's first guess as low as it can be, then its second, and so
 * on. Equivalent games look the same through it. */
RkRelabel rk_relabel_to_standard(const RkCodePosition *position);

void rk_symmetry_find(const RkPool *pool, RkSet set, RkSymmetry *symmetry);
/* Whether a lower guess is known to split the set in an equivalent way. */
bool rk_symmetry_repeats(const RkSymmetry *symmetry, const RkCode *guess);

RkSetKey rk_set_key(RkSet set);
/* The key of a relabelled copy, chosen so that equivalent sets mostly share it. */
RkSetKey rk_set_shape_key(const RkPool *pool, RkSet set);
