/* The notes that someone would have made while following a proof. */
#pragma once

#include "model/mastermind/notes.h"
#include "model/reasoner/proof.h"

typedef struct {
  RkNotes known;
  RkNotes supposed;  /* hold only inside the suppositions that are open */
  RkNotes concluded; /* by the last link */
} RkJottings;

/* Just after link `last`. A broken link still has the notes that it breaks, so that they can be
 * checked; what it proves is known from the next link on. `last` may be the proof's count. */
RkJottings rk_proof_jot(const RkProof *proof, int last);
