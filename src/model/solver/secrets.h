/* The secrets that fit a position, as plain codes. These need no pool, so they are ready at once.
 */
#pragma once

#include "model/solver/pool.h"
#include "model/solver/solver.h"

/* In ascending order. The owner frees `codes`. */
typedef struct {
  RkCode *codes;
  uint32_t count;
} RkSecrets;

RkSecrets rk_secrets_of(const RkCodePosition *position);

/* Their indices in a pool. The caller frees them. */
uint32_t *rk_secrets_indices(RkSecrets secrets, const RkPool *pool);

/* Counts the secrets in each slot. */
void rk_secrets_score(RkSecrets secrets, RkCode guess, RkScoring scoring,
                      uint32_t sizes[RK_MAX_SLOTS]);

typedef bool (*RkPartVisitor)(const RkCodePosition *position, RkSecrets secrets, void *data);

/* Calls `visit` for each part that `guess` leaves, with the position that has that clue added. The
 * win is skipped, and the smallest comes first. It stops, and returns false, once `visit` does. */
bool rk_secrets_visit_parts(const RkCodePosition *position, RkSecrets secrets, RkCode guess,
                            RkPartVisitor visit, void *data);
